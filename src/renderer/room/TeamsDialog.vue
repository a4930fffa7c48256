<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { t } from '../common/words.ts'
import { useTournament } from '../play/tournament.ts'
import TeamsBoard from './TeamsBoard.vue'
import type { TeamChange } from './TeamsBoard.vue'

const { tournament, inTournament, players: allPlayers } = useTournament()
const entrants = computed(() => new Map(tournament.value?.players.map((entrant) => [entrant.id, entrant])))
const players = computed(() => allPlayers.value.filter(({ id }) => entrants.value.get(id)?.playing))

function assign(changes: TeamChange[]): void {
  const json = changes.map(([{ id }, team]) => ({ playerId: id, team }))
  void command(() => api.tournaments[':id'].teams.$put({ ...inTournament.value, json }))
}

function rename(from: string, to: string): unknown {
  const { param } = inTournament.value
  return command(() => api.tournaments[':id'].teams.rename.$post({ param, json: { from, to } }))
}
</script>

<template>
  <AppDialog :title="t('room.teams')" width="68rem">
    <TeamsBoard :players :team-of="({ id }) => entrants.get(id)?.team ?? null" :rename @assign="assign" />
    <p class="hint">{{ t('room.teamsReach') }}</p>
  </AppDialog>
</template>
