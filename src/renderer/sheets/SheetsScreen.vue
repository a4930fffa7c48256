<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'
import { photosAt } from '../play/next-move.ts'
import { useNextStep } from '../play/next-step.ts'
import NextButton from '../play/NextButton.vue'
import { usePlace } from '../play/place.ts'
import RoundProblem from '../play/RoundProblem.vue'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import SheetDialog from '../review/SheetDialog.vue'
import WebcamDialog from '../webcam/WebcamDialog.vue'
import { pickPhotos, sending } from './hand-in.ts'
import OtherWays from './OtherWays.vue'
import { useLongKeys, usePlayerKeys } from './player-keys.ts'
import PlayerPile from './PlayerPile.vue'
import ProposedOwners from './ProposedOwners.vue'
import { assignSheet, assignSheets } from './sheet-commands.ts'
import SheetQuery from './SheetQuery.vue'
import TakePhoto from './TakePhoto.vue'
import TypeListDialog from './TypeListDialog.vue'
import UnreadUploads from './UnreadUploads.vue'
import WhoseSheet from './WhoseSheet.vue'

const mostProposedAtOnce = 6
/** With more players, reading takes long enough for sheets to be assigned meanwhile. */
const mostAtFamilyTable = 8

const { game, playerOf } = useTournament()
const { atTable } = usePlace()
const { table, seated, sheets } = useTable()
const { missing, moveOn, goOnWithout } = useNextStep()
const typingFor = ref<Player>()
const openSheetId = ref<number>()
const isFilming = ref(false)

const isEmpty = computed(() => sheets.value.length + (table.value?.uploads.length ?? 0) + sending.value === 0)
const isUnpacking = computed(
  () => sending.value > 0 || table.value?.uploads.some(({ status }) => status === 'waiting'),
)
const waiting = computed(() => (table.value && !table.value.problem ? photosAt(table.value, 'waiting') : []))
const isReading = computed(() => isUnpacking.value || waiting.value.length > 0)
/** Until there is a photo, dice that it will give are not missing. */
const showsProblem = computed(() => !isUnpacking.value && (!game.value.readsDice || sheets.value.length > 0))

// Already answered for, so that a quick second key goes to the next sheet.
const assigning = reactive(new Set<number>())
const ownerless = computed(() =>
  sheets.value.filter(({ id, playerId }) => playerId === null && !assigning.has(id)),
)
/** It comes first, since its answer may remove a sheet that has no player yet. */
const queried = computed(() => sheets.value.find(({ query }) => query))
/** The sheets still to be read may say whose the others are. */
const toAsk = computed(() =>
  queried.value || (isReading.value && seated.value.length <= mostAtFamilyTable)
    ? []
    : ownerless.value.filter(({ status }) => status === 'read'),
)
const proposed = computed(() => toAsk.value.filter(({ proposal }) => proposal).slice(0, mostProposedAtOnce))
const proposals = computed(() =>
  proposed.value.flatMap(({ id, proposal }) =>
    proposal ? { sheetId: id, playerId: proposal.playerId } : [],
  ),
)
const isJustProposed = useJustShown(() => JSON.stringify(proposals.value))
const isAsking = computed(() => Boolean(queried.value) || toAsk.value.length > 0)

useLongKeys(usePlayerKeys(), (playerId) => {
  if (!isAsking.value) typingFor.value = playerOf(playerId)
  else if (proposed.value.length === 0) void assign(playerId)
})

async function assign(playerId: number): Promise<void> {
  const [sheet] = toAsk.value
  if (!sheet) return
  assigning.add(sheet.id)
  await assignSheet(sheet.id, playerId)
  assigning.delete(sheet.id)
}

const cancel = (): unknown => command(() => api.tables[':id'].cancel.$post(atTable.value))
</script>

<template>
  <main class="screen stack">
    <RoundProblem v-if="showsProblem" />
    <TakePhoto v-if="isEmpty" @webcam="isFilming = true" />
    <SheetQuery v-else-if="queried?.query" :key="queried.id" :sheet="queried" :query="queried.query" />
    <ProposedOwners v-else-if="proposed.length > 0" :sheets="proposed" />
    <WhoseSheet v-else-if="toAsk[0]" :sheet="toAsk[0]" :behind="toAsk.length - 1" @assign="assign" />
    <template v-else>
      <h1>{{ isReading ? t('sheets.reading') : t('sheets.theSheets') }}</h1>
      <UnreadUploads />
      <div class="piles" :class="{ many: seated.length > 5 }" :style="{ '--piles': seated.length }">
        <PlayerPile
          v-for="player in seated"
          :key="player.id"
          :player
          :keeps-room="isReading && seated.length <= 5"
          @open="openSheetId = $event"
        />
      </div>
      <PlayerPile v-if="ownerless.length > 0" class="ownerless" @open="openSheetId = $event" />
    </template>
  </main>
  <NextBar>
    <OtherWays :types-by-key="!isAsking" @webcam="isFilming = true" @type="typingFor = $event" />
    <template v-if="isReading">
      <progress
        :value="sheets.filter(({ status }) => status !== 'waiting').length"
        :max="sheets.length + (table?.uploads.length ?? 0) + sending"
        :aria-label="t('sheets.sheetsRead')"
      />
      <span v-if="isUnpacking" role="status">{{ t('board.readingPhoto') }}</span>
      <span v-else role="status">{{ t('sheets.readingSheets', { count: waiting.length }) }}</span>
      <button class="small" @click="cancel">{{ t('sheets.cancel') }}</button>
    </template>
    <span v-else-if="missing.length > 0 && !isEmpty && ownerless.length === 0" class="hint">
      {{
        missing.length > 6
          ? t('sheets.playersToCome', { count: missing.length })
          : t('sheets.toCome', { names: missing.map(({ name }) => name) })
      }}
    </span>
    <template #next>
      <KeyButton
        v-if="proposals.length > 0"
        class="primary"
        press="Enter"
        :disabled="isJustProposed"
        @act="assignSheets(proposals)"
        >{{ t('sheets.confirmOwners', { count: proposals.length }) }}</KeyButton
      >
      <template v-else>
        <KeyButton
          v-if="moveOn('sheets')?.kind === 'hand-in' && !isEmpty && !isReading"
          press="g"
          @act="goOnWithout"
          >{{ t('sheets.goOnWithout') }}</KeyButton
        >
        <NextButton step="sheets" :disabled="sending > 0" @hand-in="pickPhotos()" />
      </template>
    </template>
  </NextBar>
  <TypeListDialog v-if="typingFor" :player="typingFor" @close="typingFor = undefined" />
  <WebcamDialog v-if="isFilming" @close="isFilming = false" />
  <SheetDialog v-if="openSheetId" :sheet-id="openSheetId" @close="openSheetId = undefined" />
</template>

<style scoped>
.piles {
  --sheet-height: min(15rem, 36vh);
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  gap: 0.9rem;
  max-width: calc(var(--piles) * 22rem);
}

.many {
  --sheet-height: 5rem;
}

/* In a row of their own, so that the players' piles keep their places as the sheets come. */
.ownerless {
  --sheet-height: 4rem;
  --sheet-width: 7rem;
}
</style>
