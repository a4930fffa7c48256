<script setup lang="ts">
import { computed, nextTick, reactive, ref, useId, useTemplateRef } from 'vue'
import type { KnownPlayer, Renaming } from '../../main/referee/players/identity.ts'
import AppDialog from '../common/AppDialog.vue'
import { showDay } from '../common/format.ts'
import { t } from '../common/words.ts'
import { sendRenaming, type RenamingInHand } from './renaming.ts'

/** Takes a new name, and asks who is who wherever it could mean two people. `others` are offered to merge with. */
const props = defineProps<{ renaming: RenamingInHand; others?: { id: number; name: string }[] }>()
const emit = defineEmits<{ close: []; done: [playerId: number] }>()

const { player } = props.renaming
const answers = reactive<Renaming>({ ...props.renaming.answers })
const question = ref(props.renaming.question)
/** A name that turned out to be someone else's. */
const taken = ref<string>()
const isBusy = ref(false)
const field = useTemplateRef('field')
const listId = useId()

const title = computed(() => {
  if (question.value?.kind === 'has-played-elsewhere') return t('players.sameAsBefore', { name: player.name })
  const namesake = question.value?.known.name
  if (namesake)
    return answers.isSomeoneElse
      ? t('players.wasItNamesake', { namesake })
      : t('players.sameAsNamesake', { name: player.name, namesake })
  if (taken.value) return t('players.another', { name: taken.value })
  return answers.isSomeoneElse
    ? t('players.another', { name: player.name })
    : t('players.rename', { name: player.name })
})
const advice = computed(() => {
  if (taken.value) return t('players.twoNames')
  return answers.isSomeoneElse ? t('players.aboutSomeoneElse') : t('players.aboutRenaming')
})

function introduce({ name, tournaments, latest }: KnownPlayer): string {
  if (!latest) return t('players.alreadyInGroup', { name })
  return t('players.hasPlayedIn', {
    name,
    count: Math.max(1, tournaments),
    latest: latest.name,
    day: showDay(latest.startedAt),
  })
}

async function send(more: Partial<Renaming> = {}): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  const outcome = await sendRenaming(player.id, { ...answers, ...more })
  isBusy.value = false
  if (outcome?.kind === 'done') return emit('done', outcome.playerId)
  if (!outcome) return
  Object.assign(answers, more)
  question.value = outcome
}

async function askForAnotherName(): Promise<void> {
  taken.value = question.value?.known.name
  question.value = undefined
  await nextTick()
  field.value?.focus()
}
</script>

<template>
  <AppDialog :title width="38rem" @close="emit('close')">
    <template v-if="question?.kind === 'has-played-elsewhere'">
      <p>{{ introduce(question.known) }} {{ t('players.renameThereToo', { name: answers.name }) }}</p>
      <div class="row">
        <button @click="send({ isSomeoneElse: false })">{{ t('players.renameEverywhere') }}</button>
        <button @click="send({ isSomeoneElse: true })">{{ t('players.renameOnlyHere') }}</button>
      </div>
    </template>
    <template v-else-if="question">
      <p>{{ introduce(question.known) }}</p>
      <p class="hint">
        {{ t(answers.isSomeoneElse ? 'players.aboutMoving' : 'players.aboutMerging') }}
      </p>
      <div class="row">
        <button @click="send({ isNamesake: true })">
          {{ t(answers.isSomeoneElse ? 'players.samePerson' : 'players.merge') }}
        </button>
        <button @click="askForAnotherName">{{ t('players.someoneElse') }}</button>
      </div>
    </template>
    <form v-else class="stack" @submit.prevent="send()">
      <p>{{ advice }}</p>
      <div class="row">
        <input
          ref="field"
          v-model="answers.name"
          class="grow"
          :aria-label="t('players.name')"
          :list="listId"
          autofocus
        />
        <button class="primary">{{ t('players.saveName') }}</button>
      </div>
      <datalist :id="listId">
        <option
          v-for="{ id, name } in others?.filter(({ id }) => id !== player.id)"
          :key="id"
          :value="name"
        />
      </datalist>
    </form>
  </AppDialog>
</template>
