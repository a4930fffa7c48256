<script setup lang="ts">
import { computed, ref } from 'vue'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { separatorFor } from '../../shared/regional.ts'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import { systemLocale } from '../common/locale.ts'
import { useDownload } from './download.ts'
import DownloadProgress from './DownloadProgress.vue'
import { paper, paperLabels } from './paper.ts'

const props = defineProps<{ tournament: TournamentView }>()
defineEmits<{ close: []; answerSheets: [] }>()

const { isBusy, share, download, cancel } = useDownload()
const closed = computed(() => props.tournament.rounds.filter(({ closedAt }) => closedAt !== null))
const scope = ref(`tournaments/${props.tournament.id}`)
const isWhole = computed(() => scope.value.startsWith('tournaments'))
const separator = ref(separatorFor(systemLocale))

const printed = computed(() => [
  {
    key: 'r',
    label: 'Report',
    about: isWhole.value
      ? 'Standings, a chart, the rulings and each round in brief.'
      : 'The dice, every list with its verdicts, and what nobody found.',
    url: `/ui/reports/${scope.value}/report?paper=${paper.value}`,
  },
  {
    key: 'f',
    label: 'Feedback',
    about: 'A page to hand back to each player, without anyone else’s list.',
    url: `/ui/reports/${scope.value}/feedback?paper=${paper.value}`,
  },
])

const exported = computed(() => {
  const base = `/ui/reports/tournaments/${props.tournament.id}`
  const csv = (name: string): string => `${base}/${name}?separator=${separator.value}`
  return [
    {
      key: 's',
      label: 'Standings',
      about: 'CSV for a spreadsheet, with points by round.',
      url: csv('standings'),
    },
    {
      key: 'e',
      label: 'Every entry',
      about: 'CSV for a spreadsheet, with each verdict and its reason.',
      url: csv('entries'),
    },
    { key: 'j', label: 'All results', about: 'JSON for other programs.', url: `${base}/results` },
  ]
})
</script>

<template>
  <AppDialog title="Reports and exports" width="44rem" @close="$emit('close')">
    <p v-if="closed.length === 0" class="warning">There is nothing to report until a round is closed.</p>
    <p v-else-if="closed.some(({ provisional }) => provisional)" class="warning">
      Some results are provisional, and the files will say so.
    </p>
    <section aria-label="To print">
      <h3>To print</h3>
      <div class="row choices">
        <label class="field">
          <span>About</span>
          <select v-model="scope" data-passes-keys>
            <option :value="`tournaments/${tournament.id}`">The whole tournament</option>
            <option v-for="{ id, number } in closed" :key="id" :value="`rounds/${id}`">
              Round {{ number }}
            </option>
          </select>
        </label>
        <ChoiceGroup v-model="paper" label="Paper" :choices="paperLabels" />
      </div>
      <template v-for="{ key, label, about, url } in printed" :key>
        <KeyButton :press="key" :disabled="closed.length === 0" @act="download(url)">{{ label }}</KeyButton>
        <p class="hint">{{ about }}</p>
      </template>
      <KeyButton press="a" @act="$emit('answerSheets')">Answer sheets</KeyButton>
      <p class="hint">Blank sheets to play on, each of which tells the reader its player.</p>
    </section>
    <section aria-label="To export">
      <h3>To export</h3>
      <div class="row choices">
        <ChoiceGroup
          v-model="separator"
          label="CSV columns are parted by"
          :choices="{ comma: 'Commas', semicolon: 'Semicolons' }"
        />
      </div>
      <template v-for="{ key, label, about, url } in exported" :key>
        <KeyButton :press="key" :disabled="closed.length === 0" @act="download(url)">{{ label }}</KeyButton>
        <p class="hint">{{ about }}</p>
      </template>
      <KeyButton press="t" @act="download(`/ui/tournaments/${tournament.id}/archive`)"
        >Tournament file</KeyButton
      >
      <p class="hint">Everything, photos included, to import on another computer.</p>
    </section>
    <DownloadProgress v-if="isBusy" class="busy" :share @cancel="cancel" />
  </AppDialog>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: 11.5rem 1fr;
  align-items: center;
  gap: 0.35rem 1rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--rule);
}

h3 {
  font: 400 1.3rem var(--hand);
}

section > button {
  justify-content: space-between;
}

.choices {
  align-items: end;
  gap: 1rem;
}

.busy {
  position: absolute;
  top: 1.1rem;
  right: 8rem;
}
</style>
