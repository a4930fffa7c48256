<script setup lang="ts">
import { computed } from 'vue'
import type { GroupView } from '../../main/referee/groups/groups.ts'
import { t } from '../common/words.ts'

/** A group's roster with everyone ticked. The model is those who are not. */
const props = defineProps<{ members: GroupView['members']; label: string }>()
const untickedIds = defineModel<number[]>({ required: true })

const everyone = computed(() => props.members.map(({ id }) => id))
const allBut = (ids: number[]): number[] => everyone.value.filter((id) => !ids.includes(id))
const tickedIds = computed({
  get: () => allBut(untickedIds.value),
  set: (ids) => (untickedIds.value = allBut(ids)),
})
</script>

<template>
  <fieldset class="stack" :aria-label="label">
    <div class="row">
      <span class="hint grow">{{ label }}</span>
      <button type="button" class="quiet small" @click="tickedIds = everyone">
        {{ t('groups.tickAll') }}
      </button>
      <button type="button" class="quiet small" @click="tickedIds = []">{{ t('groups.untickAll') }}</button>
    </div>
    <div class="names">
      <label v-for="{ id, name } in members" :key="id" :title="name">
        <input v-model="tickedIds" type="checkbox" :value="id" />
        {{ name }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  gap: 0.2rem;
}

.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  gap: 0.1rem 0.5rem;
  max-height: 15.5rem;
  overflow-y: auto;
}

label {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

label:not(:has(:checked)) {
  color: var(--pencil);
  text-decoration: line-through;
}
</style>
