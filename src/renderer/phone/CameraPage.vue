<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CameraView } from '../../main/referee/phones/phone-view.ts'
import { counted, listOf, plural } from '../../shared/wording.ts'
import { namesOf } from './laptop.ts'
import { isOnItsWay, outbox, send } from './outbox.ts'
import PhoneStandings from './PhoneStandings.vue'
import ShotList from './ShotList.vue'
import ShutterButton from './ShutterButton.vue'

const props = defineProps<{ view: CameraView }>()

/** Dice that are on their way count as set, so that the next table's need not wait for them. */
const withoutDice = computed(() =>
  props.view.tables.filter(
    ({ id, hasDice }) =>
      props.view.readsDice &&
      !hasDice &&
      ![...outbox].some((parcel) => isOnItsWay(parcel) && parcel.subject.tableId === id),
  ),
)
const chosenId = ref<number>()
/** The game master walks from table to table, so the next to offer is the one after the last. */
const lastNumber = ref(0)
const table = computed(
  () =>
    props.view.tables.find(({ id }) => id === chosenId.value) ??
    withoutDice.value.find(({ number }) => number > lastNumber.value) ??
    withoutDice.value[0] ??
    props.view.tables[0],
)
const areDiceNext = computed(() => withoutDice.value.length > 0)
const doubtfulDice = computed(() => props.view.tables.reduce((sum, one) => sum + one.doubtfulDice, 0))
const missing = computed(() => props.view.tables.filter(({ missingIds }) => missingIds.length > 0))
const missingCount = computed(() => missing.value.flatMap(({ missingIds }) => missingIds).length)
const mostNamesShown = 12

watch(
  () => props.view.round,
  () => (lastNumber.value = 0),
)

function sendDice(photo: File): void {
  const { id, number = 0 } = table.value ?? {}
  send(photo, { tableId: id })
  lastNumber.value = number
  chosenId.value = undefined
}
</script>

<template>
  <section v-if="view.standings.winners.length === 0" class="paper stack">
    <h1>{{ view.roundName }}</h1>
    <p v-if="!table">It is closed. Keep this page open for the next one.</p>
    <template v-else>
      <template v-if="view.readsDice">
        <label v-if="view.isRoom" class="field">
          <span>The table whose dice you photograph</span>
          <select :value="table.id" @change="chosenId = Number(($event.target as HTMLSelectElement).value)">
            <option v-for="{ id, number, hasDice } in view.tables" :key="id" :value="id">
              Table {{ number }}{{ hasDice ? ' (has its dice)' : '' }}
            </option>
          </select>
        </label>
        <ShutterButton v-if="areDiceNext" class="primary large" @take="sendDice"
          >Photograph the dice</ShutterButton
        >
        <div v-else class="row">
          <p class="grow" role="status">
            <template v-if="doubtfulDice > 0"
              >{{ counted(doubtfulDice, 'die', 'dice') }} {{ plural(doubtfulDice, 'needs', 'need') }} a look
              on the laptop.</template
            >
            <template v-else-if="view.tables.every(({ hasDice }) => hasDice)">The dice are set.</template>
          </p>
          <ShutterButton @take="sendDice">Retake the dice</ShutterButton>
        </div>
      </template>
      <ShutterButton class="large" :class="{ primary: !areDiceNext }" @take="send"
        >Photograph sheets</ShutterButton
      >
      <p class="hint">
        {{
          areDiceNext
            ? 'Take the lid off, and have every die in the picture.'
            : 'One sheet or several, apart from each other, with a name at the top of each.'
        }}
      </p>
      <ShutterButton from-gallery multiple @take="send">Pick photos already taken</ShutterButton>
    </template>
  </section>
  <section v-if="table || outbox.size > 0" class="paper stack">
    <div role="status" aria-label="Still missing">
      <h2 v-if="missingCount === 0">Every sheet is in</h2>
      <!-- Many names would push the photos off the screen. -->
      <details v-else :open="missingCount <= mostNamesShown">
        <summary>Still to come: {{ counted(missingCount, 'player') }}</summary>
        <p v-for="{ id, number, missingIds } in missing" :key="id">
          <strong v-if="view.isRoom">Table {{ number }}: </strong>{{ listOf(namesOf(missingIds)) }}
        </p>
      </details>
    </div>
    <ShotList :shots="view.shots" />
  </section>
  <PhoneStandings :view />
</template>

<style scoped>
summary {
  font: 1.5rem var(--hand);
}
</style>
