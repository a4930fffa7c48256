<script setup lang="ts">
import { sides } from '../../../shared/games/names.ts'
import type { Side } from '../../../shared/games/names.ts'
import AppDialog from '../../common/AppDialog.vue'
import PlayerChip from '../../common/PlayerChip.vue'
import { usePlay } from '../../play/play.ts'
import { setSeat, setTargets, useFoggleSetup } from './setup.ts'

const play = usePlay()
const setup = useFoggleSetup()

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value
const parseRows = (text: string): number[][] =>
  (text.replace(/[\s,;/]/g, '').match(/.{1,4}/g) ?? []).map((row) => [...row].map(Number))
</script>

<template>
  <AppDialog title="Sides and quarter turns" width="40rem">
    <table>
      <thead>
        <tr>
          <th>Player</th>
          <th>Side</th>
          <th>Rows after each quarter turn</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ player, side, rows } in play.seats" :key="player.id">
          <td><PlayerChip :player /></td>
          <td>
            <select
              :value="side"
              :aria-label="`${player.name}’s side`"
              @change="setSeat(player.id, { side: valueOf($event) as Side })"
            >
              <option v-for="name in sides" :key="name">{{ name }}</option>
            </select>
          </td>
          <td>
            <input
              :value="rows?.map((row) => row.join('')).join(' ')"
              :aria-label="`${player.name}’s later rows`"
              placeholder="Such as 3907 1254"
              @change="setSeat(player.id, { rows: parseRows(valueOf($event)) })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <label class="field">
      <span>With quarter turns, the bonus goes to the first to finish</span>
      <select
        :value="setup.firstToFinish ?? ''"
        @change="setTargets({ firstToFinish: Number(valueOf($event)) || null })"
      >
        <option value="">Nobody: it goes to the player with most</option>
        <option v-for="{ id, name } in play.seated" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
  </AppDialog>
</template>
