<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { pickFiles } from '../common/pick-files.ts'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { photosAt } from '../play/next-move.ts'
import NextButton from '../play/NextButton.vue'
import RoundProblem from '../play/RoundProblem.vue'
import { useNextStep } from '../play/next-step.ts'
import { useEntries } from '../play/entries.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import AnswerSheetsDialog from '../reports/AnswerSheetsDialog.vue'
import SheetDialog from '../review/SheetDialog.vue'
import WebcamDialog from '../webcam/WebcamDialog.vue'
import { handInFiles, photoTypes, sending } from './hand-in.ts'
import OtherNames from './OtherNames.vue'
import SheetQuery from './SheetQuery.vue'
import PhoneButton from './PhoneButton.vue'
import { useLongKeys, usePlayerKeys } from './player-keys.ts'
import PlayerPile from './PlayerPile.vue'
import { assignSheet } from './sheet-commands.ts'
import TypeListDialog from './TypeListDialog.vue'
import UnreadUploads from './UnreadUploads.vue'
import WhoseSheet from './WhoseSheet.vue'

const { players, playerOf } = useTournament()
const { atTable } = usePlace()
const { table, seated, sheets, pending } = useTable()
const { unsureCount } = useEntries()
const screens = useScreens()
const keys = usePlayerKeys()
const typingFor = ref<Player>()
const openSheetId = ref<number>()
const dialog = ref<'webcam' | 'answer-sheets'>()

// Already answered for, so that a quick second key goes to the next sheet.
const assigning = reactive(new Set<number>())
const waiting = computed(() => (table.value ? photosAt(table.value, 'waiting') : []))
const ownerless = computed(() =>
  sheets.value.filter(({ id, playerId }) => playerId === null && !assigning.has(id)),
)
/** It comes first, since its answer may remove a sheet that has no player yet. */
const queried = computed(() => sheets.value.find(({ query }) => query))
/** A sheet is asked about only once it is read, or its own heading could take it away under the key meant for it. */
const asked = computed(() =>
  queried.value
    ? undefined
    : ownerless.value.find(({ status }) => status !== 'waiting' || table.value?.problem),
)
const namedOn = (sheet: SheetView | undefined): Player | undefined =>
  players.value.find(({ name }) => name === sheet?.heading?.name)
const proposed = computed(() => namedOn(asked.value))
const mostNamesAtOnce = 4
/** Further sheets whose name can be shown and confirmed along with that one. */
const alsoProposed = computed(() => {
  const named = ownerless.value.filter(
    (sheet) => sheet.status === 'read' && sheet.heading?.box && namedOn(sheet),
  )
  return proposed.value ? named.filter((sheet) => sheet !== asked.value).slice(0, mostNamesAtOnce - 1) : []
})
const proposedSheets = computed(() => (asked.value ? [asked.value, ...alsoProposed.value] : []))
const isJustProposed = useJustShown(() => proposedSheets.value.map(({ id }) => id).join())
const { missing, moveOn, goOn, goOnWithout } = useNextStep()
/** A player's number gives them the sheet that is asked about, or else opens their typed list. */
const typesLists = computed(() => ownerless.value.length === 0 && !queried.value)
useLongKeys(keys, (playerId) =>
  typesLists.value ? (typingFor.value = playerOf(playerId)) : assign(playerId),
)

async function assign(playerId: number, sheetId = asked.value?.id): Promise<void> {
  if (sheetId === undefined) return
  assigning.add(sheetId)
  await assignSheet(sheetId, playerId)
  assigning.delete(sheetId)
}

async function confirmNames(): Promise<void> {
  await Promise.all(proposedSheets.value.map((sheet) => assign(namedOn(sheet)!.id, sheet.id)))
  if (pending.value.length + missing.value.length === 0 && unsureCount.value > 0) await goOn()
}

