<script setup lang="ts">
import { computed } from 'vue'
import type { RuleOptions, Rules } from '../../shared/rules.ts'
import type { RuleField } from './rule-fields.ts'
import SavedInput from './SavedInput.vue'

/** Edits the options that differ from `base`. */
const props = defineProps<{ fields: RuleField[]; base: Rules }>()
const options = defineModel<RuleOptions>({ required: true })
const rules = computed(() => ({ ...props.base, ...options.value }))
const shown = computed(() => props.fields.filter(({ isShown }) => isShown?.(rules.value) ?? true))

function change({ key }: RuleField, chosen: Rules[keyof Rules] | string): void {
  const others = Object.entries(options.value).filter(([other]) => other !== key)
  options.value = Object.fromEntries(
    chosen === props.base[key] || chosen === '' ? others : [...others, [key, chosen]],
  )
}

const fieldOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement
</script>

<template>
  <div class="fields">
    <template v-for="field in shown" :key="field.key">
      <label v-if="typeof base[field.key] === 'boolean'" class="tick">
        <input
          type="checkbox"
          :checked="rules[field.key] === true"
          @change="change(field, fieldOf($event).checked)"
        />
        {{ field.label }}
      </label>
      <label v-else class="field" :class="field.key">
        <span>{{ field.label }}</span>
        <select v-if="field.choices" :value="rules[field.key]" @change="change(field, fieldOf($event).value)">
          <option v-for="(text, value) in field.choices" :key="value" :value>{{ text }}</option>
        </select>
        <SavedInput
          v-else-if="field.key === 'targetWords'"
          spellcheck="false"
          :value="rules.targetWords.join(', ')"
          :save="(text) => change(field, text.match(/[^\s,;]+/g) ?? (base.targetWords.length > 0 ? [] : ''))"
        />
        <SavedInput
          v-else
          type="number"
          :min="field.min"
          :value="String(rules[field.key] ?? '')"
          :save="(text) => change(field, text && Number(text))"
        />
      </label>
    </template>
  </div>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(9.6rem, 1fr));
}

.tick {
  display: flex;
  align-items: center;
  align-self: end;
  gap: 0.3rem;
  min-height: 2.3rem;
  font-size: 0.9rem;
  line-height: 1.15;
}

.targetWords {
  grid-column: 1 / -2;
}

.field input {
  width: auto;
}
</style>
