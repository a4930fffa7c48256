<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useTournament } from '../play/tournament.ts'
import { useDownload } from './download.ts'
import DownloadProgress from './DownloadProgress.vue'
import { paper, paperLabels } from './paper.ts'

const emit = defineEmits<{ close: [] }>()
const { tournament } = useTournament()
const screens = useScreens()
const { isBusy, share, download, cancel } = useDownload()
const pages = computed(() => tournament.value?.players.filter(({ playing }) => playing).length ?? 0)

async function save(): Promise<void> {
  const url = `/ui/reports/tournaments/${tournament.value?.id}/answer-sheets?paper=${paper.value}`
  if (await download(url)) emit('close')
}
</script>

<template>
  <AppDialog :title="t('downloads.answerSheets')" @close="emit('close')">
    <p>
      {{ screens.answerSheet }}
    </p>
    <p class="hint">{{ t('downloads.printEachRound') }}</p>
    <div class="row choices">
      <ChoiceGroup v-model="paper" :label="t('downloads.paper')" :choices="paperLabels" />
      <DownloadProgress v-if="isBusy" :share @cancel="cancel" />
      <KeyButton v-else class="primary" press="Enter" @act="save">{{
        t('downloads.savePages', { count: pages })
      }}</KeyButton>
    </div>
  </AppDialog>
</template>

<style scoped>
.choices {
  align-items: end;
  justify-content: space-between;
}
</style>
