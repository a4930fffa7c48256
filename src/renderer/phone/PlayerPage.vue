<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { PlayerPhoneView } from '../../main/referee/phones/player-view.ts'
import { message, someOf, type Message } from '../../shared/messages/message.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import RichSentence from '../common/RichSentence.vue'
import { say, t } from '../common/words.ts'
import { namesOf, players, playersWith, tell, token } from './laptop.ts'
import { recall, remember } from './memory.ts'
import NamePicker from './NamePicker.vue'
import { isOnItsWay, outbox, send } from './outbox.ts'
import OwnExploring from './OwnExploring.vue'
import OwnHighlight from './OwnHighlight.vue'
import OwnInk from './OwnInk.vue'
import OwnList from './OwnList.vue'
import PlayPad from './pad/PlayPad.vue'
import RefusedEntries from './pad/RefusedEntries.vue'
import PhoneStandings from './PhoneStandings.vue'
import ShotList from './ShotList.vue'
import ShutterButton from './ShutterButton.vue'

const props = defineProps<{ view: PlayerPhoneView }>()
const own = computed(() => props.view.me)
const me = computed(() => playersWith([own.value?.id ?? null])[0])
const problem = ref<Message>()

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
  (id) => (problem.value = !id && recall('player') ? message('phone.nameReleased') : undefined),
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
  const name = message('phone.yourTable', { number: table.number })
  const sentence =
    others.length > 0
      ? message('phone.seatedWith', { table: name, names: someOf(others, 8) })
      : message('phone.seatedAlone', { table: name })
  return { name, sentence }
})
const isRevealed = computed(() => own.value?.result?.round === props.view.round)
</script>

<template>
  <section class="paper stack" :class="{ own: me }" :style="me?.colour">
    <div v-if="me" class="row">
      <h1 class="grow"><PlayerChip :player="me" /></h1>
      <button class="quiet" @click="claim(null)">{{ t('phone.notYou') }}</button>
    </div>
    <h1 v-else>{{ t('phone.whoAreYou') }}</h1>
    <p v-if="problem" class="warning" role="alert">{{ say(problem) }}</p>
    <OwnHighlight v-if="me && view.isOver" :key="me.id" />
    <RefusedEntries />
    <template v-if="!me || !own">
      <NamePicker :players :taken-ids="view.claimedIds" @pick="claim" />
      <p v-if="view.claimedIds.length > 0" class="hint">
        {{ t('phone.greyNames') }}
      </p>
    </template>
    <p v-else-if="!own.table">{{ t('phone.sittingOut', { round: view.round }) }}</p>
    <template v-else-if="!isRevealed">
      <p v-if="seating" class="seating">
        <RichSentence :of="seating.sentence"
          ><template #table
            ><strong>{{ say(seating.name) }}</strong></template
          ></RichSentence
        >
      </p>
      <p v-if="own.awaitsTrust" class="warning" role="status">{{ t('phone.awaitsTrust') }}</p>
      <p v-if="!isWriting" role="status">
        {{ t('phone.beingJudged', { round: view.round }) }}
      </p>
      <PlayPad
        v-else-if="own.pad"
        :key="`${view.roundId} ${me.id}`"
        :pad="own.pad"
        :player="me"
        :noun="view.entry"
        :has-handed-in="own.hasHandedIn"
      />
      <template v-else-if="!isIn">
        <ShutterButton class="primary large" @take="send($event, { playerId: me.id })">{{
          t('phone.photographYourSheet')
        }}</ShutterButton>
        <p class="hint">
          {{ t('phone.howToPhotograph', { round: view.round }) }}
        </p>
      </template>
      <p v-else-if="wasSentByOthers" role="status">{{ t('phone.sheetIsIn', { round: view.round }) }}</p>
    </template>
    <OwnInk v-if="own?.questions.length" :key="own.id" :questions="own.questions" :noun="view.entry" />
    <ShotList :shots="isRevealed ? view.shots.filter(({ isOpen }) => isOpen) : view.shots" :my-id="me?.id" />
    <div v-if="me && isWriting && !own?.pad?.isBegun" class="row more">
      <ShutterButton v-if="isIn || own?.pad" class="quiet" @take="send($event, { playerId: me.id })">{{
        t(isIn ? 'phone.addPage' : 'phone.photographYourSheet')
      }}</ShutterButton>
      <ShutterButton from-gallery @take="send($event, { playerId: me.id })">{{
        t('phone.pickPhoto')
      }}</ShutterButton>
    </div>
    <details v-if="phoneless.length > 0">
      <summary>{{ t('phone.handInForAnother') }}</summary>
      <div class="stack">
        <NamePicker v-slot="{ player }" :players="phoneless">
          <!-- Android offers the camera only to an input that asks for nothing else. -->
          <div class="row other">
            <ShutterButton
              class="grow"
              :name="t('phone.sheetOf', { name: player.name })"
              @take="send($event, { playerId: player.id })"
              ><PlayerChip :player
            /></ShutterButton>
            <ShutterButton
              from-gallery
              :name="t('phone.pickPhotoOf', { name: player.name })"
              @take="send($event, { playerId: player.id })"
              >{{ t('phone.pickShort') }}</ShutterButton
            >
          </div>
        </NamePicker>
      </div>
    </details>
  </section>
  <PhoneStandings :view :my-id="me?.id" />
  <OwnList
    v-if="own?.result"
    :key="own.id"
    :result="own.result"
    :noun="view.entry"
    :practice-prompt="view.practicePrompt"
  />
  <OwnExploring v-if="own?.result" :key="`${own.id} ${own.result.round}`" :result="own.result" />
</template>

<style scoped>
.own {
  border-top: 5px solid var(--player);
}

h1.grow {
  flex-basis: 8rem;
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

.other {
  flex-wrap: nowrap;
  grid-column: 1 / -1;
}

.other .grow {
  justify-content: start;
}
</style>
