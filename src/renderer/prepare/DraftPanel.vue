<script setup lang="ts">
import DiceTray from '../common/DiceTray.vue'
import { t } from '../common/words.ts'

/** A wish on the left, and on the right the dice that were made for it, with what the `about` slot says of them. */
defineProps<{
  faces?: readonly (string | number)[]
  size: number
  action: string
  isBusy: boolean
  problem?: string
}>()
const emit = defineEmits<{ draw: [] }>()
</script>

<template>
  <div class="draft">
    <div class="stack"><slot /></div>
    <div class="outcome">
      <div class="stack">
        <DiceTray :faces="faces ?? Array(size ** 2).fill('')" :class="{ empty: !faces }" />
        <button type="button" :class="{ primary: !faces }" :aria-busy="isBusy" @click="emit('draw')">
          {{ isBusy ? t('prepare.making') : faces ? t('prepare.makeAnother') : action }}
        </button>
      </div>
      <div class="stack" role="status">
        <p v-if="problem" class="warning">{{ problem }}</p>
        <slot v-else name="about" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.draft {
  display: grid;
  grid-template-columns: 20rem 1fr;
  gap: 1.5rem;
}

.outcome {
  display: grid;
  grid-template-columns: 13rem 1fr;
  gap: 1.25rem;
}

.empty {
  opacity: 0.25;
}

button {
  white-space: normal;
}
</style>
