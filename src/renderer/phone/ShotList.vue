<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SheetFate, ShotView } from '../../main/referee/phones/shots.ts'
import { counted, listOf } from '../../shared/wording.ts'
import { namesOf, tell, view } from './laptop.ts'
import { outbox, post, send } from './outbox.ts'
import ShutterButton from './ShutterButton.vue'

/** What became of each photo of this round, newest first. */
const props = defineProps<{ shots: ShotView[]; myId?: number }>()
const problem = ref<{ id: string; why?: string }>()

type Mood = 'good' | 'busy' | 'bad'
const marks: Record<Mood, string> = { good: '✓', busy: '…', bad: '✕' }
const fates: Record<SheetFate, [Mood, string]> = {
  waiting: ['busy', 'Arrived. Waiting to be read…'],
  'awaits-dice': ['busy', 'Arrived. It will be read once the dice are set.'],
  cancelled: ['busy', 'Arrived. The game master has put off reading it.'],
  queried: ['busy', 'Arrived. The laptop has a question about it.'],
  read: ['good', 'Arrived and read.'],
  unclear: ['bad', 'Arrived, but hardly any of it is clear. Retake it, steady and in good light.'],
  failed: ['bad', 'Arrived, but could not be read.'],
  removed: ['bad', 'Removed by the game master.'],
  'set-aside': ['good', ''],
}

function describe(sheets: ShotView['sheets']): string[] {
  return [...new Set(sheets.map(({ fate }) => fate))].map((fate) => {
    const alike = sheets.filter((sheet) => sheet.fate === fate)
    const isMine = sheets.length === 1 && sheets[0]!.playerId === props.myId
    const unnamed = alike.filter(({ playerId }) => playerId === null).length
    const whose = [
      ...(isMine ? [] : namesOf(alike.map(({ playerId }) => playerId))),
      ...(unnamed > 0 && sheets.length > 1 ? [counted(unnamed, 'sheet')] : []),
    ]
    const advice = fate === 'failed' ? 'Retake it, closer and in good light.' : null
    const notes = new Set(alike.map(({ note }) => note ?? advice))
    return [whose.length > 0 && `${listOf(whose)}:`, fates[fate][1], ...notes].filter(Boolean).join(' ')
  })
}

const rows = computed(() =>
  props.shots
    .map(({ id, sheets, isOpen }, index) => {
      const moods = sheets.map(({ fate }) => fates[fate][0])
      return {
        id,
        number: index + 1,
        mood: (['bad', 'busy'] as const).find((mood) => moods.includes(mood)) ?? ('good' as const),
        lines: describe(sheets),
        isOpen: isOpen && sheets.some(({ fate }) => fate !== 'removed' && fate !== 'set-aside'),
        playerId: view.value?.isCamera
          ? undefined
          : (sheets.length === 1 && sheets[0]!.playerId) ||
            (props.myId ?? sheets.find(({ playerId }) => playerId)?.playerId ?? undefined),
      }
    })
    .reverse(),
)

async function takeBack(id: string): Promise<void> {
  problem.value = { id, why: (await tell('DELETE', `shots/${id}`)).problem }
}
</script>

<template>
  <ul class="stack" aria-label="Your photos" aria-live="polite">
    <li v-for="parcel in [...outbox].reverse()" :key="parcel.id">
      <div v-if="parcel.failure" class="warning stack grow" role="alert">
        <p><strong>That photo was not kept.</strong> {{ parcel.failure.why }}</p>
        <div class="row">
          <button v-if="!parcel.failure.isFinal" @click="post(parcel)">Send it again</button>
          <button @click="outbox.delete(parcel)">{{ parcel.failure.isFinal ? 'OK' : 'Leave it' }}</button>
        </div>
      </div>
      <div v-else-if="parcel.question" class="warning stack grow" role="alert">
        <p>
          <strong>{{ parcel.question.title }}</strong> {{ parcel.question.text }}
        </p>
        <div class="row">
          <button @click="post(parcel, true)">{{ parcel.question.yes }}</button>
          <button @click="outbox.delete(parcel)">{{ parcel.question.no }}</button>
        </div>
      </div>
      <label v-else class="grow">
        <strong>{{ parcel.subject.tableId && parcel.share === 1 ? 'Reading the dice…' : 'Sending…' }}</strong>
        <progress :value="parcel.share" />
      </label>
    </li>
    <li v-for="{ id, number, mood, lines, isOpen, playerId } in rows" :key="id">
      <span class="mark" :class="mood" aria-hidden="true">{{ marks[mood] }}</span>
      <div class="grow">
        <strong>Photo {{ number }}</strong>
        <p v-for="line in lines" :key="line">{{ line }}</p>
        <p v-if="problem?.id === id && problem.why" class="bad" role="alert">{{ problem.why }}</p>
        <div v-if="isOpen" class="row actions">
          <ShutterButton :class="{ primary: mood === 'bad' }" @take="send($event, { playerId, replaces: id })"
            >Retake</ShutterButton
          >
          <button @click="takeBack(id)">Take back</button>
        </div>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul:empty {
  position: absolute;
}

li {
  display: flex;
  align-items: start;
  gap: 0.8rem;
}

.actions {
  margin-top: 0.3rem;
}

.mark {
  flex: none;
  width: 2.2rem;
  border: 2px solid;
  border-radius: 50%;
  font-weight: 800;
  line-height: calc(2.2rem - 4px);
  text-align: center;
}

.mark.good {
  border-color: var(--green);
  background: var(--green);
  color: var(--paper);
}

.busy {
  color: var(--pencil);
}

progress {
  width: 100%;
}
</style>
