<script setup lang="ts">
import { backFromCamera, leaveForCamera } from './camera-trip.ts'

/** Opens the camera or, `fromGallery`, the photos already taken. `name` is for screen readers. */
const props = defineProps<{
  fromGallery?: boolean
  multiple?: boolean
  name?: string
  /** Not an event, which Vue would drop if the round moved on, and took this button away, while the camera was open. */
  onTake: (photo: File) => void
}>()

function take({ target }: Event): void {
  const input = target as HTMLInputElement
  backFromCamera()
  for (const photo of [...(input.files ?? [])]) props.onTake(photo)
  // Or the same file could not be picked twice.
  input.value = ''
}
</script>

<template>
  <label class="button" :class="{ quiet: fromGallery }">
    <slot />
    <input
      class="unseen"
      type="file"
      accept="image/*"
      :capture="props.fromGallery ? undefined : 'environment'"
      :multiple
      :aria-label="name"
      @click="leaveForCamera"
      @cancel="backFromCamera"
      @change="take"
    />
  </label>
</template>

<style scoped>
label {
  position: relative;
  min-height: 2.75rem;
  text-align: center;
  white-space: normal;
}

.quiet {
  color: var(--accent);
}

.large {
  min-height: 4rem;
  font-size: 1.2rem;
}

label:focus-within {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}
</style>
