<script setup lang="ts">
import { ref } from 'vue'
import { message } from '../../shared/messages/message.ts'
import { api, ask } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { always, useLive } from '../common/live.ts'
import { useNotices } from '../common/notices.ts'
import { pickFolder } from '../common/pick-files.ts'
import RichSentence from '../common/RichSentence.vue'
import { t } from '../common/words.ts'

const address = 'huggingface.co/PaddlePaddle/PP-OCRv6_small_rec_onnx'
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
  useNotices().tell(t('home.modelAdded'))
}
</script>

<template>
  <p v-if="status?.canAdd" class="row hint alone">
    {{ t('home.readingAlone') }}
    <button class="quiet small" @click="isOpen = true">{{ t('home.addModel') }}</button>
  </p>
  <AppDialog v-if="isOpen && status" :title="t('home.addModel')" width="38rem" @close="isOpen = false">
    <p>
      {{ t('home.whyModel') }}
    </p>
    <ol class="stack">
      <li>
        <RichSentence :of="message('home.modelStepOpen', { address })"
          ><template #address
            ><code>{{ address }}</code></template
          ></RichSentence
        >
      </li>
      <li>
        <RichSentence :of="message('home.modelStepSave', { first: '', second: '' })"
          ><template #first
            ><b>{{ status.files[0] }}</b></template
          ><template #second
            ><b>{{ status.files[1] }}</b></template
          ></RichSentence
        >
      </li>
      <li>{{ t('home.modelStepChoose') }}</li>
    </ol>
    <div class="row">
      <span class="grow" />
      <KeyButton class="primary" press="Enter" :disabled="isChecking" @act="choose">{{
        isChecking ? t('home.checking') : t('home.chooseFolder')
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
