<script setup lang="ts">
import type { GameName } from '../../shared/games/names.ts'
import { t } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import type { Seat } from './seats.ts'

/** What follows a name while a round is played: the player's own key, and a tick once their sheet is in. */
defineProps<{ seat?: Seat; game: GameName }>()
</script>

<template>
  <strong v-if="screensOf(game).hasOwnKeys(game)">{{ seat?.key }}</strong>
  <strong v-if="seat?.hasHandedIn" class="good" role="img" :aria-label="t('room.hasHandedIn')">✓</strong>
</template>
