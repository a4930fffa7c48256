<script setup lang="ts">
import { computed, useId } from 'vue'
import type { StoredPhoto } from '../../main/ledger/rows.ts'
import type { Box } from '../../shared/reading.ts'
import { photoUrl } from './api.ts'
import { t } from './words.ts'

/** The ink in a box, cut from the photo and fitted to this element's size. */
const props = defineProps<{ photo: StoredPhoto; box: Box }>()

const clipId = useId()
const area = computed(() => {
  const [x, y, width, height] = props.box
  const margin = Math.min(width, height) * 0.14
  return { x: x - margin * 1.5, y: y - margin, width: width + margin * 3, height: height + margin * 2 }
})
</script>

<template>
  <svg class="ink" role="img" :aria-label="t('window.handwriting')" :viewBox="Object.values(area).join(' ')">
    <clipPath :id="clipId"><rect v-bind="area" :rx="area.height * 0.12" /></clipPath>
    <image
      :href="photoUrl(photo)"
      :width="photo.width"
      :height="photo.height"
      :clip-path="`url(#${clipId})`"
    />
  </svg>
</template>

<style scoped>
.ink {
  display: block;
  filter: brightness(1.12) contrast(1.15);
}
</style>
