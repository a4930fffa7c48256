<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import { useEntries } from '../play/entries.ts'
import CardTools from './CardTools.vue'
import EntryCards from './EntryCards.vue'

const props = defineProps<{ entryIds: number[] }>()
const emit = defineEmits<{ close: [] }>()
const { sources } = useEntries()
const cards = useTemplateRef('cards')
const ids = ref(props.entryIds)
const entries = computed(() => ids.value.flatMap((id) => sources.value.get(id)?.entry ?? []))

function replace(newIds: number[]): void {
  ids.value = [...ids.value.filter((id) => sources.value.has(id)), ...newIds]
}

async function accept(): Promise<void> {
  if (await cards.value?.acceptRest()) emit('close')
}
</script>

<template>
  <AppDialog :title="t('review.whatIsWritten')" width="44rem" @close="emit('close')">
    <EntryCards
      ref="cards"
      :entries
      :columns="Math.min(2, entries.length)"
      @saved="entries.length === 1 && emit('close')"
      @replaced="replace"
    />
    <div class="row"><CardTools :cards /></div>
    <KeyButton class="primary" press="Enter" :disabled="Boolean(cards?.undecided.length)" @act="accept">{{
      t('review.thatIsRight')
    }}</KeyButton>
  </AppDialog>
</template>

<style scoped>
.primary {
  align-self: end;
}
</style>
