<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { separatorFor } from '../../shared/regional.ts'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import { systemLocale } from '../common/locale.ts'
import { t } from '../common/words.ts'
import { glancePath } from '../players/glance-path.ts'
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

const router = useRouter()
function openGlance(): void {
  const { groupId, family } = props.tournament
  const round = closed.value.find(({ id }) => scope.value === `rounds/${id}`) ?? closed.value.at(-1)
  void router.push(glancePath(groupId, family, round?.id))
}

const printed = computed(() => [
  {
    key: 'r',
    label: t('downloads.report'),
    about: isWhole.value ? t('downloads.aboutTournamentReport') : t('downloads.aboutRoundReport'),
    url: `/ui/reports/${scope.value}/report?paper=${paper.value}`,
  },
  {
    key: 'f',
    label: t('downloads.feedback'),
    about: t('downloads.aboutFeedback'),
    url: `/ui/reports/${scope.value}/feedback?paper=${paper.value}`,
  },
])

const exported = computed(() => {
  const base = `/ui/reports/tournaments/${props.tournament.id}`
  const csv = (name: string): string => `${base}/${name}?separator=${separator.value}`
  return [
    {
      key: 's',
      label: t('downloads.standings'),
      about: t('downloads.aboutStandings'),
      url: csv('standings'),
    },
    {
      key: 'e',
      label: t('downloads.entries'),
      about: t('downloads.aboutEntries'),
      url: csv('entries'),
    },
    { key: 'j', label: t('downloads.results'), about: t('downloads.aboutResults'), url: `${base}/results` },
  ]
})
</script>

<template>
  <AppDialog :title="t('downloads.title')" width="44rem" @close="$emit('close')">
    <p v-if="closed.length === 0" class="warning">{{ t('downloads.nothingYet') }}</p>
    <p v-else-if="closed.some(({ provisional }) => provisional)" class="warning">
      {{ t('downloads.provisional') }}
    </p>
    <section :aria-label="t('downloads.toPrint')">
      <h3>{{ t('downloads.toPrint') }}</h3>
      <div class="row choices">
        <label class="field">
          <span>{{ t('downloads.scope') }}</span>
          <select v-model="scope" data-passes-keys>
            <option :value="`tournaments/${tournament.id}`">{{ t('downloads.wholeTournament') }}</option>
            <option v-for="{ id, number } in closed" :key="id" :value="`rounds/${id}`">
              {{ t('downloads.round', { number }) }}
            </option>
          </select>
        </label>
        <ChoiceGroup v-model="paper" :label="t('downloads.paper')" :choices="paperLabels" />
      </div>
      <template v-for="{ key, label, about, url } in printed" :key>
        <KeyButton :press="key" :disabled="closed.length === 0" @act="download(url)">{{ label }}</KeyButton>
        <p class="hint">{{ about }}</p>
      </template>
      <KeyButton press="p" :disabled="closed.length === 0" @act="openGlance">{{
        t('progress.openGlance')
      }}</KeyButton>
      <p class="hint">{{ t('progress.aboutGlance') }}</p>
      <KeyButton press="a" @act="$emit('answerSheets')">{{ t('downloads.answerSheets') }}</KeyButton>
      <p class="hint">{{ t('downloads.aboutAnswerSheets') }}</p>
    </section>
    <section :aria-label="t('downloads.toExport')">
      <h3>{{ t('downloads.toExport') }}</h3>
      <div class="row choices">
        <ChoiceGroup
          v-model="separator"
          :label="t('downloads.separator')"
          :choices="{ comma: t('downloads.commas'), semicolon: t('downloads.semicolons') }"
        />
      </div>
      <template v-for="{ key, label, about, url } in exported" :key>
        <KeyButton :press="key" :disabled="closed.length === 0" @act="download(url)">{{ label }}</KeyButton>
        <p class="hint">{{ about }}</p>
      </template>
      <KeyButton press="t" @act="download(`/ui/tournaments/${tournament.id}/archive`)">{{
        t('downloads.archive')
      }}</KeyButton>
      <p class="hint">{{ t('downloads.aboutArchive') }}</p>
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
