<script setup lang="ts">
import { computed } from 'vue'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { enclose } from '../../shared/box.ts'
import type { Box } from '../../shared/reading.ts'
import InkCrop from '../common/InkCrop.vue'

const props = defineProps<{
  sheet: Pick<SheetView, 'photo' | 'heading'> & { entries: { box: Box | null }[] }
}>()

/** The written part of the page once that is known, since the hand is what tells whose it is. */
const shown = computed((): Box => {
  const { entries, heading, photo } = props.sheet
  const boxes = [heading, ...entries].flatMap((part) => (part?.box ? [part.box] : []))
  return boxes.length > 2 ? enclose(boxes) : [0, 0, photo?.width ?? 1, photo?.height ?? 1]
})
</script>

<template>
  <InkCrop v-if="sheet.photo" class="photo" :photo="sheet.photo" :box="shown" />
</template>

<style scoped>
.photo {
  width: 100%;
  height: 15rem;
}
</style>
