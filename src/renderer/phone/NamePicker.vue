<script setup lang="ts">
import { computed, ref } from 'vue'
import { isFoundBy } from '../../shared/languages/search.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { t, words } from '../common/words.ts'
import { typedIn } from './as-typed.ts'

/** The slot may put something else than a button round each name. */
const props = defineProps<{ players: Player[]; takenIds?: number[] }>()
defineEmits<{ pick: [player: Player] }>()

const mostUnsearched = 12
const search = ref('')
const isLong = computed(() => props.players.length > mostUnsearched)
const found = computed(() =>
  isLong.value
    ? props.players
        .filter(({ name }) => isFoundBy(name, search.value))
        .sort((a, b) => a.name.localeCompare(b.name, words.locale, { numeric: true }))
    : props.players,
)
</script>

<template>
  <input
    v-if="isLong"
    :value="search"
    type="search"
    :aria-label="t('phone.findName')"
    :placeholder="t('phone.findName')"
    @input="search = typedIn($event)"
  />
  <div class="names" :class="{ long: isLong }">
    <template v-for="player in found" :key="player.id">
      <slot :player>
        <button :disabled="takenIds?.includes(player.id)" @click="$emit('pick', player)">
          <PlayerChip :player />
        </button>
      </slot>
    </template>
  </div>
  <p v-if="isLong && found.length === 0" class="hint">{{ t('phone.nobodyHasName') }}</p>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}

.long {
  grid-template-columns: minmax(0, 1fr);
  max-height: 50vh;
  overflow: auto;
}

.names > :deep(*) {
  justify-content: start;
  min-height: 3.2rem;
  font-size: 1.15rem;
}
</style>
