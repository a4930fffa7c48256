<script setup lang="ts">
import { ref } from 'vue'
import { api, ask } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { always, useLive } from '../common/live.ts'
import { useNotices } from '../common/notices.ts'
import { pickFolder } from '../common/pick-files.ts'

const route = api.computer['second-model']
const { data: status } = useLive(
  always,
  () => ask(route.$get()),
  () => false,
)
const isOpen = ref(false)
const isChecking = ref(false)

async function choose(): Promise<void> {
  const files = await pickFolder()
  if (!files) return
  // Only the model's two files leave the folder, whatever else it holds.
  const body = new FormData()
  for (const file of files) if (status.value?.files.includes(file.name)) body.append(file.name, file)
  isChecking.value = true
  const added = await command(() => route.$put({}, { init: { body } }))
  isChecking.value = false
  if (!added) return
  isOpen.value = false
  useNotices().tell('Added the second model. New photos are read with both.')
}
</script>

<template>
  <p v-if="status?.canAdd" class="row hint alone">
    Strikeout is reading with its own model alone, so it will ask about more words.
    <button class="quiet small" @click="isOpen = true">Add the second model</button>
  </p>
  <AppDialog v-if="isOpen && status" title="Add the second model" width="38rem" @close="isOpen = false">
    <p>
      A second opinion on doubtful handwriting means fewer questions for you. It is free, and 21 MB. Strikeout
      never goes online, so it cannot fetch it for you.
    </p>
    <ol class="stack">
      <li>
        In a browser, on any computer, open
        <code>huggingface.co/PaddlePaddle/PP-OCRv6_small_rec_onnx</code>
      </li>
      <li>
        Under Files, save <b>{{ status.files[0] }}</b> and <b>{{ status.files[1] }}</b> in one folder.
      </li>
      <li>Choose that folder. Strikeout checks the files and keeps its own copy.</li>
    </ol>
    <div class="row">
      <span class="grow" />
      <KeyButton class="primary" press="Enter" :disabled="isChecking" @act="choose">{{
        isChecking ? 'Checking…' : 'Choose the folder'
      }}</KeyButton>
    </div>
  </AppDialog>
</template>

<style scoped>
.alone {
  justify-content: center;
}

ol {
  margin: 0;
  padding-left: 1.5rem;
  list-style: decimal;
}

code {
  display: block;
  user-select: all;
}
</style>
