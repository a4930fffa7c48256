<script setup lang="ts">
import { count } from '../../common/format.ts'
import { usePlay } from '../../play/play.ts'

defineEmits<{ point: [path: number[] | undefined] }>()
const play = usePlay()
</script>

<template>
  <template v-if="play.words">
    <ul class="row">
      <li
        v-for="{ word, points, path } in play.words.missed"
        :key="word"
        tabindex="0"
        @pointerenter="$emit('point', path)"
        @pointerleave="$emit('point', undefined)"
        @focus="$emit('point', path)"
        @blur="$emit('point', undefined)"
      >
        <span class="written word">{{ word }}</span> <span class="hint">{{ points }}</span>
      </li>
    </ul>
    <p class="hint">
      The board holds {{ count(play.words.count, 'word') }}, worth {{ count(play.words.points, 'point') }}.
    </p>
  </template>
</template>

<style scoped>
.row {
  gap: 0 0.7rem;
}

.written {
  font-size: 1.15rem;
}

li:hover {
  background: var(--marker);
}
</style>
