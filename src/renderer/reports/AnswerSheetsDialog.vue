<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '../../shared/wording.ts'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import { usePlay } from '../play/play.ts'
import { useDownload } from './download.ts'
import DownloadProgress from './DownloadProgress.vue'
import { paper, paperLabels } from './paper.ts'

const emit = defineEmits<{ close: [] }>()
const play = usePlay()
const { isBusy, share, download, cancel } = useDownload()
const pages = computed(() => play.tournament?.players.filter(({ playing }) => playing).length ?? 0)

async function save(): Promise<void> {
  const url = `/ui/reports/tournaments/${play.tournament?.id}/answer-sheets?paper=${paper.value}`
  if (await download(url)) emit('close')
}
</script>

<template>
  <AppDialog title="Answer sheets" @close="emit('close')">
    <p>
      A page for each player, with a box for each {{ play.noun }}. Its corner codes tell Strikeout whose sheet
      it is, so keep all four in the photo.
    </p>
    <p class="hint">Print a copy for each round. Plain paper always works too.</p>
    <div class="row choices">
      <ChoiceGroup v-model="paper" label="Paper" :choices="paperLabels" />
      <DownloadProgress v-if="isBusy" :share @cancel="cancel" />
      <KeyButton v-else class="primary" press="Enter" @act="save"
        >Save {{ counted(pages, 'page') }} as a PDF</KeyButton
      >
    </div>
  </AppDialog>
</template>

<style scoped>
.choices {
  align-items: end;
  justify-content: space-between;
}
</style>
