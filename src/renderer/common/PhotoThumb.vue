<script setup lang="ts">
import { ref, watch } from 'vue'
import type { StoredPhoto } from '../../main/ledger/rows.ts'
import type { Box } from '../../shared/reading.ts'
import { makeThumbnail } from './thumbnail.ts'

/** A small copy of a photo, or of a box on it. The photo itself would stay decoded: 17 MB a sheet. */
const props = defineProps<{ photo: StoredPhoto; box?: Box }>()
const src = ref<string>()

watch(
  () => `${props.photo.hash} ${props.box}`,
  async () => (src.value = await makeThumbnail(props.photo, props.box)),
  { immediate: true },
)
</script>

<template>
  <img :src alt="" :style="src ? undefined : { visibility: 'hidden' }" />
</template>
