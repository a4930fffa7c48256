<script setup lang="ts">
import { ref, watch } from 'vue'
import type { ListedTournament } from '../../main/referee/records/tournament-list.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { api, ask } from '../common/api.ts'
import { showDay } from '../common/format.ts'
import { useLive } from '../common/live.ts'
import { say, t } from '../common/words.ts'
import { useGroups } from '../groups/groups.ts'
import MoveDialog from '../groups/MoveDialog.vue'
import { canPlayAgain, playAgain } from '../play/play-again.ts'
import { resume } from '../play/resume.ts'
import { useDownload } from '../reports/download.ts'
import DeleteDialog from './DeleteDialog.vue'

const search = ref('')
/** Where each page before this one ended. */
const pages = ref<number[]>([])
const doomed = ref<ListedTournament>()
const moving = ref<ListedTournament>()
const { data: groups } = useGroups()
const { isBusy, download } = useDownload()
watch(search, () => (pages.value = []))

const skipped = (): number => pages.value.at(-1) ?? 0
const { data: page } = useLive(
  () => `${skipped()} ${search.value}`,
  () => ask(api.tournaments.$get({ query: { search: search.value, skip: String(skipped()) } })),
)

function stateOf({ players, standings, rounds }: ListedTournament): string {
  const winners = players.filter(({ id }) => standings.winners.includes(id)).map(({ name }) => name)
  if (winners.length > 0) return t('home.wonBy', { names: winners })
  return t(rounds.at(-1)?.closedAt ? 'home.afterRound' : 'home.atRound', { number: rounds.length })
}

const groupOf = ({ groupId }: ListedTournament): string | undefined =>
  groups.value?.find(({ id }) => id === groupId)?.name

const isLastOfItsGroup = (tournament: ListedTournament): boolean =>
  tournament ===
  page.value?.tournaments.find((each) => each.groupId === tournament.groupId && canPlayAgain(each))

function playersOf(tournament: ListedTournament): string {
  const group = groupOf(tournament)
  const { players } = tournament
  return group
    ? t('home.groupPlayers', { group, count: players.length })
    : players.map(({ name }) => name).join(', ')
}
</script>

<template>
  <section class="paper stack">
    <div class="row">
      <h2 class="grow">{{ t('home.tournaments') }}</h2>
      <slot />
      <input v-model="search" type="search" :aria-label="t('home.find')" :placeholder="t('home.findName')" />
    </div>
    <ul>
      <li v-for="tournament in page?.tournaments" :key="tournament.id">
        <button class="quiet open" @click="resume(tournament)">
          <span class="clipped">
            {{ tournament.name }}
            <span class="hint clipped">{{ playersOf(tournament) }}</span>
          </span>
          <span class="hint">{{ say(describeGoal(tournament.goal)) }}</span>
          <span class="clipped">{{ stateOf(tournament) }}</span>
          <span class="hint">{{ showDay(tournament.startedAt) }}</span>
        </button>
        <button
          v-if="groups?.length"
          class="quiet small"
          :class="{ absent: !isLastOfItsGroup(tournament) }"
          :aria-label="t('home.playLikeAgain', { name: tournament.name })"
          @click="playAgain(tournament.id)"
        >
          {{ t('play.playAgain') }}
        </button>
        <button
          v-if="groups?.length"
          class="quiet small"
          :aria-label="t('home.groupOf', { name: tournament.name })"
          @click="moving = tournament"
        >
          {{ t('home.group') }}
        </button>
        <button
          class="quiet small"
          :aria-label="t('home.exportNamed', { name: tournament.name })"
          :title="t('home.exportHint')"
          :aria-busy="isBusy"
          @click="download(`/ui/tournaments/${tournament.id}/archive`)"
        >
          {{ t('home.export') }}
        </button>
        <button
          class="quiet small"
          :aria-label="t('home.deleteNamed', { name: tournament.name })"
          @click="doomed = tournament"
        >
          {{ t('home.delete') }}
        </button>
      </li>
    </ul>
    <p v-if="page?.tournaments.length === 0" class="hint">{{ t('home.noneFound') }}</p>
    <div v-if="page && (page.more || pages.length > 0)" class="row">
      <button class="small" :disabled="pages.length === 0" @click="pages.pop()">{{ t('home.newer') }}</button>
      <button class="small" :disabled="!page.more" @click="pages.push(skipped() + page.tournaments.length)">
        {{ t('home.older') }}
      </button>
    </div>
    <DeleteDialog v-if="doomed" :tournament="doomed" @close="doomed = undefined" />
    <MoveDialog v-if="moving && groups" :tournament="moving" :groups @close="moving = undefined" />
  </section>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  border-top: 1px solid var(--rule);
}

.open {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) 6.5rem minmax(0, 0.55fr) 5.5rem;
  text-align: left;
}

.absent {
  visibility: hidden;
}

.hint {
  font-weight: 500;
}

.clipped {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
