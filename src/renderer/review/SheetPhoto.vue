<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { StoredPhoto } from '../../main/ledger/rows.ts'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import { photoUrl } from '../common/api.ts'
import { t } from '../common/words.ts'

/** The photo with a box round each entry. A click outside the boxes gives its point in the photo's pixels. */
defineProps<{ photo: StoredPhoto; entries: EntryView[]; isWhole: boolean; litId?: number }>()
const emit = defineEmits<{
  pick: [id: number]
  point: [x: number, y: number]
  light: [id: number | undefined]
}>()

const frame = useTemplateRef<HTMLElement>('frame')
// A frame later, when the dialog round it has opened.
onMounted(() =>
  requestAnimationFrame(() => frame.value?.querySelector('rect')?.scrollIntoView({ block: 'start' })),
)

function onClick({ currentTarget, clientX, clientY }: MouseEvent): void {
  const toPhoto = (currentTarget as SVGImageElement).getScreenCTM()?.inverse()
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPhoto)
  emit('point', Math.round(x), Math.round(y))
}
</script>

<template>
  <div ref="frame" class="frame" tabindex="0" role="group" :aria-label="t('review.sheet')">
    <svg
      :class="{ whole: isWhole }"
      :viewBox="`0 0 ${photo.width} ${photo.height}`"
      role="img"
      :aria-label="t('review.boxedPhoto')"
    >
      <image :href="photoUrl(photo)" :width="photo.width" :height="photo.height" @click="onClick" />
      <template v-for="{ id, box, state, text, isEarlier } in entries" :key="id">
        <rect
          v-if="box"
          :class="[state, { lit: id === litId, earlier: isEarlier }]"
          :x="box[0]"
          :y="box[1]"
          :width="box[2]"
          :height="box[3]"
          rx="6"
          @click="emit('pick', id)"
          @pointerenter="emit('light', id)"
          @pointerleave="emit('light', undefined)"
        >
          <title>{{ text }}</title>
        </rect>
      </template>
    </svg>
  </div>
</template>

<style scoped>
.frame {
  overflow: auto;
  border-radius: var(--radius);
  background: var(--paper-shade);
  scroll-padding-top: 7rem;
}

svg {
  display: block;
  width: 100%;
}

.whole {
  height: 100%;
}

image {
  cursor: crosshair;
}

rect {
  fill: transparent;
  stroke: #178a45;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
  cursor: pointer;
}

.unsure {
  fill: rgb(255 190 0 / 18%);
  stroke: #c77700;
  stroke-width: 3;
}

.dropped,
.crossed-out {
  stroke: #555555;
  stroke-dasharray: 5 4;
}

.earlier {
  fill: var(--old-ink);
  stroke: none;
}

.lit {
  fill: rgb(40 110 220 / 18%);
  stroke: #1f4f8f;
}
</style>
