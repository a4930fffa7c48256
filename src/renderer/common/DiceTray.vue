<script setup lang="ts">
import { computed } from 'vue'
import { showFace } from '../../shared/games/boggle/dice.ts'
import { t } from './words.ts'

/** A square of dice that fills its width. The `die` slot replaces a face, and `over` draws on top, one unit a die. */
const props = defineProps<{
  faces: readonly (string | number)[]
  /** Dice to light. */
  path?: readonly number[]
  /** Joins the lit dice in order. */
  traced?: boolean
  /** Dice that the game is about. */
  marked?: readonly number[]
  /** Dice that a person has yet to check. */
  doubtful?: readonly number[]
}>()

const size = computed(() => Math.sqrt(props.faces.length))
const centreOf = (die: number): [number, number] => [
  (die % size.value) + 0.5,
  Math.floor(die / size.value) + 0.5,
]
const line = computed(() => (props.traced ? (props.path ?? []).map(centreOf) : []))
// Real dice underline the faces that read as another when turned.
const isUnderlined = (face: string | number): boolean => /^[mwz69]$/.test(String(face))
</script>

<template>
  <div class="tray" :style="{ '--size': size }" role="group" :aria-label="t('window.board')">
    <div class="dice">
      <div
        v-for="(face, index) in faces"
        :key="index"
        class="die"
        :class="{
          lit: path?.includes(index),
          marked: marked?.includes(index),
          doubtful: doubtful?.includes(index),
          wide: String(face).length > 1,
          blocked: face === '#',
          underlined: isUnderlined(face),
        }"
      >
        <slot name="die" :index>
          <span>{{ showFace(String(face)) }}</span>
        </slot>
      </div>
      <svg :viewBox="`0 0 ${size} ${size}`" aria-hidden="true">
        <slot name="over" />
        <polyline v-if="line.length > 0" class="trace" :points="line.join(' ')" />
        <circle v-if="line[0]" class="trace" :cx="line[0][0]" :cy="line[0][1]" r="0.33" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.tray {
  container-type: inline-size;
  flex: none;
  width: 100%;
  border-radius: 7%;
  background: var(--tray);
  box-shadow:
    var(--shadow),
    inset 0 2px 8px rgb(0 0 0 / 45%);
}

.dice {
  position: relative;
  display: grid;
  grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
  width: 94cqw;
  height: 94cqw;
  margin: 3cqw;
  font-size: calc(54cqw / var(--size));
}

.die {
  --face: var(--die);
  display: grid;
  place-items: center;
  margin: 5.5%;
  border-radius: 20%;
  background: radial-gradient(
    circle at 50% 46%,
    var(--face) 62%,
    color-mix(in srgb, var(--face) 84%, #6b5530) 76%
  );
  background-color: var(--face);
  box-shadow:
    inset 0 -0.07em 0 rgb(90 70 30 / 28%),
    0 0.05em 0.1em rgb(0 0 0 / 50%);
  color: #1c2f52;
  font-weight: 800;
  line-height: 1;
}

.die.wide {
  font-size: 0.78em;
}

.die.underlined > * {
  text-decoration: underline 0.06em;
  text-underline-offset: 0.09em;
}

.die.blocked {
  --face: #b9b2a4;
}

.die.marked {
  --face: #bfe6cb;
  outline: 0.07em dashed #bfe6cb;
}

.die.doubtful {
  --face: #ffe58a;
  position: relative;
}

.die.doubtful::after {
  content: '?';
  position: absolute;
  top: 4%;
  right: 9%;
  color: #7d5200;
  font-size: 0.4em;
  pointer-events: none;
}

.die.lit {
  --face: #ffd95c;
}

svg {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

.trace {
  fill: none;
  stroke: #c8321f;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-opacity: 0.5;
  stroke-width: 0.075;
}
</style>
