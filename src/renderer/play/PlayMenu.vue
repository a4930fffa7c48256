<script setup lang="ts">
import { computed, ref } from 'vue'
import RoundRulesDialog from '../board/RoundRulesDialog.vue'
import BrandName from '../common/BrandName.vue'
import KeyButton from '../common/KeyButton.vue'
import PopMenu from '../common/PopMenu.vue'
import { switchTheme } from '../common/theme.ts'
import { t } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import PrepareDialog from '../prepare/PrepareDialog.vue'
import AnswerSheetsDialog from '../reports/AnswerSheetsDialog.vue'
import CheckEverything from '../review/CheckEverything.vue'
import { useLookup } from '../words/lookup.ts'
import PrintDialog from '../worksheets/PrintDialog.vue'
import HistoryDialog from './HistoryDialog.vue'
import { usePlace } from './place.ts'
import PlayersDialog from './PlayersDialog.vue'
import { useRound } from './round.ts'
import RulingsDialog from './RulingsDialog.vue'
import SettingsDialog from './SettingsDialog.vue'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'
import { cancelRound, seatFinalAgain } from './unplayed-round.ts'

/** All that a round can do without. */
const { tournament } = useTournament()
const { hasTables, goTo } = usePlace()
const { round, room } = useRound()
const { table, sheets } = useTable()
const lookup = useLookup()
const dialog = ref<
  'players' | 'settings' | 'rules' | 'answer-sheets' | 'prepare' | 'worksheets' | 'rulings' | 'history'
>()
const close = (): void => (dialog.value = undefined)
const isToPrepare = computed(() => {
  const { game, timer } = round.value!
  return timer.state === 'ready' && sheets.value.length === 0 && !screensOf(game).hasOwnKeys(game)
})

// By name, so that a second press reuses the window.
const openBigScreen = (): void =>
  window.open(`#/screen/${tournament.value?.id}`, 'screen', 'popup,width=1280,height=720')?.focus()
</script>

<template>
  <PopMenu class="menu" :label="t('play.menu')">
    <template #face>
      <svg viewBox="0 0 16 16" width="18" aria-hidden="true">
        <path d="M1.5 3.5h13M1.5 8h13M1.5 12.5h13" />
      </svg>
      <BrandName />
    </template>
    <RouterLink to="/">{{ t('window.allTournaments') }}</RouterLink>
    <RouterLink v-if="round?.isWorksheet" to="/worksheets">{{ t('prepare.worksheets') }}</RouterLink>
    <template v-if="tournament">
      <hr />
      <button @click="dialog = 'players'">{{ t('play.players') }}</button>
      <button @click="dialog = 'settings'">{{ t('play.settings') }}</button>
      <button @click="dialog = 'rules'">{{ t('board.roundRules') }}</button>
      <button @click="dialog = 'answer-sheets'">{{ t('sheets.answerSheets') }}</button>
      <template v-if="tournament.groupId && round">
        <button v-if="isToPrepare" @click="dialog = 'prepare'">{{ t('prepare.prepareDice') }}</button>
        <button v-if="table?.setup" @click="dialog = 'worksheets'">{{ t('prepare.printRound') }}</button>
      </template>
      <button :title="t('play.bigScreenHint')" @click="openBigScreen">{{ t('play.bigScreen') }}</button>
      <hr />
      <button @click="dialog = 'history'">{{ t('play.history') }}</button>
      <button @click="dialog = 'rulings'">{{ t('play.rulings') }}</button>
      <template v-if="$route.params.tableId || !hasTables">
        <CheckEverything @chosen="$event && goTo('review')" />
        <button v-if="table?.reveal === 'waiting' && sheets.length > 0" @click="goTo('strikeout')">
          {{ t('play.listsSoFar') }}
        </button>
      </template>
      <template v-if="round && room?.canCancel">
        <button v-if="round.isFinal" @click="seatFinalAgain">{{ t('play.seatFinalAgain') }}</button>
        <button @click="cancelRound">
          {{ round.isFinal ? t('play.cancelFinal') : t('play.cancelRound', { number: round.number }) }}
        </button>
      </template>
    </template>
    <hr />
    <KeyButton press="Mod+k" @act="lookup.isOpen = true">{{ t('window.lookUp') }}</KeyButton>
    <button @click="switchTheme">{{ t('window.theme') }}</button>
  </PopMenu>
  <Teleport v-if="tournament" to="body">
    <PlayersDialog v-if="dialog === 'players'" @close="close" />
    <SettingsDialog v-if="dialog === 'settings'" :tournament @close="close" />
    <RoundRulesDialog v-if="dialog === 'rules'" @close="close" />
    <AnswerSheetsDialog v-if="dialog === 'answer-sheets'" @close="close" />
    <PrepareDialog v-if="dialog === 'prepare'" @close="close" />
    <PrintDialog
      v-if="dialog === 'worksheets' && round"
      :round-id="round.id"
      :title="tournament.name"
      :has-words="round.rules.targetWords.length > 0"
      @close="close"
    />
    <HistoryDialog v-if="dialog === 'history'" :tournament-id="tournament.id" @close="close" />
    <RulingsDialog v-if="dialog === 'rulings'" @close="close" />
  </Teleport>
</template>

<style scoped>
.menu {
  margin-inline: -0.5rem 0.8rem;
}

svg {
  stroke: currentColor;
  stroke-width: 1.7;
  stroke-linecap: round;
}
</style>
