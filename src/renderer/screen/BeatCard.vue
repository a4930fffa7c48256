<script setup lang="ts">
import { computed } from 'vue'
import type { GameName } from '../../shared/games/names.ts'
import type { Beat, RevealItem } from '../../shared/tournament/reveal.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { screensOf } from '../games/registry.ts'
import { showChange } from '../race/figures.ts'

/** `place` restarts the strokes of the pencil for each beat. */
const props = defineProps<{ beat: Beat; place: number; players: Player[]; game: GameName }>()
const screens = computed(() => screensOf(props.game))

const mostListed = 8
const mostNamed = 6

const heading = computed(
  () =>
    ({
      shared: t('screen.shared'),
      fault: screens.value.faultHeading,
      scored: t('screen.scored'),
      bonus: t('screen.bonus'),
    })[props.beat.kind],
)
const only = computed(() => (props.beat.items.length === 1 ? props.beat.items[0] : undefined))
const look = computed(() => ({
  [screens.value.entryClass]: true,
  struck: props.beat.kind === 'shared' || props.beat.kind === 'fault',
}))
const textOf = ({ text }: RevealItem): string => (props.beat.kind === 'bonus' ? t('screen.bonusItem') : text)
const writersOf = ({ playerIds }: RevealItem): Player[] =>
  props.players.filter(({ id }) => playerIds.includes(id))
</script>

<template>
  <section class="paper card" :class="beat.kind" :aria-label="t('screen.nowShowing')">
    <h1>{{ heading }}</h1>
    <div v-if="only" :key="place" class="only">
      <p class="written text" :class="look" :style="{ '--length': textOf(only).length }">
        <WrappingText :text="textOf(only)" />
      </p>
      <p v-if="only.points !== 0" class="points" :class="only.points > 0 ? 'good' : 'bad'">
        {{ showChange(only.points) }}
      </p>
      <p v-if="beat.kind === 'fault'" class="reason">{{ only.reason && say(only.reason) }}</p>
      <p class="row writers" :class="{ many: only.playerIds.length > 2 }">
        <PlayerChip
          v-for="player in writersOf(only)"
          :key="player.id"
          :player
          :brief="only.playerIds.length > mostNamed"
        />
      </p>
    </div>
    <ul v-else :key="`list ${place}`" :class="{ few: beat.items.length <= 4 && !screens.longEntries }">
      <li v-for="(item, index) in beat.items.slice(-mostListed)" :key="index">
        <span class="written" :class="look"><WrappingText :text="textOf(item)" /></span>
        <span v-if="item.playerIds.length > 4" class="who">{{
          t('screen.playerCount', { count: item.playerIds.length })
        }}</span>
        <span v-else class="who"
          ><PlayerChip v-for="player in writersOf(item)" :key="player.id" :player brief
        /></span>
        <strong v-if="item.points !== 0" :class="item.points > 0 ? 'good' : 'bad'">{{
          showChange(item.points)
        }}</strong>
      </li>
      <li v-if="beat.items.length > mostListed" class="who">
        {{ t('screen.andMore', { count: beat.items.length - mostListed }) }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.card {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-top: 0.35rem solid var(--green);
}

.shared,
.fault {
  border-color: var(--red);
}

h1 {
  color: var(--pencil);
  text-align: center;
}

.only {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 0.6rem;
  margin-block: auto;
  text-align: center;
}

.text {
  max-height: 10rem;
  overflow: hidden;
  font-size: clamp(1.6rem, 132cqw / var(--length), 7.5rem);
  line-height: 1.1;
}

/* The usual stroke is too thin to see from across a room. */
.struck {
  background-image: linear-gradient(
    177deg,
    transparent calc(50% - 0.04em),
    var(--red) 0 calc(50% + 0.04em),
    transparent 0
  );
  animation-duration: 0.35s;
}

.points {
  font-size: 4rem;
  font-weight: 800;
  line-height: 1;
}

.reason {
  font-size: 1.4rem;
}

.writers {
  justify-content: center;
  gap: 0 0.5em;
  max-width: 100%;
  font: 2.8rem var(--hand);
}

.writers.many {
  font-size: 1.9rem;
}

ul {
  margin-block: auto;
  font-size: 2rem;
  line-height: 1.25;
}

.few {
  font-size: 2.6rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  white-space: nowrap;
}

li > .written {
  overflow: hidden;
  text-overflow: ellipsis;
}

.who {
  display: flex;
  justify-content: end;
  gap: 0.15em;
  margin-left: auto;
  color: var(--pencil);
  font-size: 0.8em;
}
</style>
