<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SheetFate, ShotView } from '../../main/referee/phones/shot-view.ts'
import {
  about,
  message,
  sentences,
  verbatim,
  type Message,
  type PlainCode,
} from '../../shared/messages/message.ts'
import { say, t } from '../common/words.ts'
import FoundPhoto from './FoundPhoto.vue'
import { namesOf, tell, view } from './laptop.ts'
import { discard, outbox, post, send } from './outbox.ts'
import ShutterButton from './ShutterButton.vue'

/** What became of each photo of this round, newest first. */
const props = defineProps<{ shots: ShotView[]; myId?: number; hidesFound?: boolean }>()
const problem = ref<{ id: string; why?: Message }>()

type Mood = 'good' | 'busy' | 'bad'
const marks: Record<Mood, string> = { good: '✓', busy: '…', bad: '✕' }
const fates: Record<SheetFate, [Mood, PlainCode?]> = {
  waiting: ['busy', 'phone.waiting'],
  'awaits-dice': ['busy', 'phone.awaitsDice'],
  cancelled: ['busy', 'phone.putOff'],
  queried: ['busy', 'phone.queried'],
  read: ['good', 'phone.read'],
  unclear: ['bad', 'phone.unclear'],
  failed: ['bad', 'phone.failed'],
  removed: ['bad', 'phone.removed'],
  'set-aside': ['good'],
}

function describe(sheets: ShotView['sheets']): string[] {
  return [...new Set(sheets.map(({ fate }) => fate))].map((fate) => {
    const alike = sheets.filter((sheet) => sheet.fate === fate)
    const isMine = sheets.length === 1 && sheets[0]!.playerId === props.myId
    const unnamed = alike.filter(({ playerId }) => playerId === null).length
    const whose = [
      ...(isMine ? [] : namesOf(alike.map(({ playerId }) => playerId))),
      ...(unnamed > 0 && sheets.length > 1 ? [message('phone.unnamedSheets', { count: unnamed })] : []),
    ]
    const advice = fate === 'failed' ? message('phone.retakeCloser') : null
    const notes = new Set(alike.flatMap(({ note }) => note ?? advice ?? []).map(say))
    const [, code] = fates[fate]
    const said = sentences(code && message(code), ...[...notes].map(verbatim))
    return say(whose.length > 0 ? about(message('phone.names', { names: whose }), said) : said)
  })
}

/** The game master of a room may send dozens, and each picture is fetched whole. */
const mostPictured = 3

const foundOn = (sheets: ShotView['sheets']) =>
  sheets.flatMap(({ id, playerId, found }) => {
    if (!id || !found || props.hidesFound) return []
    const counted = message(view.value?.entry === 'sum' ? 'phone.sumsFound' : 'phone.wordsFound', {
      count: found.count,
    })
    const [name] = sheets.length > 1 ? namesOf([playerId]) : []
    return { sheetId: id, found, caption: say(name ? about(name, counted) : counted) }
  })

const rows = computed(() =>
  props.shots
    .map(({ id, sheets, isOpen }, index) => {
      const moods = sheets.map(({ fate }) => fates[fate][0])
      return {
        id,
        number: index + 1,
        mood: (['bad', 'busy'] as const).find((mood) => moods.includes(mood)) ?? ('good' as const),
        lines: describe(sheets),
        photos: index >= props.shots.length - mostPictured ? foundOn(sheets) : [],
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
  <ul class="stack" :aria-label="t('phone.yourPhotos')" aria-live="polite">
    <li v-for="parcel in [...outbox].reverse()" :key="parcel.id">
      <div v-if="parcel.failure" class="warning stack grow" role="alert">
        <p>
          <strong>{{ t('phone.notKept') }}</strong> {{ say(parcel.failure.why) }}
        </p>
        <div class="row">
          <button v-if="!parcel.failure.isFinal" @click="post(parcel)">{{ t('phone.sendAgain') }}</button>
          <button @click="discard(parcel)">
            {{ t(parcel.failure.isFinal ? 'phone.ok' : 'phone.leaveIt') }}
          </button>
        </div>
      </div>
      <div v-else-if="parcel.question" class="warning stack grow" role="alert">
        <p>
          <strong>{{ say(parcel.question.title) }}</strong> {{ say(parcel.question.text) }}
        </p>
        <div class="row">
          <button @click="post(parcel, true)">{{ say(parcel.question.yes) }}</button>
          <button @click="discard(parcel)">{{ say(parcel.question.no) }}</button>
        </div>
      </div>
      <label v-else class="grow">
        <strong>{{
          t(parcel.subject.tableId && parcel.share === 1 ? 'phone.readingDice' : 'phone.sending')
        }}</strong>
        <progress :value="parcel.share" />
      </label>
    </li>
    <li v-for="{ id, number, mood, lines, photos, isOpen, playerId } in rows" :key="id">
      <span class="mark" :class="mood" aria-hidden="true">{{ marks[mood] }}</span>
      <div class="grow">
        <strong>{{ t('phone.photoNumber', { number }) }}</strong>
        <p v-for="line in lines" :key="line">{{ line }}</p>
        <template v-if="photos.length > 0">
          <div class="photos">
            <FoundPhoto v-for="photo in photos" :key="photo.sheetId" v-bind="photo" />
          </div>
          <p v-if="isOpen" class="hint">{{ t('phone.retakeIfUnboxed') }}</p>
        </template>
        <p v-if="problem?.id === id && problem.why" class="bad" role="alert">{{ say(problem.why) }}</p>
        <div v-if="isOpen" class="row actions">
          <ShutterButton
            :class="{ primary: mood === 'bad' }"
            @take="send($event, { playerId, replaces: id })"
            >{{ t('phone.retake') }}</ShutterButton
          >
          <button @click="takeBack(id)">{{ t('phone.takeBack') }}</button>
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

.photos {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 7rem), 1fr));
  gap: 0.5rem;
  margin-block: 0.4rem;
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
