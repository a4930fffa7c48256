<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import type { CameraView } from '../../../main/referee/phones/master/master-view.ts'
import { say, t } from '../../common/words.ts'
import { isOnItsWay, outbox, send } from '../outbox.ts'
import PhoneStandings from '../PhoneStandings.vue'
import ShotList from '../ShotList.vue'
import ShutterButton from '../ShutterButton.vue'
import MasterDice from './MasterDice.vue'
import MasterQuestions from './MasterQuestions.vue'
import MasterTimer from './MasterTimer.vue'
import MissingSheets from './MissingSheets.vue'
import { give, isBusy, problem } from './orders.ts'
import { questionsDue, stageOf } from './stage.ts'

/** The game master's phone runs the round. The page is made anew for each round. */
const props = defineProps<{ view: CameraView }>()
const choices = reactive({ goesOnWithout: false, passed: [] as string[] })
const stage = computed(() => {
  const due = stageOf(props.view, choices)
  // What is still being sent may be the last sheet.
  return due === 'ready' && [...outbox].some(isOnItsWay) ? 'reading' : due
})
watch([stage, () => props.view.round], () => isBusy.value || (problem.value = undefined), { immediate: true })

const isUnready = computed(() => props.view.tables.some((table) => table.problem))
/** At one table, the dice come with the photo of the sheets. */
const wantsTray = computed(() => isUnready.value && props.view.readsDice && !props.view.isRoom)
const areDiceUpFront = computed(
  () => isUnready.value && (!wantsTray.value || (stage.value === 'photo' && props.view.hasSheets)),
)
const isPhotoUpFront = computed(
  () => stage.value === 'photo' || (stage.value === 'reading' && props.view.isRoom),
)
const isSomeoneMissing = computed(() => props.view.tables.some(({ missingIds }) => missingIds.length > 0))
const isRevealed = computed(() => props.view.reveal !== 'waiting')
</script>

<template>
  <section v-if="!view.isOver" class="paper stack">
    <h1>{{ say(view.roundName) }}</h1>
    <MasterTimer v-if="view.clock && (stage === 'start' || stage === 'writing')" :clock="view.clock" />
    <p v-else-if="stage === 'reading'" class="waiting" role="status">{{ t('phone.beingRead') }}</p>
    <MasterQuestions
      v-else-if="stage === 'questions'"
      :questions="questionsDue(view, choices)"
      :count="view.questionCount"
      :noun="view.entry"
      @pass="choices.passed.push($event)"
    />
    <button
      v-else-if="stage === 'ready'"
      class="primary large"
      :disabled="isBusy"
      @click="give({ kind: 'reveal' })"
    >
      {{ t(view.isRoom ? 'phone.closeRound' : 'phone.startReveal') }}
    </button>
    <template v-else-if="stage === 'reveal'">
      <p class="waiting" role="status">{{ t('phone.watchReveal') }}</p>
      <button :disabled="isBusy" @click="give({ kind: 'end-reveal' })">{{ t('phone.skipReveal') }}</button>
    </template>
    <button
      v-else-if="stage === 'standings'"
      class="primary large"
      :disabled="isBusy"
      @click="give({ kind: 'next-round' })"
    >
      {{ t(view.standings.winners.length > 0 ? 'phone.endGame' : 'phone.nextRound') }}
    </button>

    <template v-if="isPhotoUpFront">
      <ShutterButton class="primary large" @take="send">{{ t('phone.takePhoto') }}</ShutterButton>
      <p class="hint">{{ t(wantsTray ? 'phone.howToPhotographTable' : 'phone.howToPhotographSheets') }}</p>
    </template>
    <MissingSheets v-if="isPhotoUpFront || stage === 'ready'" :view />
    <button
      v-if="stage === 'photo' && view.hasSheets && isSomeoneMissing && !choices.goesOnWithout"
      @click="choices.goesOnWithout = true"
    >
      {{ t('phone.goOnWithout') }}
    </button>
    <p v-if="problem" class="warning" role="alert">{{ say(problem) }}</p>
    <MasterDice v-if="areDiceUpFront" :view />

    <details v-if="view.tables.length > 0">
      <summary>{{ t('phone.photosAndDice') }}</summary>
      <div class="stack">
        <ShutterButton v-if="!isPhotoUpFront" @take="send">{{ t('phone.takePhoto') }}</ShutterButton>
        <ShutterButton from-gallery multiple @take="send">{{ t('phone.pickPhotos') }}</ShutterButton>
        <MasterDice v-if="!areDiceUpFront" :view />
        <button
          v-if="view.clock && view.clock.timer.state !== 'ready' && !isRevealed"
          :disabled="isBusy"
          @click="give({ kind: 'timer', action: 'reset' })"
        >
          {{ t('phone.resetTimer') }}
        </button>
      </div>
    </details>
    <button
      v-if="view.undo"
      class="quiet undo"
      :disabled="isBusy"
      @click="give({ kind: 'undo', stepId: view.undo.stepId })"
    >
      {{ t('phone.undo', { step: view.undo.title }) }}
    </button>
  </section>
  <PhoneStandings v-if="isRevealed" :view />
  <section v-if="outbox.size > 0 || (view.shots.length > 0 && !view.isOver)" class="paper">
    <ShotList :shots="view.shots" :hides-found="view.isWriting || isRevealed" />
  </section>
  <PhoneStandings v-if="!isRevealed" :view />
</template>

<style scoped>
.waiting {
  padding-block: 1rem;
  font: 1.5rem var(--hand);
  text-align: center;
}

summary {
  padding-block: 0.5rem;
  color: var(--pencil);
}

.undo {
  align-self: start;
  margin: -0.5rem;
  color: var(--accent);
  text-align: left;
}
</style>
