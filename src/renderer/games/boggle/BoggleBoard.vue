<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { showFace } from '../../../shared/games/boggle/dice.ts'
import { editions } from '../../../shared/games/boggle/editions.ts'
import { languages } from '../../../shared/languages/registry.ts'
import { api } from '../../common/api.ts'
import { command } from '../../common/command.ts'
import KeyButton from '../../common/KeyButton.vue'
import { t } from '../../common/words.ts'
import { usePlace } from '../../play/place.ts'
import { useRound } from '../../play/round.ts'
import { useTable } from '../../play/table.ts'
import DiceEntry from '../../board/DiceEntry.vue'
import { mayReplace } from '../../board/may-replace.ts'
import { faceOfKey, specialFaces } from './face-keys.ts'

const { atTable } = usePlace()
const { round } = useRound()
const { table } = useTable()
const entry = useTemplateRef('entry')
const edition = computed(() => editions[round.value?.edition ?? 'boggle'])
const board = computed(() => (table.value?.setup?.game === 'boggle' ? table.value.setup.board : undefined))
const doubtful = computed(() => table.value?.tray?.doubts.map(({ die }) => die))
const language = computed(() => round.value?.language ?? 'en')
const keyedFaces = computed(() => specialFaces(language.value, round.value?.edition ?? 'boggle'))
const faceOf = (key: string): string | undefined =>
  faceOfKey(key, language.value, round.value?.edition ?? 'boggle')
const howToType = computed(() =>
  t(languages[language.value].qFace === 'qu' ? 'boggleScreens.typeDice' : 'boggleScreens.typeDiceWithPlainQ'),
)

const setBoard = (text: string | null, checked?: number[]): Promise<unknown> =>
  command(() => api.tables[':id'].board.$put({ ...atTable.value, json: { text, checked } }))

const shake = async (): Promise<unknown> => (await mayReplace('board')) && setBoard(null)

defineExpose({ entry })
</script>

<template>
  <section class="stack" :aria-label="t('boggleScreens.setBoard')">
    <DiceEntry ref="entry" :size="edition.size" :saved="board" :doubtful :face-of :save="setBoard" />
    <div class="row">
      <p class="hint grow">
        {{ board ? howToType : t('boggleScreens.photoGivesDice') }}
        <span v-for="[key, face] in keyedFaces" :key class="special"
          ><kbd>{{ key }}</kbd> {{ face === '#' ? t('boggleScreens.blocked') : showFace(face) }}</span
        >
      </p>
      <KeyButton press="Mod+d" @act="shake">{{ t('boggleScreens.shake') }}</KeyButton>
    </div>
  </section>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}

.hint {
  flex-basis: 14rem;
}

.special {
  display: inline-block;
  margin-right: 0.5em;
}
</style>
