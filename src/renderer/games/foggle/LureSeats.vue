<script setup lang="ts">
import { sides } from '../../../shared/games/names.ts'
import type { Side } from '../../../shared/games/names.ts'
import AppDialog from '../../common/AppDialog.vue'
import PlayerChip from '../../common/PlayerChip.vue'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'
import SavedInput from '../../setup/SavedInput.vue'
import { setSeat, setTargets, useFoggleSetup } from './setup.ts'
import { sideLabels } from './sides.ts'

const { seats, seated } = useTable()
const setup = useFoggleSetup()

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value
const parseRows = (text: string): number[][] =>
  (text.replace(/[\s,;/]/g, '').match(/.{1,4}/g) ?? []).map((row) => [...row].map(Number))
</script>

<template>
  <AppDialog :title="t('foggleScreens.sidesTitle')" width="40rem">
    <table>
      <thead>
        <tr>
          <th>{{ t('foggleScreens.player') }}</th>
          <th>{{ t('foggleScreens.side') }}</th>
          <th>{{ t('foggleScreens.laterRows') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ player, side, rows } in seats" :key="player.id">
          <td><PlayerChip :player /></td>
          <td>
            <select
              :value="side"
              :aria-label="t('foggleScreens.sideOf', { name: player.name })"
              @change="setSeat(player.id, { side: valueOf($event) as Side })"
            >
              <option v-for="name in sides" :key="name" :value="name">{{ sideLabels[name] }}</option>
            </select>
          </td>
          <td>
            <SavedInput
              :value="rows?.map((row) => row.join('')).join(' ')"
              :aria-label="t('foggleScreens.laterRowsOf', { name: player.name })"
              :placeholder="t('foggleScreens.laterRowsExample')"
              :save="(text) => setSeat(player.id, { rows: parseRows(text) })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <label class="field">
      <span>{{ t('foggleScreens.firstToFinish') }}</span>
      <select
        :value="setup.firstToFinish ?? ''"
        @change="setTargets({ firstToFinish: Number(valueOf($event)) || null })"
      >
        <option value="">{{ t('foggleScreens.nobodyFinished') }}</option>
        <option v-for="{ id, name } in seated" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
  </AppDialog>
</template>
