<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { PhoneView } from '../../main/referee/phones/phones.ts'
import { phoneLimits, phonePhotoTooLarge } from '../../shared/phone.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { sendPhoto } from './laptop.ts'

const props = defineProps<{ me: Player; round: PhoneView['round'] }>()
defineEmits<{ leave: [] }>()

const photos = computed(() => props.round.photos.filter(({ playerId }) => playerId === props.me.id))
const isIn = computed(() => photos.value.some(({ status }) => status !== 'failed'))
/** How much of the photo has gone, while one is on its way. */
const sent = ref<number>()
const failure = shallowRef<{ why: string; retry?: () => unknown }>()

const statuses = {
  waiting: 'Arrived. Waiting to be read…',
  read: 'Arrived and read.',
  failed: 'Arrived, but could not be read. Take it again, closer and in good light.',
  cancelled: 'Arrived. The game master has put off reading it.',
}

/** A second try is for the round of the first, even if another has begun. */
async function send(photo: File, round = props.round.number): Promise<void> {
  if (photo.size > phoneLimits.photoBytes) return void (failure.value = { why: phonePhotoTooLarge })
  failure.value = undefined
  sent.value = 0
  const sheet = { round, playerId: props.me.id }
  const { problem, isFinal } = await sendPhoto(photo, sheet, (share) => (sent.value = share))
  sent.value = undefined
  if (problem) failure.value = { why: problem, retry: isFinal ? undefined : () => send(photo, round) }
}

function take({ target }: Event): void {
  const input = target as HTMLInputElement
  const photo = input.files?.[0]
  if (photo) void send(photo)
  // Or the same file could not be picked twice.
  input.value = ''
}
</script>

<template>
  <section class="paper stack" :style="me.colour">
    <div class="row">
      <h1 class="grow"><PlayerChip :player="me" /></h1>
      <button class="quiet" :disabled="sent !== undefined" @click="$emit('leave')">Not you?</button>
    </div>
    <ul class="stack" aria-label="Your photos" aria-live="polite">
      <li v-for="({ id, status }, index) in photos" :key="id" :class="status">
        <span class="mark" aria-hidden="true">{{ status === 'failed' ? '✕' : '✓' }}</span>
        <p>
          <strong>Round {{ round.number }}, photo {{ index + 1 }}</strong
          ><br />{{ statuses[status] }}
        </p>
      </li>
    </ul>
    <div v-if="failure" class="warning stack" role="alert">
      <p><strong>Not handed in.</strong> {{ failure.why }}</p>
      <button v-if="failure.retry" @click="failure.retry()">Send it again</button>
    </div>
    <p v-if="!round.isOpen">Round {{ round.number }} is closed. Keep this page open for the next one.</p>
    <p v-else-if="!round.playerIds.includes(me.id)">You are sitting out round {{ round.number }}.</p>
    <label v-else-if="sent !== undefined" class="sending">
      Sending…
      <progress :value="sent" />
    </label>
    <template v-else>
      <label class="button take" :class="{ primary: !isIn }">
        {{ isIn ? 'Photograph another page' : 'Photograph your sheet' }}
        <input class="unseen" type="file" accept="image/*" capture="environment" @change="take" />
      </label>
      <p v-if="!isIn" class="hint">
        This is round {{ round.number }}. Lay the sheet flat in good light, and fill the picture with it.
      </p>
    </template>
  </section>
</template>

<style scoped>
section {
  border-top: 5px solid var(--player);
}

button {
  min-height: 2.75rem;
}

ul:empty {
  position: absolute;
}

li {
  display: flex;
  align-items: center;
  gap: 0.8rem;
}

.mark {
  flex: none;
  width: 2.2rem;
  border: 2px solid var(--green);
  border-radius: 50%;
  color: var(--green);
  font-weight: 800;
  line-height: calc(2.2rem - 4px);
  text-align: center;
}

.read .mark {
  background: var(--green);
  color: var(--paper);
}

.failed .mark {
  border-color: var(--red);
  color: var(--red);
}

.take,
.sending {
  position: relative;
  min-height: 4rem;
  font-size: 1.2rem;
  font-weight: 700;
}

.take:focus-within {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}

progress {
  width: 100%;
}
</style>
