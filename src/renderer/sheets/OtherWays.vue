<script setup lang="ts">
import KeyButton from '../common/KeyButton.vue'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import PopMenu from '../common/PopMenu.vue'
import { t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { pickPhotos } from './hand-in.ts'
import { usePlayerKeys } from './player-keys.ts'

/** While `typesByKey`, a player's number opens their typed list. */
defineProps<{ typesByKey: boolean }>()
defineEmits<{ webcam: []; type: [player: Player] }>()
const { seated } = useTable()
const keys = usePlayerKeys()
</script>

<template>
  <PopMenu :label="t('sheets.otherWays')" opens="up">
    <div v-for="player in seated" :key="player.id" class="row">
      <PlayerChip class="grow" :player />
      <KeyButton
        class="small"
        :press="typesByKey ? keys.get(player.id) : undefined"
        :aria-label="t('sheets.typeFor', { name: player.name })"
        @act="$emit('type', player)"
        >{{ t('sheets.type') }}</KeyButton
      >
      <button
        class="small"
        :aria-label="t('sheets.photoFor', { name: player.name })"
        @click="pickPhotos(player.id)"
      >
        {{ t('sheets.photo') }}
      </button>
    </div>
    <hr />
    <KeyButton press="p" @act="pickPhotos()">{{ t('sheets.pickPhotos') }}</KeyButton>
    <KeyButton press="w" @act="$emit('webcam')">{{ t('sheets.webcam') }}</KeyButton>
  </PopMenu>
</template>

<style scoped>
.row {
  flex-wrap: nowrap;
  max-width: 26rem;
  padding: 0.2rem 0.3rem 0.2rem 0.7rem;
}

.grow {
  flex-basis: auto;
  margin-right: 1rem;
}
</style>
