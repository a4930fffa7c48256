<script setup lang="ts">
import { shallowRef } from 'vue'
import { limits } from '../../shared/limits.ts'
import { useNotices } from '../common/notices.ts'
import { pickFiles, sizeProblem } from '../common/pick-files.ts'
import ImportDialog from './ImportDialog.vue'

const emit = defineEmits<{ imported: [name: string] }>()
const files = shallowRef<File[]>([])

async function choose(): Promise<void> {
  const picked = await pickFiles('')
  const problem = picked.map((file) => sizeProblem(file, limits.wordListBytes)).find(Boolean)
  if (problem) useNotices().complain(problem)
  else files.value = picked
}

function finish(name: string): void {
  files.value = []
  emit('imported', name)
}
</script>

<template>
  <button type="button" @click="choose"><slot /></button>
  <Teleport to="body">
    <ImportDialog v-if="files.length > 0" :files @imported="finish" @close="files = []" />
  </Teleport>
</template>
