<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { GroupView } from '../../main/referee/groups/groups.ts'
import { families, type Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { separatorFor } from '../../shared/regional.ts'
import { api, ask, asQuery } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { useLive } from '../common/live.ts'
import { systemLocale } from '../common/locale.ts'
import { say, t } from '../common/words.ts'
import { useDownload } from '../reports/download.ts'
import DownloadProgress from '../reports/DownloadProgress.vue'
import { paper } from '../reports/paper.ts'
import CommonMistakes from './CommonMistakes.vue'
import DayFields from './DayFields.vue'
import { useDays } from './days.ts'
import PupilTable from './PupilTable.vue'
import { showRound } from './round-name.ts'
import WeeksWords from './WeeksWords.vue'

const props = defineProps<{ group?: GroupView }>()
const { query } = useRoute()

const family = ref<Family>(
  families.find((each) => each === query.glance) ?? props.group?.families[0] ?? families[0],
)
const games = computed(() =>
  Object.fromEntries(
    families.filter((each) => props.group?.families.includes(each)).map((each) => [each, gameOf(each).label]),
  ),
)
const game = computed(() => ({ family: family.value, ...asQuery({ groupId: props.group?.id }) }))
const { data: rounds, error: roundsError } = useLive(
  () => game.value,
  (query) => ask(api.progress.rounds.$get({ query })),
)

const chosen = ref<number | 'days' | undefined>(Number(query.round) || undefined)
watch(family, () => chosen.value === 'days' || (chosen.value = undefined))
/** The latest round, until another is chosen. */
const scope = computed({
  get: () =>
    chosen.value === 'days'
      ? 'days'
      : (rounds.value?.find(({ id }) => id === chosen.value) ?? rounds.value?.[0])?.id,
  set: (scope) => (chosen.value = scope),
})
const { days, daysGiven } = useDays(props.group?.id)
const span = computed(() =>
  scope.value === undefined
    ? undefined
    : { ...game.value, ...(scope.value === 'days' ? daysGiven.value : asQuery({ roundId: scope.value })) },
)
const { data: glance, error } = useLive(
  () => span.value,
  (query) => ask(api.progress.class.$get({ query })),
)

const { isBusy, share, download, cancel } = useDownload()
const save = (file: string, more: Record<string, string>): unknown =>
  download(`/ui/reports/${file}?${new URLSearchParams({ ...span.value, ...more })}`)
const saveCsv = (rows: 'players' | 'rounds'): unknown =>
  save('class.csv', { rows, separator: separatorFor(systemLocale) })
</script>

<template>
  <article class="stack" :aria-label="t('progress.glance')">
    <div class="paper stack">
      <div class="row">
        <h2 class="grow">{{ t('progress.glance') }}</h2>
        <DownloadProgress v-if="isBusy" :share @cancel="cancel" />
        <template v-else-if="glance?.rounds.length">
          <button :title="t('progress.aboutReport')" @click="save('class', { paper })">
            {{ t('progress.saveReport') }}
          </button>
          <button class="quiet" @click="saveCsv('players')">{{ t('progress.savePlayers') }}</button>
          <button v-if="scope === 'days'" class="quiet" @click="saveCsv('rounds')">
            {{ t('progress.saveRounds') }}
          </button>
        </template>
      </div>
      <div class="row controls">
        <ChoiceGroup
          v-if="group && group.families.length > 1"
          v-model="family"
          :label="t('groups.game')"
          :choices="games"
        />
        <label v-if="rounds?.length" class="field">
          <span>{{ t('progress.whichRounds') }}</span>
          <select v-model="scope">
            <option value="days">{{ t('progress.betweenDays') }}</option>
            <option v-for="round in rounds" :key="round.id" :value="round.id">{{ showRound(round) }}</option>
          </select>
        </label>
        <DayFields v-if="scope === 'days'" v-model:from="days.from" v-model:to="days.to" />
      </div>
      <p v-if="roundsError ?? error" class="warning" role="alert">{{ say((roundsError ?? error)!) }}</p>
      <p v-else-if="rounds?.length === 0">{{ t('progress.noRoundYet') }}</p>
      <p v-else-if="!glance" class="hint" role="status">{{ t('progress.counting') }}</p>
      <p v-else-if="glance.rounds.length === 0">{{ t('progress.noRounds') }}</p>
      <p v-else-if="glance.provisional" class="warning">{{ t('progress.provisional') }}</p>
    </div>
    <template v-if="glance?.rounds.length">
      <WeeksWords v-if="glance.weeks.length > 0" :glance />
      <CommonMistakes :glance />
      <PupilTable :glance :group-id="group?.id ?? null" />
    </template>
  </article>
</template>

<style scoped>
.controls {
  align-items: end;
}

select {
  max-width: 30rem;
}
</style>
