<script setup lang="ts">
import type { PlainCode } from '../../../shared/messages/message.ts'
import { t } from '../../common/words.ts'

defineEmits<{ type: [sign: string]; erase: [] }>()
const keys = [...'789÷(456×)123−,0=+']

/** Screen readers skip most punctuation. */
const names: Record<string, PlainCode> = {
  '+': 'phone.plus',
  '−': 'phone.minus',
  '×': 'phone.times',
  '÷': 'phone.dividedBy',
  '=': 'phone.equals',
  '(': 'phone.openBracket',
  ')': 'phone.closeBracket',
  ',': 'phone.nextStep',
}

const signOf = (text: string): string => t('rules.sum', { text })
</script>

<template>
  <div class="keypad" role="group" :aria-label="t('phone.keypad')">
    <button
      v-for="key in keys"
      :key
      type="button"
      :class="{ sign: names[key], wide: key === '0' }"
      :aria-label="names[key] && t(names[key])"
      @click="$emit('type', signOf(key))"
    >
      {{ signOf(key) }}
    </button>
    <button type="button" :aria-label="t('phone.eraseLast')" @click="$emit('erase')">←</button>
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 0.25rem;
}

button {
  padding: 0;
  font-size: 1.4rem;
}

.sign {
  background: var(--paper-shade);
}

.wide {
  grid-column: span 2;
}
</style>
