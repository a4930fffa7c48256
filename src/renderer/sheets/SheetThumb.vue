<script setup lang="ts">
import type { StoredPhoto } from '../../main/ledger/rows.ts'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import PhotoThumb from '../common/PhotoThumb.vue'

/** A small copy of a sheet, with the ink of earlier rounds greyed. */
defineProps<{ photo: StoredPhoto; entries: EntryView[] }>()
</script>

<template>
  <span class="thumb">
    <PhotoThumb :photo />
    <svg :viewBox="`0 0 ${photo.width} ${photo.height}`" aria-hidden="true">
      <template v-for="{ id, box, isEarlier } in entries" :key="id">
        <rect v-if="box && isEarlier" :x="box[0]" :y="box[1]" :width="box[2]" :height="box[3]" />
      </template>
    </svg>
  </span>
</template>

<style scoped>
.thumb {
  position: relative;
  width: 100%;
  height: 100%;
}

.thumb > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

rect {
  fill: var(--old-ink);
}
</style>
