<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { readAgain, removePhoto } from './sheet-commands.ts'

/** Photos that could not be cut into sheets. */
const { table } = useTable()
const unread = computed(() => table.value?.uploads.filter(({ status }) => status !== 'waiting') ?? [])
</script>

<template>
  <ul v-if="unread.length > 0" class="paper stack" :aria-label="t('sheets.uploads')">
    <li v-for="{ id, label, message: problem } in unread" :key="id" class="row">
      <strong>{{ say(label) }}</strong>
      <span class="bad grow" role="status">{{ problem ? say(problem) : t('sheets.cancelled') }}</span>
      <button class="small" @click="readAgain({ of: 'uploads', id })">{{ t('sheets.readAgain') }}</button>
      <button
        class="quiet small"
        :aria-label="t('sheets.removeSheet', { sheet: label })"
        :title="t('sheets.remove')"
        @click="removePhoto({ of: 'uploads', id })"
      >
        ✕
      </button>
    </li>
  </ul>
</template>
