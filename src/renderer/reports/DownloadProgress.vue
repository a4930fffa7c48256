<script setup lang="ts">
import { t } from '../common/words.ts'

/** `share` is unknown for a file that is streamed as it is made. */
defineProps<{ share?: number }>()
defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="row making" role="status">
    <span class="hint">{{ t('downloads.making') }}</span>
    <progress v-if="share === undefined" :aria-label="t('downloads.progress')" />
    <progress v-else :value="share" :aria-label="t('downloads.progress')" />
    <button class="small" @click="$emit('cancel')">{{ t('downloads.cancel') }}</button>
  </div>
</template>

<style scoped>
.making {
  flex-wrap: nowrap;
  white-space: nowrap;
}

progress {
  width: 6rem;
}
</style>
