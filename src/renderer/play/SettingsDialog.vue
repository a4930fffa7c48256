<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { oneTable } from '../../shared/tournament/arrangement.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'
import { say, t } from '../common/words.ts'
import ArrangementFields from '../room/ArrangementFields.vue'
import ClassroomOffer from '../room/ClassroomOffer.vue'
import TeamsDialog from '../room/TeamsDialog.vue'
import DictionaryField from '../setup/DictionaryField.vue'
import GoalField from '../setup/GoalField.vue'
import HouseRules from '../setup/HouseRules.vue'
import ReaderField from '../setup/ReaderField.vue'
import { useTournament } from './tournament.ts'

const props = defineProps<{ tournament: TournamentView }>()
const emit = defineEmits<{ close: [] }>()
const { inTournament } = useTournament()

const { name, goal, arrangement, options, reader } = props.tournament
const settings = reactive({ name, goal, arrangement, options, reader, dictionary: '' })
const playerCount = props.tournament.players.filter(({ playing }) => playing).length
const isArranged =
  JSON.stringify(arrangement) !== JSON.stringify(oneTable) || props.tournament.teams.length > 0
const isEditingTeams = ref(false)

async function save(): Promise<void> {
  const saved = await command(() => api.tournaments[':id'].$patch({ ...inTournament.value, json: settings }))
  if (!saved) return
  useNotices().tell(saved.message)
  emit('close')
}
</script>

<template>
  <AppDialog :title="t('play.thisTournament')" width="56rem" @close="emit('close')">
    <form class="stack" @submit.prevent="save">
      <div class="fields">
        <label class="field"
          ><span>{{ t('play.name') }}</span
          ><input v-model="settings.name"
        /></label>
        <ReaderField v-model="settings.reader" />
      </div>
      <GoalField v-model="settings.goal" :race-target="gameOf(tournament.family).raceTarget" />
      <template v-if="tournament.dictionary">
        <DictionaryField v-model="settings.dictionary" :kept="say(tournament.dictionary.title)" />
        <p class="hint">
          {{
            t('play.judgedBy', {
              dictionary: tournament.dictionary.title,
              count: tournament.dictionary.count,
            })
          }}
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
        <summary>{{ t('play.forClubs') }}</summary>
        <div class="stack">
          <ArrangementFields v-model="settings.arrangement" :player-count />
          <div>
            <button type="button" @click="isEditingTeams = true">{{ t('play.teams') }}</button>
          </div>
        </div>
      </details>
      <div class="row">
        <p class="hint grow">
          {{
            tournament.settingsFrom > 1
              ? t('play.settingsFrom', { number: tournament.settingsFrom })
              : t('play.settingsFromStart')
          }}
        </p>
        <button class="primary">{{ t('play.save') }}</button>
      </div>
    </form>
    <TeamsDialog v-if="isEditingTeams" @close="isEditingTeams = false" />
  </AppDialog>
</template>