async function pickPhotos(): Promise<void> {
  const files = await pickFiles(photoTypes)
  await handInFiles((await screens.value.takeDiceFrom?.(files)) ?? files)
}

const cancel = (): unknown => command(() => api.tables[':id'].cancel.$post(atTable.value))
</script>

<template>
  <main class="screen stack">
    <h1 class="unseen">{{ t('sheets.heading') }}</h1>
    <RoundProblem />
    <section class="drop row" :aria-label="t('sheets.ways')">
      <p class="grow">
        <strong>{{ t('sheets.dropAnywhere') }}</strong>
        <br />
        <span class="hint">{{ t('sheets.nameFindsPlayer') }}</span>
      </p>
      <button class="quiet" @click="dialog = 'answer-sheets'">{{ t('sheets.answerSheets') }}</button>
      <PhoneButton />
      <KeyButton press="w" @act="dialog = 'webcam'">{{ t('sheets.webcam') }}</KeyButton>
      <KeyButton press="p" @act="pickPhotos">{{ t('sheets.pickPhotos') }}</KeyButton>
    </section>
    <SheetQuery v-if="queried?.query" :key="queried.id" :sheet="queried" :query="queried.query" />
    <WhoseSheet
      v-if="asked"
      :sheet="asked"
      :behind="ownerless.length - 1"
      :proposed-id="proposed?.id"
      @assign="assign"
    />
    <OtherNames v-if="alsoProposed.length > 0" :sheets="alsoProposed" />
    <UnreadUploads />
    <div class="piles">
      <PlayerPile
        v-for="player in seated"
        :key="player.id"
        :player
        :type-key="typesLists ? keys.get(player.id) : undefined"
        @type="typingFor = player"
        @open="openSheetId = $event"
      />
    </div>
  </main>
  <NextBar>
    <template v-if="sending > 0 || (waiting.length > 0 && !table?.problem)">
      <progress
        :value="sheets.filter(({ status }) => status !== 'waiting').length"
        :max="sheets.length + (table?.uploads.length ?? 0) + sending"
        :aria-label="t('sheets.sheetsRead')"
      />
      <span role="status">{{ t('sheets.readingSheets', { count: waiting.length + sending }) }}</span>
      <button class="small" @click="cancel">{{ t('sheets.cancel') }}</button>
    </template>
    <span v-else-if="missing.length > 0 && !asked" class="hint">
      {{
        missing.length > 6
          ? t('sheets.playersToCome', { count: missing.length })
          : t('sheets.toCome', { names: missing.map(({ name }) => name) })
      }}
    </span>
    <template #next>
      <KeyButton
        v-if="proposed"
        class="primary"
        press="Enter"
        :disabled="isJustProposed"
        @act="confirmNames"
        >{{
          t('sheets.confirmNames', { names: proposedSheets.map((sheet) => sheet.heading?.name ?? '') })
        }}</KeyButton
      >
      <template v-else>
        <KeyButton
          v-if="moveOn('sheets')?.kind === 'hand-in' && sheets.length + pending.length > 0 && sending === 0"
          press="g"
          @act="goOnWithout"
          >{{ t('sheets.goOnWithout') }}</KeyButton
        >
        <NextButton step="sheets" :disabled="sending > 0" @hand-in="pickPhotos" />
      </template>
    </template>
  </NextBar>
  <TypeListDialog v-if="typingFor" :player="typingFor" @close="typingFor = undefined" />
  <WebcamDialog v-if="dialog === 'webcam'" @close="dialog = undefined" />
  <AnswerSheetsDialog v-if="dialog === 'answer-sheets'" @close="dialog = undefined" />
  <SheetDialog v-if="openSheetId" :sheet-id="openSheetId" @close="openSheetId = undefined" />
</template>

<style scoped>
.drop {
  padding: 0.6rem 1.25rem;
  border: 2px dashed var(--edge);
  border-radius: var(--radius);
}

.piles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(17.5rem, 1fr));
  gap: 0.9rem;
}
</style>
