<script setup lang="ts">
import { computed, nextTick, reactive, ref, useId, useTemplateRef } from 'vue'
import type { KnownPlayer, Renaming } from '../../main/referee/players/identity.ts'
import { counted } from '../../shared/wording.ts'
import AppDialog from '../common/AppDialog.vue'
import { showDay } from '../common/format.ts'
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
  if (question.value?.kind === 'has-played-elsewhere') return `Is this the same ${player.name} as before?`
  const namesake = question.value?.known.name
  if (namesake)
    return answers.isSomeoneElse
      ? `Was it the ${namesake} who is already here?`
      : `Is ${player.name} the same person as ${namesake}?`
  if (taken.value) return `Another ${taken.value}`
  return answers.isSomeoneElse ? `Another ${player.name}` : `Rename ${player.name}`
})
const advice = computed(() => {
  if (taken.value) return 'Two people need two names. Add an initial, or a surname.'
  return answers.isSomeoneElse
    ? 'That one tournament goes to the name that you give, new or known. Its results stay as they are.'
    : 'The name changes in all their tournaments. To merge two players, give the other one’s name.'
})

function introduce({ name, tournaments, latest }: KnownPlayer): string {
  if (!latest) return `${name} is already in this group.`
  const where = `“${latest.name}” (${showDay(latest.startedAt)})`
  return `${name} has played in ${tournaments === 1 ? where : `${counted(tournaments, 'other tournament')}, most recently ${where}`}.`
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
      <p>{{ introduce(question.known) }} Should the name change to {{ answers.name }} there too?</p>
      <div class="row">
        <button @click="send({ isSomeoneElse: false })">The same person: everywhere</button>
        <button @click="send({ isSomeoneElse: true })">Someone else: only here</button>
      </div>
    </template>
    <template v-else-if="question">
      <p>{{ introduce(question.known) }}</p>
      <p class="hint">
        {{
          answers.isSomeoneElse
            ? 'That puts this one tournament in their history'
            : 'Merging joins their histories'
        }}, and changes no result. Undo does not take it back, but “Someone else” on the Players screen does.
      </p>
      <div class="row">
        <button @click="send({ isNamesake: true })">
          The same person{{ answers.isSomeoneElse ? '' : ': merge them' }}
        </button>
        <button @click="askForAnotherName">Someone else</button>
      </div>
    </template>
    <form v-else class="stack" @submit.prevent="send()">
      <p>{{ advice }}</p>
      <div class="row">
        <input ref="field" v-model="answers.name" class="grow" aria-label="Name" :list="listId" autofocus />
        <button class="primary">Save the name</button>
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
