<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { PlayerPhoneView } from '../../main/referee/phones/phone-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { someNames } from '../../shared/wording.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { namesOf, players, playersWith, tell, token } from './laptop.ts'
import { recall, remember } from './memory.ts'
import NamePicker from './NamePicker.vue'
import { isOnItsWay, outbox, send } from './outbox.ts'
import OwnInk from './OwnInk.vue'
import OwnList from './OwnList.vue'
import PhoneStandings from './PhoneStandings.vue'
import ShotList from './ShotList.vue'
import ShutterButton from './ShutterButton.vue'

const props = defineProps<{ view: PlayerPhoneView }>()
const game = computed(() => gameOf(props.view.family))
const own = computed(() => props.view.me)
const me = computed(() => playersWith([own.value?.id ?? null])[0])
const problem = ref<string>()

async function claim(player: Player | null): Promise<void> {
  const name = recall('player')
  remember('player', player?.name ?? '')
  problem.value = (await tell('PUT', 'name', { json: { playerId: player?.id ?? null } })).problem
  if (problem.value) remember('player', name)
  else remember('claimedWith', token)
}

// A new link has no names yet. Under the old one, a name that has gone was released on purpose.
const former = players.value.find(
  ({ id, name }) => name === recall('player') && !props.view.claimedIds.includes(id),
)
if (former && !me.value && recall('claimedWith') !== token) void claim(former)
watch(
  () => own.value?.id,
  (id) => (problem.value = !id && recall('player') ? 'The game master has released your name.' : undefined),
)
watch([() => props.view.round, () => own.value?.hasHandedIn], () => own.value && (problem.value = undefined))

const isWriting = computed(() => props.view.writingIds.includes(own.value?.id ?? 0))
const isIn = computed(
  () =>
    own.value?.hasHandedIn ||
    [...outbox].some((parcel) => isOnItsWay(parcel) && parcel.subject.playerId === own.value?.id),
)
const wasSentByOthers = computed(
  () =>
    own.value?.hasHandedIn &&
    !props.view.shots.some(({ sheets }) => sheets.some(({ playerId }) => playerId === own.value?.id)),
)
const phoneless = computed(() =>
  playersWith(props.view.writingIds.filter((id) => !props.view.claimedIds.includes(id))),
)
const seating = computed(() => {
  const table = own.value?.table
  if (!table?.number) return undefined
  const others = namesOf(table.playerIds.filter((id) => id !== own.value?.id))
  return { number: table.number, others: others.length > 0 ? `, with ${someNames(others, 8)}` : '' }
})
const isRevealed = computed(() => own.value?.result?.round === props.view.round)
</script>

<template>
  <section class="paper stack" :class="{ own: me }" :style="me?.colour">
    <div v-if="me" class="row">
      <h1 class="grow"><PlayerChip :player="me" /></h1>
      <button class="quiet" @click="claim(null)">Not you?</button>
    </div>
    <h1 v-else>Who are you?</h1>
    <p v-if="problem" class="warning" role="alert">{{ problem }}</p>
    <template v-if="!me || !own">
      <NamePicker :players :taken-ids="view.claimedIds" @pick="claim" />
      <p v-if="view.claimedIds.length > 0" class="hint">
        A grey name is on another phone. If it is yours, ask the game master to release it.
      </p>
    </template>
    <p v-else-if="!own.table">You are sitting out round {{ view.round }}.</p>
    <template v-else-if="!isRevealed">
      <p v-if="seating" class="seating">
        You are at <strong>table {{ seating.number }}</strong
        >{{ seating.others }}.
      </p>
      <p v-if="!isWriting" role="status">
        Round {{ view.round }} is being judged. Your list comes after the reveal.
      </p>
      <template v-else-if="!isIn">
        <ShutterButton class="primary large" @take="send($event, { playerId: me.id })"
          >Photograph your sheet</ShutterButton
        >
        <p class="hint">
          This is round {{ view.round }}. Lay the sheet flat in good light, and fill the picture with it.
        </p>
      </template>
      <p v-else-if="wasSentByOthers" role="status">Your sheet for round {{ view.round }} is in.</p>
    </template>
    <ShotList :shots="isRevealed ? view.shots.filter(({ isOpen }) => isOpen) : view.shots" :my-id="me?.id" />
    <div v-if="me && isWriting" class="row more">
      <ShutterButton v-if="isIn" class="quiet" @take="send($event, { playerId: me.id })"
        >Add a page</ShutterButton
      >
      <ShutterButton from-gallery @take="send($event, { playerId: me.id })"
        >Pick a photo already taken</ShutterButton
      >
    </div>
    <details v-if="phoneless.length > 0">
      <summary>Hand in for someone without a phone</summary>
      <div class="stack">
        <NamePicker v-slot="{ player }" :players="phoneless">
          <!-- Without `capture`, a phone offers both its camera and its photos. -->
          <ShutterButton from-gallery class="other" @take="send($event, { playerId: player.id })"
            ><span class="unseen">Sheet of </span><PlayerChip :player
          /></ShutterButton>
        </NamePicker>
      </div>
    </details>
  </section>
  <OwnInk v-if="own?.questions.length" :key="own.id" :questions="own.questions" :noun="game.terms.entry" />
  <PhoneStandings :view :my-id="me?.id" />
  <OwnList v-if="own?.result" :key="own.id" :result="own.result" :game />
</template>

<style scoped>
.own {
  border-top: 5px solid var(--player);
}

.seating {
  font-size: 1.15rem;
}

.more {
  justify-content: space-between;
  gap: 0;
  margin: -0.3rem -0.5rem;
}

summary {
  padding-block: 0.5rem;
  color: var(--pencil);
}

label.other.quiet {
  border-color: var(--edge);
  color: inherit;
}
</style>
