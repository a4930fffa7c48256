<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { oneTable } from '../../shared/tournament/arrangement.ts'
import { counted } from '../../shared/wording.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { say } from '../common/words.ts'
import ArrangementFields from '../room/ArrangementFields.vue'
import ClassroomOffer from '../room/ClassroomOffer.vue'
import TeamsDialog from '../room/TeamsDialog.vue'
import DictionaryField from '../setup/DictionaryField.vue'
import GoalField from '../setup/GoalField.vue'
import HouseRules from '../setup/HouseRules.vue'
import ReaderField from '../setup/ReaderField.vue'
import { usePlay } from './play.ts'

const props = defineProps<{ tournament: TournamentView }>()
const emit = defineEmits<{ close: [] }>()
const play = usePlay()

const { name, goal, arrangement, options, reader } = props.tournament
const settings = reactive({ name, goal, arrangement, options, reader, dictionary: '' })
const playerCount = props.tournament.players.filter(({ playing }) => playing).length
const isArranged =
  JSON.stringify(arrangement) !== JSON.stringify(oneTable) || props.tournament.teams.length > 0
const isEditingTeams = ref(false)

async function save(): Promise<void> {
  if (await command(() => api.tournaments[':id'].$patch({ ...play.inTournament, json: settings })))
    emit('close')
}
</script>

<template>
  <AppDialog title="This tournament" width="56rem" @close="emit('close')">
    <form class="stack" @submit.prevent="save">
      <div class="fields">
        <label class="field"><span>Name</span><input v-model="settings.name" /></label>
        <ReaderField v-model="settings.reader" />
      </div>
      <GoalField v-model="settings.goal" />
      <template v-if="tournament.dictionary">
        <DictionaryField v-model="settings.dictionary" :kept="say(tournament.dictionary.label)" />
        <p class="hint">
          Judged by {{ say(tournament.dictionary.label) }}:
          {{ counted(tournament.dictionary.count, 'word') }}.
        </p>
      </template>
      <HouseRules
        v-model="settings.options"
        :game="gameOf(tournament.family).firstGame"
        :edition="tournament.edition"
      />
      <ClassroomOffer
        v-model="settings.options"
        :family="tournament.family"
        :player-count
        :arrangement="settings.arrangement"
      />
      <details :open="isArranged">
        <summary>For a class or a club</summary>
        <div class="stack">
          <ArrangementFields v-model="settings.arrangement" :player-count />
          <div><button type="button" @click="isEditingTeams = true">Teams…</button></div>
        </div>
      </details>
      <div class="row">
        <p class="hint grow">Closed rounds keep the dictionary and rules that judged them.</p>
        <button class="primary">Save</button>
      </div>
    </form>
    <TeamsDialog v-if="isEditingTeams" @close="isEditingTeams = false" />
  </AppDialog>
</template>
