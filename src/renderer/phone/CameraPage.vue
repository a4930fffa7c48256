<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CameraView } from '../../main/referee/phones/phone-view.ts'
import { message } from '../../shared/messages/message.ts'
import RichSentence from '../common/RichSentence.vue'
import { say, t } from '../common/words.ts'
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
    <h1>{{ say(view.roundName) }}</h1>
    <p v-if="!table">{{ t('phone.roundIsClosed') }}</p>
    <template v-else>
      <template v-if="view.readsDice">
        <label v-if="view.isRoom" class="field">
          <span>{{ t('phone.tableOfDice') }}</span>
          <select :value="table.id" @change="chosenId = Number(($event.target as HTMLSelectElement).value)">
            <option v-for="{ id, number, hasDice } in view.tables" :key="id" :value="id">
              {{ t(hasDice ? 'phone.tableWithDice' : 'phone.table', { number }) }}
            </option>
          </select>
        </label>
        <ShutterButton v-if="areDiceNext" class="primary large" @take="sendDice">{{
          t('phone.photographDice')
        }}</ShutterButton>
        <div v-else class="row">
          <p class="grow" role="status">
            <template v-if="doubtfulDice > 0">{{
              t('phone.diceNeedLook', { count: doubtfulDice })
            }}</template>
            <template v-else-if="view.tables.every(({ hasDice }) => hasDice)">{{
              t('phone.diceAreSet')
            }}</template>
          </p>
          <ShutterButton @take="sendDice">{{ t('phone.retakeDice') }}</ShutterButton>
        </div>
      </template>
      <ShutterButton class="large" :class="{ primary: !areDiceNext }" @take="send">{{
        t('phone.photographSheets')
      }}</ShutterButton>
      <p class="hint">
        {{ t(areDiceNext ? 'phone.howToPhotographDice' : 'phone.howToPhotographSheets') }}
      </p>
      <ShutterButton from-gallery multiple @take="send">{{ t('phone.pickPhotos') }}</ShutterButton>
    </template>
  </section>
  <section v-if="table || outbox.size > 0" class="paper stack">
    <div role="status" :aria-label="t('phone.stillMissing')">
      <h2 v-if="missingCount === 0">{{ t('phone.everySheetIsIn') }}</h2>
      <!-- Many names would push the photos off the screen. -->
      <details v-else :open="missingCount <= mostNamesShown">
        <summary>{{ t('phone.stillToCome', { count: missingCount }) }}</summary>
        <p v-for="{ id, number, missingIds } in missing" :key="id">
          <RichSentence
            v-if="view.isRoom"
            :of="message('phone.missingAtTable', { table: '', names: namesOf(missingIds) })"
          >
            <template #table
              ><strong>{{ t('phone.table', { number }) }}</strong></template
            >
          </RichSentence>
          <template v-else>{{ t('phone.names', { names: namesOf(missingIds) }) }}</template>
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
