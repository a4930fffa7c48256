<script setup lang="ts">
import { t } from '../common/words.ts'
import { useCode } from './phone-link.ts'

const props = defineProps<{ url: string | undefined }>()
const code = useCode(() => props.url)
</script>

<template>
  <div class="code"><img v-if="code" :src="code" :alt="t('sheets.qrCode')" /></div>
</template>

<style scoped>
.code {
  align-self: start;
  aspect-ratio: 1;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  /* Cameras need dark on light in either theme. */
  background: #fff;
}

img {
  display: block;
  width: 100%;
}
</style>
