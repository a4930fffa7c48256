<script lang="ts">
import { reactive } from 'vue'

/** Boards that the game master has said are not the one on the table, so that no screen asks again. */
const ruledOutDice = reactive(new Set<string>())
</script>

<script setup lang="ts">
import { computed } from 'vue'
import { showFace, sizeOf } from '../../../shared/games/boggle/dice.ts'
import { listOf } from '../../../shared/wording.ts'
import { api } from '../../common/api.ts'
import { command } from '../../common/command.ts'
import KeyButton from '../../common/KeyButton.vue'
import { usePlay } from '../../play/play.ts'

const play = usePlay()

const question = computed(() => {
  const suspect = play.words?.suspect
  const setup = play.table?.setup
  if (!suspect || setup?.game !== 'boggle') return undefined
  const { index, face, words } = suspect
  const text = setup.board.with(index, face).join(' ')
  const size = sizeOf(setup.board)
  const place = `row ${Math.floor(index / size) + 1}, column ${(index % size) + 1}`
  const shown = words.slice(0, 4).map((word) => word.toUpperCase())
  const gained = listOf(
    words.length > shown.length ? [...shown, `${words.length - shown.length} more`] : shown,
  )
  return ruledOutDice.has(text)
    ? undefined
    : { text, place, gained, face: showFace(face), typed: showFace(setup.board[index] ?? '') }
})

const change = (text: string): unknown =>
  command(() => api.tables[':id'].board.$put({ ...play.atTable, json: { text } }))
</script>

<template>
  <div v-if="question" class="warning row" role="status">
    <p class="grow">
      <strong>Is the {{ question.typed }} in {{ question.place }} really {{ question.face }}?</strong>
      Then {{ question.gained }} would be on the board.
    </p>
    <KeyButton class="small" press="Mod+d" @act="change(question.text)"
      >Yes, make it {{ question.face }}</KeyButton
    >
    <button class="small" @click="ruledOutDice.add(question.text)">No</button>
  </div>
</template>
