<script setup lang="ts">
/** `share` is unknown for a file that is streamed as it is made. */
defineProps<{ share?: number }>()
defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="row making" role="status">
    <span class="hint">Making the file…</span>
    <progress v-if="share === undefined" aria-label="How much is made" />
    <progress v-else :value="share" aria-label="How much is made" />
    <button class="small" @click="$emit('cancel')">Cancel</button>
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
