<script setup lang="ts">
import type { SheetView } from '../../main/referee/table/table-view.ts'
import InkCrop from '../common/InkCrop.vue'
import { t } from '../common/words.ts'

/** The names on the sheets behind the one that is asked about, so that one yes can answer for all. */
defineProps<{ sheets: SheetView[] }>()
</script>

<template>
  <ul class="paper row" :aria-label="t('sheets.otherNames')">
    <li v-for="{ id, photo, heading } in sheets" :key="id" class="row">
      <InkCrop v-if="photo && heading?.box" class="ink" :photo :box="heading.box" />
      <strong>{{ t('sheets.andIsThis', { name: heading?.name ?? '' }) }}</strong>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.4rem 2rem;
  padding-block: 0.4rem;
  border: 2px solid var(--amber);
}

.ink {
  width: 8rem;
  height: 2.6rem;
}
</style>
