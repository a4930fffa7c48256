<script setup lang="ts">
import { say, t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { readAgain, removePhoto } from './sheet-commands.ts'

/** Phones' photos that have not been cut into sheets. */
const { table } = useTable()
</script>

<template>
  <ul v-if="table?.uploads.length" class="paper stack" :aria-label="t('sheets.uploads')">
    <li v-for="{ id, label, status, message: problem } in table.uploads" :key="id" class="row">
      <strong>{{ say(label) }}</strong>
      <span v-if="status === 'waiting'" class="hint grow">{{ t('sheets.waitsForReader') }}</span>
      <template v-else>
        <span class="bad grow" role="status">{{ problem ? say(problem) : t('sheets.cancelled') }}</span>
        <button class="small" @click="readAgain({ of: 'uploads', id })">{{ t('sheets.readAgain') }}</button>
      </template>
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
