<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CameraView } from '../../../main/referee/phones/master/master-view.ts'
import { say, t } from '../../common/words.ts'
import { asTyped } from '../as-typed.ts'
import { isOnItsWay, outbox, send } from '../outbox.ts'
import ShutterButton from '../ShutterButton.vue'
import { give, isBusy } from './orders.ts'

/** The ways to give a table its dice apart from the sheets: by a photo, typed, or rolled by the app. */
const props = defineProps<{ view: CameraView }>()

/** Dice that are on their way count as set, so that the next table's need not wait for them. */
const unready = computed(() =>
  props.view.tables.filter(
    ({ id, problem }) =>
      problem && ![...outbox].some((parcel) => isOnItsWay(parcel) && parcel.subject.tableId === id),
  ),
)
const chosenId = ref<number>()
/** The game master walks from table to table, so the next to offer is the one after the last. */
const lastNumber = ref(0)
const table = computed(
  () =>
    props.view.tables.find(({ id }) => id === chosenId.value) ??
    unready.value.find(({ number }) => number > lastNumber.value) ??
    unready.value[0] ??
    props.view.tables[0]!,
)

function sendDice(photo: File): void {
  send(photo, { tableId: table.value.id })
  lastNumber.value = table.value.number
  chosenId.value = undefined
}

const typed = ref('')

/** Null has the app roll. */
async function enter(text: string | null): Promise<void> {
  const { id: tableId, hasDice } = table.value
  await give(
    hasDice
      ? { kind: 'key', tableId, key: text === null ? null : Number(text) }
      : { kind: 'dice', tableId, text },
  )
  if (table.value.id !== tableId || table.value.hasDice !== hasDice) typed.value = ''
}
</script>

<template>
  <div class="stack">
    <label v-if="view.isRoom" class="field">
      <span>{{ t('phone.tableOfDice') }}</span>
      <select :value="table.id" @change="chosenId = Number(($event.target as HTMLSelectElement).value)">
        <option v-for="{ id, number, hasDice } in view.tables" :key="id" :value="id">
          {{ t(hasDice ? 'phone.tableWithDice' : 'phone.table', { number }) }}
        </option>
      </select>
    </label>
    <p v-if="!table.problem" role="status">{{ t('phone.diceAreSet') }}</p>
    <p v-else-if="table.hasDice" role="status">{{ say(table.problem) }}</p>
    <ShutterButton v-if="view.readsDice" @take="sendDice">{{
      t(table.hasDice ? 'phone.retakeDice' : 'phone.photographDice')
    }}</ShutterButton>
    <form v-if="table.problem" @submit.prevent="enter(typed)">
      <fieldset class="row" :disabled="isBusy">
        <input
          v-model="typed"
          v-bind="asTyped"
          class="grow"
          :inputmode="view.entry === 'sum' ? 'numeric' : 'text'"
          :pattern="table.hasDice ? '[0-9]+' : undefined"
          :aria-label="t(table.hasDice ? 'phone.theKey' : 'phone.diceByRows')"
          :placeholder="t(table.hasDice ? 'phone.theKey' : 'phone.diceByRows')"
          required
        />
        <button>{{ t('phone.send') }}</button>
        <button type="button" class="quiet roll" @click="enter(null)">{{ t('phone.letLaptopRoll') }}</button>
      </fieldset>
    </form>
  </div>
</template>

<style scoped>
.roll {
  flex-basis: 100%;
  color: var(--accent);
}
</style>
