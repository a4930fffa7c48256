<script setup lang="ts">
import { onScopeDispose, ref, watch } from 'vue'
import type { ShotView } from '../../main/referee/phones/shot-view.ts'
import { t } from '../common/words.ts'
import { fetchPicture } from './laptop.ts'

/** A sheet's photo with a box round each entry that was found, so that its sender sees what was missed. */
const props = defineProps<{
  sheetId: number
  found: NonNullable<ShotView['sheets'][number]['found']>
  caption: string
}>()
const url = ref<string>()
const release = (): void => URL.revokeObjectURL(url.value ?? '')

// The reader may turn a photo upright.
watch(
  () => `${props.sheetId} ${props.found.width} ${props.found.height}`,
  async () => {
    const picture = await fetchPicture(`sheets/${props.sheetId}/photo`)
    release()
    url.value = picture && URL.createObjectURL(picture)
  },
  { immediate: true },
)
onScopeDispose(release)
</script>

<template>
  <figure>
    <svg :viewBox="`0 0 ${found.width} ${found.height}`" role="img" :aria-label="t('phone.boxedPhoto')">
      <image v-if="url" :href="url" :width="found.width" :height="found.height" />
      <rect v-for="([x, y, width, height], index) in found.boxes" :key="index" :x :y :width :height />
    </svg>
    <figcaption>{{ caption }}</figcaption>
  </figure>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  max-height: 60vh;
  border-radius: 6px;
  background: var(--paper-shade);
}

rect {
  fill: rgb(29 150 70 / 14%);
  stroke: #1d8a45;
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}

figcaption {
  font-size: 0.9rem;
  font-weight: 700;
  text-align: center;
}
</style>
