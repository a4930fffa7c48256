<script setup lang="ts" generic="Group extends PlayerGroup">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { isFoundBy } from '../../shared/languages/search.ts'
import KeyButton from '../common/KeyButton.vue'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'

export interface PlayerGroup {
  label: string
  players: Player[]
  /** Nobody leaves or joins it. */
  isLocked?: boolean
}

/** Players in groups, such as tables or teams, who are moved by dragging, by two clicks, or with the arrows and Enter. */
const props = defineProps<{ groups: Group[]; newGroup: string }>()
const emit = defineEmits<{ move: [player: Player, to: Group | null]; swap: [one: Player, other: Player] }>()

const board = useTemplateRef<HTMLElement>('board')
const pickedId = ref<number>()
const sought = ref('')

const movable = computed(() => props.groups.flatMap(({ players, isLocked }) => (isLocked ? [] : players)))
const picked = computed(() => movable.value.find(({ id }) => id === pickedId.value))
const takes = ({ players, isLocked }: Group): boolean =>
  picked.value !== undefined && !isLocked && !players.includes(picked.value)
const isSought = ({ name }: Player): boolean => sought.value.trim() !== '' && isFoundBy(name, sought.value)

const buttonOf = (player?: Player): HTMLElement | null | undefined =>
  board.value?.querySelector(`[data-name='${player?.id}']`)
const showSought = (): void =>
  buttonOf(props.groups.flatMap(({ players }) => players).find(isSought))?.scrollIntoView({ block: 'center' })

async function pickSought(): Promise<void> {
  const found = movable.value.find(isSought)
  if (!found) return
  pickedId.value = found.id
  sought.value = ''
  await nextTick()
  buttonOf(found)?.focus()
}

function moveTo(group: Group | null): void {
  if (picked.value && (!group || takes(group))) emit('move', picked.value, group)
  pickedId.value = undefined
}

function choose(player: Player, group: Group): void {
  if (picked.value && takes(group)) emit('swap', picked.value, player)
  pickedId.value = takes(group) || picked.value === player ? undefined : player.id
}

/** Up and down go from name to name, and left and right from group to group. */
function roam(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1 }[event.key]
  const from = event.target as HTMLElement
  if (!step || !from.matches('.stop')) return
  event.preventDefault()
  const stops = [...(board.value?.querySelectorAll<HTMLElement>('.stop:enabled') ?? [])]
  const groups = [...Map.groupBy(stops, (stop) => stop.closest('.group')).values()]
  const isSideways = ['ArrowLeft', 'ArrowRight'].includes(event.key)
  const next = isSideways
    ? groups[groups.findIndex((group) => group.includes(from)) + step]?.[0]
    : stops[stops.indexOf(from) + step]
  next?.focus()
}
</script>

<template>
  <div class="tools row">
    <template v-if="picked">
      <strong><PlayerChip :player="picked" /></strong>
      <span class="hint grow" role="status">{{ t('room.chooseWhere') }}</span>
      <slot name="picked" :player="picked" />
      <button type="button" class="small" @click="moveTo(null)" @dragover.prevent @drop="moveTo(null)">
        {{ newGroup }}
      </button>
      <KeyButton class="small" press="Escape" @act="pickedId = undefined">{{ t('room.cancel') }}</KeyButton>
    </template>
    <template v-else>
      <input
        v-model="sought"
        :aria-label="t('room.findPlayer')"
        :placeholder="t('room.findPlayer')"
        @input="showSought"
        @keydown.enter.prevent="pickSought"
      />
      <span class="hint grow">{{ t('room.dragAdvice') }}</span>
      <slot name="tools" />
    </template>
  </div>
  <div ref="board" class="groups" @keydown="roam">
    <section
      v-for="group in groups"
      :key="group.label"
      class="group"
      :class="{ takes: takes(group) }"
      :aria-label="group.label"
      @dragover="takes(group) && $event.preventDefault()"
      @drop="moveTo(group)"
      @click.self="moveTo(group)"
    >
      <header>
        <slot name="heading" :group>
          <h3>{{ group.label }}</h3>
        </slot>
        <button
          v-if="takes(group)"
          type="button"
          class="stop here small"
          :aria-label="t('room.moveTo', { place: group.label })"
          @click="moveTo(group)"
        >
          {{ t('room.to', { place: group.label }) }}
        </button>
      </header>
      <button
        v-for="player in group.players"
        :key="player.id"
        type="button"
        class="stop player quiet small"
        :class="{ sought: isSought(player) }"
        :data-name="player.id"
        :disabled="group.isLocked"
        :draggable="!group.isLocked"
        :aria-pressed="player === picked"
        @click="choose(player, group)"
        @dragstart="pickedId = player.id"
        @dragend="pickedId = undefined"
      >
        <PlayerChip :player />
        <slot name="note" :player :group />
      </button>
    </section>
  </div>
</template>

<style scoped>
.tools {
  position: sticky;
  top: -1rem;
  z-index: 1;
  flex: none;
  flex-wrap: nowrap;
  height: 2.8rem;
  background: var(--behind, var(--paper));
}

.groups {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--group-width, 12rem), 1fr));
  gap: 0.6rem;
}

.group {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 0.5rem;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--paper);
}

.takes {
  border-color: var(--accent);
  border-style: dashed;
  cursor: pointer;
}

header {
  position: relative;
  display: grid;
  align-items: center;
  min-height: 2.2rem;
  margin-bottom: 0.2rem;
}

h3 {
  padding-inline: 0.5rem;
}

.here {
  position: absolute;
  inset: 0;
  overflow: hidden;
  color: var(--accent);
}

button.player {
  justify-content: space-between;
  scroll-margin-top: 5rem;
  font-weight: 600;
  opacity: 1;
}

button.player.quiet:is(.sought, [aria-pressed='true']) {
  border-color: var(--amber);
  background: var(--marker);
}
</style>
