<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useId, useTemplateRef } from 'vue'
import { confirmFirst } from './confirm.ts'
import KeyButton from './KeyButton.vue'
import { provideLayer } from './keys.ts'
import type { Binding } from './keys.ts'
import { useNotices } from './notices.ts'
import { t } from './words.ts'

/** Open for as long as it is rendered. Focus goes to a field marked `autofocus`, or else to the dialog. */
const props = defineProps<{ title: string; width?: string; keys?: Binding }>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const titleId = useId()
provideLayer(dialog, (key, event) => props.keys?.(key, event))

onMounted(() => {
  dialog.value?.showModal()
  ;(dialog.value?.querySelector<HTMLElement>('[autofocus]') ?? dialog.value)?.focus()
})
const openedAt = Date.now()
/** A form's changes count only once it is sent, so closing over them asks first. */
const hasUnsent = ref(false)
async function close(): Promise<void> {
  const discard = {
    title: t('window.discardTitle'),
    text: t('window.discardText'),
    yes: t('window.discard'),
    no: t('window.goBack'),
  }
  // A field that saves when it is left does so now.
  dialog.value?.focus()
  if (!hasUnsent.value || (await confirmFirst(discard))) emit('close')
}
const onInput = ({ target }: Event): unknown =>
  (hasUnsent.value ||= target instanceof Element && target.matches('form *'))

onBeforeUnmount(() => {
  dialog.value?.close()
  useNotices().moveOn(openedAt)
})
</script>

<template>
  <dialog
    ref="dialog"
    tabindex="-1"
    :aria-labelledby="titleId"
    :style="{ width: width ?? '34rem' }"
    @cancel.self.prevent="close"
    @input="onInput"
    @submit="hasUnsent = false"
  >
    <div class="row">
      <h2 :id="titleId" class="grow">{{ title }}</h2>
      <KeyButton class="quiet small" press="Escape" @act="close">{{ t('window.close') }}</KeyButton>
    </div>
    <slot />
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 2rem);
  max-height: calc(100vh - 2rem);
  padding: 1rem 1.25rem 1.25rem;
  border: 1px solid var(--edge);
  border-radius: 14px;
  outline: 0;
  background: var(--paper);
  color: inherit;
}

dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
}

dialog::backdrop {
  background: rgb(20 16 10 / 55%);
}
</style>
