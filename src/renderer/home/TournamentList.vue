<script setup lang="ts">
import { ref, watch } from 'vue'
import type { ListedTournament } from '../../main/referee/history/tournament-list.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { counted, listOf } from '../../shared/wording.ts'
import { api, ask } from '../common/api.ts'
import { showDay } from '../common/format.ts'
import { useLive } from '../common/live.ts'
import { say } from '../common/words.ts'
import { useGroups } from '../groups/groups.ts'
import MoveDialog from '../groups/MoveDialog.vue'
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
  if (winners.length > 0) return `Won by ${listOf(winners)}`
  return `${rounds.at(-1)?.closedAt ? 'After' : 'At'} round ${rounds.length}`
}

const groupOf = ({ groupId }: ListedTournament): string | undefined =>
  groups.value?.find(({ id }) => id === groupId)?.name

function playersOf(tournament: ListedTournament): string {
  const group = groupOf(tournament)
  const { players } = tournament
  return group ? `${group}, ${counted(players.length, 'player')}` : players.map(({ name }) => name).join(', ')
}
</script>

<template>
  <section class="paper stack">
    <div class="row">
      <h2 class="grow">Tournaments</h2>
      <slot />
      <input
        v-model="search"
        type="search"
        aria-label="Find a tournament or a player"
        placeholder="Find a name"
      />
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
          :aria-label="`Group of ${tournament.name}`"
          @click="moving = tournament"
        >
          Group
        </button>
        <button
          class="quiet small"
          :aria-label="`Export ${tournament.name}`"
          title="Save it as one file, with its photos"
          :aria-busy="isBusy"
          @click="download(`/ui/tournaments/${tournament.id}/archive`)"
        >
          Export
        </button>
        <button class="quiet small" :aria-label="`Delete ${tournament.name}`" @click="doomed = tournament">
          Delete
        </button>
      </li>
    </ul>
    <p v-if="page?.tournaments.length === 0" class="hint">No tournament or player has that name.</p>
    <div v-if="page && (page.more || pages.length > 0)" class="row">
      <button class="small" :disabled="pages.length === 0" @click="pages.pop()">Newer</button>
      <button class="small" :disabled="!page.more" @click="pages.push(skipped() + page.tournaments.length)">
        Older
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
  grid-template-columns: minmax(0, 1fr) 7rem 13rem 7rem;
  text-align: left;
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
