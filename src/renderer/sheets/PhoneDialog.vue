<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import KeyButton from '../common/KeyButton.vue'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'
import { useCode, usePhoneLink, watchPhones } from './phone-link.ts'
import PhoneNames from './PhoneNames.vue'

const props = defineProps<{ forCamera?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const play = usePlay()
const { networks, link, switchOn, switchOff, renewCamera } = usePhoneLink()
const url = computed(() => (props.forCamera ? link.value?.cameraUrl : link.value?.url))
const code = useCode(() => url.value)
watchPhones()

const isOver = computed(() => Boolean(play.tournament?.standings.winners.length))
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
)

// Once it is scanned, the game master's code is off the screen before a player can scan it too.
watch(
  () => link.value?.hasCamera,
  (hasCamera, before) => props.forCamera && hasCamera && before === false && emit('close'),
)
</script>

<template>
  <AppDialog
    :title="forCamera ? 'Your phone as the camera' : 'Players’ phones'"
    :width="network ? '56rem' : undefined"
    @close="emit('close')"
  >
    <p v-if="isOver" class="warning" role="alert">This tournament is over, so phones can hand in no more.</p>
    <div v-else-if="link && network" class="link">
      <div class="code"><img v-if="code" :src="code" alt="A QR code of the address" /></div>
      <div class="stack">
        <ol>
          <li>Join the same Wi-Fi as this laptop.</li>
          <li>Point your phone’s camera at the code.</li>
          <li v-if="!forCamera">Pick your name and photograph your sheet.</li>
          <li v-else-if="play.game.readsDice">Photograph the dice, and later the sheets.</li>
          <li v-else>Photograph the sheets.</li>
        </ol>
        <p class="field">
          <span>Or type the address</span><code>{{ url }}</code>
        </p>
        <label v-if="networks && networks.length > 1" class="field">
          <span>The network that the phones are on</span>
          <select :value="link.address" @change="start(($event.target as HTMLSelectElement).value)">
            <option v-for="{ label, address } in networks" :key="address" :value="address">
              {{ say(label) }} ({{ address }})
            </option>
          </select>
        </label>
        <p v-if="network.isPublic" class="warning">
          This address may be reachable from the internet. Switch off when the sheets are in.
        </p>
        <p class="hint">
          If the page does not open, let Strikeout through the laptop’s firewall. Guest Wi-Fi often keeps
          devices apart; a phone’s hotspot does not.
        </p>
        <PhoneNames v-if="!forCamera" />
        <p v-else-if="link.hasCamera" class="row" role="status">
          <strong class="grow">A phone has this code.</strong>
          <button class="small" @click="renewCamera">End it, and make a new one</button>
        </p>
        <p v-else><strong>This code is for you alone:</strong> it can change the dice.</p>
        <div class="row last">
          <KeyButton press="o" @act="stop">Switch off</KeyButton>
          <span class="grow" />
          <KeyButton class="primary" press="Enter" @act="emit('close')">Leave it on</KeyButton>
        </div>
      </div>
    </div>
    <template v-else-if="networks?.length === 0">
      <p class="warning" role="alert">This laptop is not on a network, so phones cannot reach it.</p>
      <p>Join the players’ Wi-Fi or a phone’s hotspot, and the code appears here. It needs no internet.</p>
      <div v-if="link"><KeyButton press="o" @act="stop">Switch off</KeyButton></div>
    </template>
    <div v-else-if="hasTried" class="row">
      <p class="grow">Phones are off.</p>
      <KeyButton class="primary" press="Enter" @act="start()">Switch on</KeyButton>
    </div>
    <p v-else class="hint" role="status">Switching on…</p>
  </AppDialog>
</template>

<style scoped>
.link {
  display: grid;
  grid-template-columns: 26rem minmax(0, 1fr);
  gap: 1.5rem;
}

.code {
  align-self: start;
  aspect-ratio: 1;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  /* Cameras need dark on light in either theme. */
  background: #fff;
}

img {
  display: block;
  width: 100%;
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
