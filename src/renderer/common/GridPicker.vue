<script setup lang="ts">
import { computed } from 'vue'
import type { FileGrid, GridChoices } from '../../shared/file-grid.ts'
import { t } from './words.ts'

/** A file's rows with a tick for each column and row. Columns are taken in the order that they are ticked. */
const props = defineProps<{ grid: FileGrid }>()
const choices = defineModel<GridChoices>({ required: true })

const width = computed(() => Math.max(1, ...props.grid.rows.map(({ cells }) => cells.length)))
const columns = computed(() => choices.value.columns ?? props.grid.columns)
const isTaken = (row: number): boolean => choices.value.rows?.[row] ?? props.grid.rows[row]!.isTaken

function toggleColumn(column: number): void {
  const others = columns.value.filter((other) => other !== column)
  choices.value = { ...choices.value, columns: columns.value.includes(column) ? others : [...others, column] }
}

function toggleRow(row: number): void {
  choices.value = { ...choices.value, rows: { ...choices.value.rows, [row]: !isTaken(row) } }
}
</script>

<template>
  <div class="frame">
    <table :aria-label="t('window.fileRows')">
      <thead v-if="width > 1">
        <tr>
          <th class="tick">
            <span class="unseen">{{ t('window.takeRow') }}</span>
          </th>
          <th v-for="number in width" :key="number" :class="{ taken: columns.includes(number - 1) }">
            <label>
              <input
                type="checkbox"
                :checked="columns.includes(number - 1)"
                @change="toggleColumn(number - 1)"
              />
              {{ t('window.column', { number }) }}
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ cells }, row) in grid.rows"
          :key="row"
          :class="{ out: !isTaken(row) }"
          @click="toggleRow(row)"
        >
          <td class="tick">
            <input
              type="checkbox"
              :checked="isTaken(row)"
              :aria-label="t('window.row', { number: row + 1, text: cells.find(Boolean) ?? '' })"
            />
          </td>
          <td
            v-for="number in width"
            :key="number"
            :class="{ taken: isTaken(row) && columns.includes(number - 1) }"
          >
            {{ cells[number - 1] }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="grid.isCut" class="hint">{{ t('window.restOfFile') }}</p>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  min-height: 6rem;
  max-height: 16rem;
  overflow: auto;
  border: 1px solid var(--edge);
  border-radius: 8px;
}

th {
  position: sticky;
  top: 0;
  background: var(--paper-shade);
}

th,
td {
  max-width: 16rem;
  padding-block: 0.2rem;
  overflow: hidden;
  color: var(--pencil);
  text-overflow: ellipsis;
  white-space: nowrap;
}

tbody tr,
label {
  cursor: pointer;
}

.tick {
  width: 2.2rem;
  text-overflow: clip;
}

.taken {
  color: var(--ink);
  font-weight: 700;
}

.out td {
  text-decoration: line-through;
}

p {
  padding: 0.35rem 0.6rem;
}
</style>
