<script setup lang="ts">
import { onMounted, onScopeDispose, ref, useTemplateRef } from 'vue'
import { phoneLimits } from '../../shared/phone.ts'
import { t } from '../common/words.ts'
import { asTyped, typedIn } from './as-typed.ts'

/** Every way out of the field but Cancel sends what was typed in it. */
const props = defineProps<{ label: string; start?: string }>()
const emit = defineEmits<{ send: [text: string]; cancel: [] }>()
const typed = ref(props.start ?? '')
const isTouched = ref(false)

function send(): void {
  if (typed.value.trim()) emit('send', typed.value)
  isTouched.value = false
}

function leave({ currentTarget, relatedTarget }: FocusEvent): void {
  if (isTouched.value && !(currentTarget as Node).contains(relatedTarget as Node | null)) send()
}

function cancel(): void {
  isTouched.value = false
  emit('cancel')
}

const sendIfHidden = (): unknown => document.hidden && isTouched.value && send()
document.addEventListener('visibilitychange', sendIfHidden)
onScopeDispose(() => document.removeEventListener('visibilitychange', sendIfHidden))

const field = useTemplateRef('field')
onMounted(() => field.value?.focus())
</script>

<template>
  <form class="row" @submit.prevent="send" @focusout="leave" @keydown.esc="cancel">
    <input
      ref="field"
      v-bind="asTyped"
      :value="typed"
      class="grow"
      :aria-label="label"
      :maxlength="phoneLimits.answerLength"
      required
      @input="[typed, isTouched] = [typedIn($event), true]"
    />
    <button class="primary">{{ t('phone.send') }}</button>
    <!-- Safari gives a button no focus, so a tap on it would look like a tap outside the form. -->
    <button type="button" class="quiet" @mousedown.prevent @click="cancel">{{ t('phone.cancel') }}</button>
  </form>
</template>

<style scoped>
input.grow {
  flex-basis: 8rem;
}
</style>
