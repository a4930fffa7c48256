<script setup lang="ts">
import { cornerCells } from '../../../shared/games/foggle/dice/grid.ts'
import PlayerChip from '../../common/PlayerChip.vue'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'
import KeyInput from './KeyInput.vue'
import { setSeat, setTargets, useFoggleSetup } from './setup.ts'

const { seats } = useTable()
const setup = useFoggleSetup()
const corners = [
  t('foggleScreens.fromTopLeft'),
  t('foggleScreens.fromTopRight'),
  t('foggleScreens.fromBottomRight'),
  t('foggleScreens.fromBottomLeft'),
]

function chooseCorner({ target }: Event): void {
  const corner = cornerCells.find((cell) => String(cell) === (target as HTMLSelectElement).value)
  void setTargets(corner === undefined ? { start: setup.value.start ?? null } : { corner })
}
</script>

<template>
  <div class="row">
    <label v-if="setup.game === 'key-number'" class="row">
      <strong>{{ t('foggleScreens.key') }}</strong>
      <KeyInput :value="setup.key" :label="t('foggleScreens.key')" :save="(key) => setTargets({ key })" />
    </label>
    <div
      v-else-if="setup.game === 'own-key'"
      class="row keys"
      role="group"
      :aria-label="t('foggleScreens.keys')"
    >
      <label v-for="{ player, key } in seats" :key="player.id" class="row own">
        <PlayerChip :player brief />
        <KeyInput
          :value="key"
          :label="t('foggleScreens.keyOf', { name: player.name })"
          :placeholder="player.name"
          :save="(typed) => setSeat(player.id, { key: typed })"
        />
      </label>
    </div>
    <template v-else>
      <select :aria-label="t('foggleScreens.rowStart')" :value="setup.corner ?? ''" @change="chooseCorner">
        <option v-for="(cell, index) in cornerCells" :key="cell" :value="cell">
          {{ corners[index] }}
        </option>
        <option value="">{{ t('foggleScreens.fromKey') }}</option>
      </select>
      <KeyInput
        v-if="setup.corner === undefined"
        :value="setup.start"
        :label="t('foggleScreens.start')"
        :save="(start) => setTargets({ start })"
      />
    </template>
  </div>
</template>

<style scoped>
.own {
  flex-wrap: nowrap;
  gap: 0.25rem;
}
</style>
