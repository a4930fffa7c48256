<script setup lang="ts">
import { ref, watch } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import { useKeys } from '../common/keys.ts'
import { t } from '../common/words.ts'
import { useLookup } from './lookup.ts'
import WordReport from './WordReport.vue'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

const lookup = useLookup()
const { tournament } = useTournament()
const { table } = useTable()
const word = ref('')

watch(
  () => lookup.isOpen,
  () => (word.value = ''),
)
useKeys((key) => (key === 'Mod+k' ? () => (lookup.isOpen = true) : undefined), { everywhere: true })
</script>

<template>
  <AppDialog
    v-if="lookup.isOpen"
    class="lookup"
    :title="t('words.lookUp')"
    width="40rem"
    @close="lookup.isOpen = false"
  >
    <input
      v-model.trim="word"
      class="written word"
      :aria-label="t('words.theWord')"
      maxlength="80"
      spellcheck="false"
      autofocus
    />
    <WordReport
      v-if="word"
      :word
      :place="table?.closedAt === null ? { tableId: table.id } : { tournamentId: tournament?.id }"
    />
    <p v-else class="hint">{{ t('words.lookUpHint') }}</p>
  </AppDialog>
</template>

<style scoped>
.lookup {
  margin-top: 10vh;
  max-height: 85vh;
}

input {
  font-size: 1.7rem;
}
</style>
