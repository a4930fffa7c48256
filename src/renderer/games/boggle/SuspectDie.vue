<script lang="ts">
import { reactive } from 'vue'

/** Boards that the game master has said are not the one on the table, so that no screen asks again. */
const ruledOutDice = reactive(new Set<string>())
</script>

<script setup lang="ts">
import { computed } from 'vue'
import { showFace } from '../../../shared/games/boggle/dice.ts'
import { message, verbatim } from '../../../shared/messages/message.ts'
import { api } from '../../common/api.ts'
import { command } from '../../common/command.ts'
import KeyButton from '../../common/KeyButton.vue'
import { t } from '../../common/words.ts'
import { usePlace } from '../../play/place.ts'
import { useTable } from '../../play/table.ts'
import { placeOf } from './place.ts'

const { atTable } = usePlace()
const { table, boardWords } = useTable()

const question = computed(() => {
  const suspect = boardWords.value?.suspect
  const setup = table.value?.setup
  if (!suspect || setup?.game !== 'boggle') return undefined
  const { index, face, words } = suspect
  const text = setup.board.with(index, face).join(' ')
  const gained = words.slice(0, 4).map((word) => verbatim(word.toUpperCase()))
  if (words.length > gained.length)
    gained.push(message('boggleScreens.moreWords', { count: words.length - gained.length }))
  const die = {
    ...placeOf(setup.board, index),
    face: showFace(face),
    typed: showFace(setup.board[index] ?? ''),
  }
  return ruledOutDice.has(text) ? undefined : { text, die, gained, count: words.length }
})

const change = (text: string): unknown =>
  command(() => api.tables[':id'].board.$put({ ...atTable.value, json: { text } }))
</script>

<template>
  <div v-if="question" class="warning row" role="status">
    <p class="grow">
      <strong>{{ t('boggleScreens.isDieReally', question.die) }}</strong>
      {{ t('boggleScreens.wouldBeOnBoard', { words: question.gained, count: question.count }) }}
    </p>
    <KeyButton class="small" press="Mod+d" @act="change(question.text)">{{
      t('boggleScreens.makeIt', question.die)
    }}</KeyButton>
    <button class="small" @click="ruledOutDice.add(question.text)">{{ t('boggleScreens.keepDie') }}</button>
  </div>
</template>
