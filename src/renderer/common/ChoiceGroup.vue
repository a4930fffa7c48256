<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'

/** Radio buttons drawn as one strip. */
defineProps<{ label: string; choices: Readonly<Partial<Record<Value, string>>> }>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset class="field">
    <legend>{{ label }}</legend>
    <div class="strip">
      <label v-for="(text, value) in choices" :key="value">
        <input v-model="chosen" type="radio" :name :value />
        {{ text }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.strip {
  display: flex;
  margin-top: 0.2rem;
  border: 1px solid var(--edge);
  border-radius: 8px;
  background: var(--paper);
}

label {
  position: relative;
  flex: auto;
  padding: 0.4rem 0.6rem;
  border-radius: 7px;
  font-weight: 700;
  text-align: center;
  white-space: nowrap;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}

label:has(:checked) {
  background: var(--accent);
  color: var(--on-accent);
}

label:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}
</style>
