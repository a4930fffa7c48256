<script setup lang="ts">
import { cornerCells } from '../../../shared/games/foggle/dice/grid.ts'
import KeyButton from '../../common/KeyButton.vue'
import PlayerChip from '../../common/PlayerChip.vue'
import { usePlay } from '../../play/play.ts'
import KeyInput from './KeyInput.vue'
import { rollKeys, setSeat, setTargets, useFoggleSetup } from './setup.ts'

const play = usePlay()
const setup = useFoggleSetup()
const corners = ['top left', 'top right', 'bottom right', 'bottom left']

function chooseCorner({ target }: Event): void {
  const corner = cornerCells.find((cell) => String(cell) === (target as HTMLSelectElement).value)
  void setTargets(corner === undefined ? { start: setup.value.start ?? null } : { corner })
}
</script>

<template>
  <div class="row">
    <label v-if="setup.game === 'key-number'" class="row">
      <strong>Key</strong>
      <KeyInput :value="setup.key" label="Key" :save="(key) => setTargets({ key })" />
    </label>
    <template v-else-if="setup.game === 'own-key'">
      <label v-for="{ player, key } in play.seats" :key="player.id" class="row own">
        <PlayerChip :player brief />
        <KeyInput
          :value="key"
          :label="`${player.name}’s key`"
          :placeholder="player.name"
          :save="(typed) => setSeat(player.id, { key: typed })"
        />
      </label>
    </template>
    <template v-else>
      <select aria-label="Where the row starts" :value="setup.corner ?? ''" @change="chooseCorner">
        <option v-for="(cell, index) in cornerCells" :key="cell" :value="cell">
          From the {{ corners[index] }} die
        </option>
        <option value="">From a key</option>
      </select>
      <KeyInput
        v-if="setup.corner === undefined"
        :value="setup.start"
        label="Start"
        :save="(start) => setTargets({ start })"
      />
    </template>
    <span class="row rolls">
      <span class="hint">or roll</span>
      <KeyButton class="small" press="r" @act="rollKeys(2)">2 digits</KeyButton>
      <button class="small" @click="rollKeys(3)">3 digits</button>
      <button v-if="setup.game !== 'longest-row'" class="small" @click="rollKeys(5)">5 digits</button>
    </span>
  </div>
</template>

<style scoped>
.own,
.rolls {
  flex-wrap: nowrap;
  gap: 0.25rem;
}
</style>
