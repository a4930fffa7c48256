<script setup lang="ts">
import { ref } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import { useDownload } from '../reports/download.ts'
import DownloadProgress from '../reports/DownloadProgress.vue'
import { paper, paperLabels } from '../reports/paper.ts'

const props = defineProps<{ roundId: number; title: string; hasWords: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { isBusy, share, download, cancel } = useDownload()
const spares = ref<number | ''>(2)
const showsWords = ref(false)

const save = (file: 'worksheets' | 'answer-key'): Promise<boolean> =>
  download(
    `/ui/reports/rounds/${props.roundId}/${file}?paper=${paper.value}&spares=${spares.value || 0}&showsWords=${showsWords.value}`,
  )
</script>

<template>
  <AppDialog :title="t('prepare.printTitle', { title })" width="36rem" @close="emit('close')">
    <p>{{ t('prepare.aboutPrint') }}</p>
    <div class="row choices">
      <ChoiceGroup v-model="paper" :label="t('downloads.paper')" :choices="paperLabels" />
      <label class="field">
        <span>{{ t('prepare.spares') }}</span>
        <input v-model="spares" type="number" min="0" max="40" />
      </label>
    </div>
    <label v-if="hasWords"><input v-model="showsWords" type="checkbox" /> {{ t('prepare.showWords') }}</label>
    <DownloadProgress v-if="isBusy" :share @cancel="cancel" />
    <div v-else class="row files">
      <button @click="save('answer-key')">{{ t('prepare.saveKey') }}</button>
      <KeyButton class="primary" press="Enter" @act="save('worksheets')">{{
        t('prepare.savePages')
      }}</KeyButton>
    </div>
  </AppDialog>
</template>

<style scoped>
.choices {
  gap: 1.5rem;
}

.files {
  justify-content: end;
}
</style>
