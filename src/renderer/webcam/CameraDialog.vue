<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import KeyButton from '../common/KeyButton.vue'
import { t, words } from '../common/words.ts'
import { takeFrame, useCamera } from './camera.ts'

/** A viewfinder. The slot stands beside it. */
defineProps<{ title: string; action: string; busy?: boolean }>()
const emit = defineEmits<{ take: [frame: File]; close: [] }>()
const { stream, cameras, cameraId, problem, choose, retry } = useCamera()
const video = useTemplateRef<HTMLVideoElement>('video')

/** Known once frames are coming. */
const size = ref<[number, number]>()
const isCoarse = computed(() => size.value && Math.min(...size.value) < 720)
watch(stream, () => (size.value = undefined))
const measure = (): void => void (size.value = [video.value?.videoWidth ?? 0, video.value?.videoHeight ?? 0])

const shots = ref(0)

async function take(): Promise<void> {
  if (!video.value) return
  const name = t('webcam.photoName', { time: new Date().toLocaleTimeString(words.locale) })
  shots.value++
  emit('take', await takeFrame(video.value, name))
}

function switchCamera({ target }: Event): void {
  const select = target as HTMLSelectElement
  void choose(select.value)
  // Or Space would open the list again.
  select.closest('dialog')?.focus()
}
</script>

<template>
  <AppDialog :title :width="problem ? undefined : '72rem'" @close="emit('close')">
    <p v-if="problem" class="warning" role="alert">{{ problem }}</p>
    <div v-else class="studio">
      <div class="preview">
        <video
          ref="video"
          :srcObject.prop="stream ?? null"
          autoplay
          muted
          :aria-label="t('webcam.camera')"
          @loadeddata="measure"
        />
        <p v-if="!size" role="status">{{ t('webcam.starting') }}</p>
        <div v-if="shots > 0" :key="shots" class="flash" />
      </div>
      <slot :is-coarse />
    </div>
    <div class="row">
      <select
        v-if="cameras.length > 1"
        :value="cameraId"
        :aria-label="t('webcam.whichCamera')"
        @change="switchCamera"
      >
        <option v-for="({ deviceId, label }, index) in cameras" :key="deviceId" :value="deviceId">
          {{ label || t('webcam.cameraNumber', { number: index + 1 }) }}
        </option>
      </select>
      <span class="hint grow">{{ size?.join(' × ') }}</span>
      <KeyButton v-if="problem" class="primary" press="Enter" @act="retry">{{
        t('webcam.tryAgain')
      }}</KeyButton>
      <template v-else>
        <KeyButton press="Enter" @act="emit('close')">{{ t('webcam.done') }}</KeyButton>
        <KeyButton class="primary" press="Space" :disabled="!size || busy" @act="take">{{
          action
        }}</KeyButton>
      </template>
    </div>
  </AppDialog>
</template>

<style scoped>
.studio {
  display: grid;
  grid-template: min(100vh - 12rem, 40rem) / minmax(0, 1fr) 17rem;
  gap: 1rem;
}

.preview {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  overflow: hidden;
  border-radius: var(--radius);
  background: #14120f;
  color: #f1ece2;
}

.preview > * {
  grid-area: 1 / 1;
}

video,
.flash {
  width: 100%;
  height: 100%;
}

.flash {
  background: #fff;
  opacity: 0;
  animation: flash 0.35s ease-out;
}

@keyframes flash {
  from {
    opacity: 0.8;
  }
}
</style>
