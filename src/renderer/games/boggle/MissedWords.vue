<script setup lang="ts">
import { computed, ref } from 'vue'
import { message } from '../../../shared/messages/message.ts'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'
import MissedAnswer from '../MissedAnswer.vue'

defineEmits<{ point: [path: number[] | undefined] }>()
const { boardWords } = useTable()
const showsRare = ref(false)
const missed = computed(() => boardWords.value?.missed ?? [])
const everyday = computed(() => missed.value.filter(({ isEveryday }) => isEveryday))
</script>

<template>
  <template v-if="boardWords">
    <ul class="row">
      <MissedAnswer
        v-for="{ word, proper, points, path } in showsRare ? missed : everyday"
        :key="word"
        :path
        @point="$emit('point', $event)"
      >
        <span class="written word">{{ proper ?? word }}</span> <span class="hint">{{ points }}</span>
      </MissedAnswer>
    </ul>
    <p v-if="everyday.length < missed.length" class="row">
      <span v-if="everyday.length === 0" class="hint">{{ t('boggleScreens.onlyRare') }}</span>
      <button class="small" :aria-expanded="showsRare" @click="showsRare = !showsRare">
        {{ showsRare ? t('boggleScreens.fewer') : t('boggleScreens.moreRare') }}
      </button>
    </p>
    <p class="hint">
      {{
        t('boggleScreens.boardHolds', {
          count: boardWords.count,
          points: message('common.points', { count: boardWords.points }),
        })
      }}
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
</style>
