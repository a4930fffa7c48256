<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import KeyButton from './KeyButton.vue'
import { provideLayer } from './keys.ts'
import type { Binding } from './keys.ts'
import { useNotices } from './notices.ts'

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
    @cancel.self.prevent="emit('close')"
  >
    <div class="row">
      <h2 :id="titleId" class="grow">{{ title }}</h2>
      <KeyButton class="quiet small" press="Escape" @act="emit('close')">Close</KeyButton>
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
