<script setup lang="ts">
import { onBeforeUnmount, onScopeDispose, useId, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { messageOf } from '../common/api.ts'
import { useNotices } from '../common/notices.ts'
import { t } from '../common/words.ts'
import { useDraft } from './draft.ts'

/** A field without a Save button. What is typed is saved by every way out of it, or a notice says why not. */
const props = defineProps<{
  value: string | number | null | undefined
  save: (text: string) => unknown
  /** Throws what is wrong with a text. */
  check?: (text: string) => unknown
}>()
/** After Enter, unless the text was refused. */
const emit = defineEmits<{ entered: [field: HTMLInputElement] }>()
const field = useTemplateRef('field')
const notices = useNotices()
const cause = useId()

function problemWith(text: string): string | undefined {
  // A number field gives no text for what is not a number, which must not pass for an emptied field.
  if (field.value?.validity.badInput) return t('setup.notANumber')
  try {
    props.check?.(text)
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

const { text, isRefused, type, commit } = useDraft({
  stored: () => String(props.value ?? ''),
  save: (text) => props.save(text),
  accepts(text) {
    const problem = problemWith(text)
    if (problem) notices.complain(problem, cause)
    return !problem
  },
})
watch(isRefused, (is) => is || notices.mended(cause))

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing) return
  commit()
  if (isRefused.value) event.preventDefault()
  else emit('entered', event.target as HTMLInputElement)
}

onBeforeUnmount(commit)
// Once the address has changed, a save would go to the table in the new one.
onScopeDispose(useRouter().beforeEach(commit))
</script>

<template>
  <input
    ref="field"
    :value="text"
    :aria-invalid="isRefused"
    @input="type(($event.target as HTMLInputElement).value)"
    @change="commit"
    @blur="commit"
    @keydown.enter="onEnter"
  />
</template>

<style scoped>
input[aria-invalid='true'] {
  border-color: var(--red);
  outline-color: var(--red);
  color: var(--red);
}
</style>
