<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import type { ExploreView, Meaning } from '../../main/referee/explore/explore.ts'
import type { OwnResult } from '../../main/referee/phones/own-result.ts'
import { InputError } from '../../shared/input-error.ts'
import { say, t } from '../common/words.ts'
import BoardExplorer from '../explore/BoardExplorer.vue'
import { request, type Answer } from './laptop.ts'

/** The board that a result is from. It is searched only once somebody opens it. */
const props = defineProps<{ result: OwnResult }>()
const isOpen = ref(false)
const found = shallowRef<Answer<ExploreView>>()
watch([isOpen, () => JSON.stringify(props.result)], async () => {
  if (isOpen.value) found.value = await request<ExploreView>('GET', 'explore')
})

async function define(word: string): Promise<Meaning> {
  const { body, problem } = await request<Meaning>('GET', `meaning?${new URLSearchParams({ word })}`)
  if (problem) throw new InputError(problem)
  return body!
}
</script>

<template>
  <details class="paper" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>{{ t('explore.title') }}</summary>
    <p v-if="found?.problem" class="warning" role="alert">{{ say(found.problem) }}</p>
    <BoardExplorer v-else-if="found?.body" :view="found.body" :define />
    <p v-else class="hint" role="status">{{ t('explore.searching') }}</p>
  </details>
</template>

<style scoped>
summary {
  font: 1.5rem var(--hand);
}
</style>
