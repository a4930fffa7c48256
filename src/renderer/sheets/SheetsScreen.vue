<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { counted, listOf } from '../../shared/wording.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { pickFiles } from '../common/pick-files.ts'
import type { Player } from '../common/players.ts'
import { say } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import RoundProblem from '../play/RoundProblem.vue'
import { useNextStep } from '../play/next-step.ts'
import { usePlay } from '../play/play.ts'
import AnswerSheetsDialog from '../reports/AnswerSheetsDialog.vue'
import SheetDialog from '../review/SheetDialog.vue'
import WebcamDialog from '../webcam/WebcamDialog.vue'
import { handInFiles, photoTypes, sending } from './hand-in.ts'
import OtherNames from './OtherNames.vue'
import SheetQuery from './SheetQuery.vue'
import PhoneButton from './PhoneButton.vue'
import { usePlayerKeys } from './player-keys.ts'
import PlayerPile from './PlayerPile.vue'
import { assignSheet } from './sheet-commands.ts'
import TypeListDialog from './TypeListDialog.vue'
import WhoseSheet from './WhoseSheet.vue'

const play = usePlay()
const screens = useScreens()
const keys = usePlayerKeys()
const typingFor = ref<Player>()
const openSheetId = ref<number>()
const dialog = ref<'webcam' | 'answer-sheets'>()

// Already answered for, so that a quick second key goes to the next sheet.
const assigning = reactive(new Set<number>())
const waiting = computed(() => play.sheets.filter(({ status }) => status === 'waiting'))
const ownerless = computed(() =>
  play.sheets.filter(({ id, playerId }) => playerId === null && !assigning.has(id)),
)
/** It comes first, since its answer may remove a sheet that has no player yet. */
const queried = computed(() => play.sheets.find(({ query }) => query))
/** A sheet is asked about only once it is read, or its own heading could take it away under the key meant for it. */
const asked = computed(() =>
  queried.value
    ? undefined
    : ownerless.value.find(({ status }) => status !== 'waiting' || play.table?.problem),
)
const namedOn = (sheet: SheetView | undefined): Player | undefined =>
  play.players.find(({ name }) => name === sheet?.heading?.name)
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
const nextStep = useNextStep()
const missing = computed(() => nextStep.missing)
const isBusy = computed(() => queried.value !== undefined || ownerless.value.length > 0 || sending.value > 0)

async function assign(playerId: number, sheetId = asked.value?.id): Promise<void> {
  if (sheetId === undefined) return
  assigning.add(sheetId)
  await assignSheet(sheetId, playerId)
  assigning.delete(sheetId)
}

async function confirmNames(): Promise<void> {
  await Promise.all(proposedSheets.value.map((sheet) => assign(namedOn(sheet)!.id, sheet.id)))
  if (play.pending.length + missing.value.length === 0 && play.unsureCount > 0) await nextStep.go()
}

async function pickPhotos(): Promise<void> {
  const files = await pickFiles(photoTypes)
  await handInFiles((await screens.value.takeDiceFrom?.(files)) ?? files)
}

const cancel = (): unknown => command(() => api.tables[':id'].cancel.$post(play.atTable))

/** A sheet that could not be read need not hold up the round, which can be closed over it. */
const isHeld = computed(() => nextStep.unfinished?.step === 'sheets')
const next = (): unknown => (isHeld.value ? play.go('strikeout') : nextStep.go())
</script>

<template>
  <main class="screen stack">
    <h1 class="unseen">Hand in sheets</h1>
    <RoundProblem />
    <section class="drop row" aria-label="Ways to hand in">
      <p class="grow">
        <strong>Drop or paste photos anywhere.</strong>
        <br />
        <span class="hint">A name at the top of a sheet finds its player.</span>
      </p>
      <button class="quiet" @click="dialog = 'answer-sheets'">Answer sheets…</button>
      <PhoneButton />
      <KeyButton press="w" @act="dialog = 'webcam'">Webcam</KeyButton>
      <KeyButton press="p" @act="pickPhotos">Pick photos</KeyButton>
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
    <div class="piles">
      <PlayerPile
        v-for="player in play.seated"
        :key="player.id"
        :player
        :type-key="ownerless.length > 0 || queried ? undefined : keys.get(player.id)"
        @type="typingFor = player"
        @open="openSheetId = $event"
      />
    </div>
  </main>
  <NextBar>
    <template v-if="sending > 0 || (waiting.length > 0 && !play.table?.problem)">
      <progress
        :value="play.sheets.length - waiting.length"
        :max="play.sheets.length + sending"
        aria-label="Sheets read"
      />
      <span role="status">Reading {{ counted(waiting.length + sending, 'sheet') }}…</span>
      <button class="small" @click="cancel">Cancel</button>
    </template>
    <span v-else-if="missing.length > 0 && !asked" class="hint">
      Still to come:
      {{ missing.length > 6 ? counted(missing.length, 'player') : listOf(missing.map(({ name }) => name)) }}
    </span>
    <template #next>
      <KeyButton v-if="proposed" class="primary" press="Enter" :disabled="isJustProposed" @act="confirmNames"
        >Yes, {{ listOf(proposedSheets.map((sheet) => sheet.heading?.name ?? '')) }}</KeyButton
      >
      <template v-else-if="nextStep.awaitsSheets && !isBusy">
        <KeyButton v-if="play.sheets.length > 0" press="g" @act="nextStep.goOnWithout"
          >Go on without them</KeyButton
        >
        <KeyButton class="primary" press="Enter" @act="pickPhotos">Hand in photos</KeyButton>
      </template>
      <KeyButton v-else class="primary" press="Enter" :disabled="isBusy" @act="next">{{
        isHeld ? say(play.game.terms.reckon) : nextStep.label
      }}</KeyButton>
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
