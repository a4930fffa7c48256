<script setup lang="ts">
import { ref, watch } from 'vue'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { listOf } from '../../shared/wording.ts'
import { api, ask, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { showDay } from '../common/format.ts'
import { useLive } from '../common/live.ts'
import { resume } from '../play/resume.ts'
import { useDownload } from '../reports/download.ts'

const search = ref('')
/** Where each page before this one ended. */
const pages = ref<number[]>([])
const doomed = ref<TournamentView>()
const { isBusy, download } = useDownload()
watch(search, () => (pages.value = []))

const skipped = (): number => pages.value.at(-1) ?? 0
const { data: page } = useLive(
  () => `${skipped()} ${search.value}`,
  () => ask(api.tournaments.$get({ query: { search: search.value, skip: String(skipped()) } })),
)

function stateOf({ players, standings, rounds }: TournamentView): string {
  const winners = players.filter(({ id }) => standings.winners.includes(id)).map(({ name }) => name)
  if (winners.length > 0) return `Won by ${listOf(winners)}`
  return `${rounds.at(-1)?.closedAt ? 'After' : 'At'} round ${rounds.length}`
}

async function remove({ id }: TournamentView): Promise<void> {
  await command(() => api.tournaments[':id'].$delete(byId(id)))
  doomed.value = undefined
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
            <span class="hint clipped">{{ tournament.players.map(({ name }) => name).join(', ') }}</span>
          </span>
          <span class="hint">{{ describeGoal(tournament.goal) }}</span>
          <span class="clipped">{{ stateOf(tournament) }}</span>
          <span class="hint">{{ showDay(tournament.startedAt) }}</span>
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
    <AppDialog v-if="doomed" :title="`Delete ${doomed.name}?`" @close="doomed = undefined">
      <p>Its rounds, sheets and rulings leave the ledger. This cannot be undone.</p>
      <div class="row">
        <button class="bad" @click="remove(doomed)">Delete it</button>
        <button autofocus @click="doomed = undefined">Keep it</button>
      </div>
    </AppDialog>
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
