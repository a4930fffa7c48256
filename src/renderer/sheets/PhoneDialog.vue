<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import { say, t } from '../common/words.ts'
import { useTournament } from '../play/tournament.ts'
import { usePhoneLink, useWhoseCode, watchPhones } from './phone-link.ts'
import PhoneCode from './PhoneCode.vue'
import PhoneNames from './PhoneNames.vue'

const emit = defineEmits<{ close: [] }>()
const { tournament, game } = useTournament()
const { networks, link, switchOn, switchOff, renewCamera } = usePhoneLink()
const whose = useWhoseCode()
const forCamera = computed(() => whose.value === 'own')
const url = computed(() => (forCamera.value ? link.value?.cameraUrl : link.value?.url))
watchPhones()

const isOver = computed(() => Boolean(tournament.value?.standings.winners.length))
const network = computed(() => networks.value?.find(({ address }) => address === link.value?.address))
const hasTried = ref(false)

async function start(address?: string): Promise<void> {
  await switchOn(address)
  hasTried.value = true
}

async function stop(): Promise<void> {
  if (await switchOff()) emit('close')
}

// Opening the dialog is the switch. It also follows a laptop that joins a network, or moves to another.
watch(
  () => networks.value?.map(({ address }) => address).join(),
  (addresses) => addresses && !isOver.value && !network.value && start(),
  { immediate: true },
)

// Once it is scanned, the game master's code is off the screen before a player can scan it too.
watch(
  () => link.value?.hasCamera,
  (hasCamera, before) => forCamera.value && hasCamera && before === false && emit('close'),
)
</script>

<template>
  <AppDialog :title="t('sheets.phones')" :width="network ? '56rem' : undefined" @close="emit('close')">
    <p v-if="isOver" class="warning" role="alert">{{ t('sheets.tournamentOver') }}</p>
    <div v-else-if="link && network" class="link">
      <PhoneCode :key="url" :url />
      <div class="stack">
        <ChoiceGroup
          v-model="whose"
          :label="t('sheets.codeFor')"
          :choices="{ own: t('sheets.myPhone'), players: t('sheets.playersPhones') }"
        />
        <ol>
          <li>{{ t('sheets.joinWifi') }}</li>
          <li>{{ t('sheets.pointCamera') }}</li>
          <li v-if="!forCamera">{{ t('sheets.pickName') }}</li>
          <li v-else-if="game.readsDice">{{ t('sheets.photographBoth') }}</li>
          <li v-else>{{ t('sheets.photographSheets') }}</li>
        </ol>
        <p class="field">
          <span>{{ t('sheets.typeAddress') }}</span><code>{{ url }}</code>
        </p>
        <label v-if="networks && networks.length > 1" class="field">
          <span>{{ t('sheets.phonesNetwork') }}</span>
          <select :value="link.address" @change="start(($event.target as HTMLSelectElement).value)">
            <option v-for="{ label, address } in networks" :key="address" :value="address">
              {{ say(label) }} ({{ address }})
            </option>
          </select>
        </label>
        <p v-if="network.isPublic" class="warning">
          {{ t('sheets.publicAddress') }}
        </p>
        <p class="hint">
          {{ t('sheets.firewall') }}
        </p>
        <PhoneNames v-if="!forCamera" />
        <p v-else-if="link.hasCamera" class="row" role="status">
          <strong class="grow">{{ t('sheets.codeTaken') }}</strong>
          <button class="small" @click="renewCamera">{{ t('sheets.renewCode') }}</button>
        </p>
        <p v-else>
          <strong>{{ t('sheets.codeIsYours') }}</strong>
        </p>
        <div class="row last">
          <KeyButton press="o" @act="stop">{{ t('sheets.switchOff') }}</KeyButton>
          <span class="grow" />
          <KeyButton class="primary" press="Enter" @act="emit('close')">{{ t('sheets.leaveOn') }}</KeyButton>
        </div>
      </div>
    </div>
    <template v-else-if="networks?.length === 0">
      <p class="warning" role="alert">{{ t('sheets.noNetwork') }}</p>
      <p>{{ t('sheets.joinNetwork') }}</p>
      <div v-if="link">
        <KeyButton press="o" @act="stop">{{ t('sheets.switchOff') }}</KeyButton>
      </div>
    </template>
    <div v-else-if="hasTried" class="row">
      <p class="grow">{{ t('sheets.phonesOff') }}</p>
      <KeyButton class="primary" press="Enter" @act="start()">{{ t('sheets.switchOn') }}</KeyButton>
    </div>
    <p v-else class="hint" role="status">{{ t('sheets.switchingOn') }}</p>
  </AppDialog>
</template>

<style scoped>
.link {
  display: grid;
  grid-template-columns: 26rem minmax(0, 1fr);
  gap: 1.5rem;
}

ol {
  padding-left: 1.3em;
  font-size: 1.1rem;
  line-height: 1.6;
  list-style: decimal;
}

code {
  overflow-wrap: anywhere;
  user-select: all;
}

.last {
  margin-top: auto;
}
</style>
