<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { someOf } from '../../shared/messages/message.ts'
import { api, ask } from '../common/api.ts'
import { command } from '../common/command.ts'
import DiceTray from '../common/DiceTray.vue'
import KeyButton from '../common/KeyButton.vue'
import { always, useLive } from '../common/live.ts'
import TopBar from '../common/TopBar.vue'
import { say, t } from '../common/words.ts'
import { stepPath } from '../play/paths.ts'
import { canPlayAgain, playAgain } from '../play/play-again.ts'
import { resume } from '../play/resume.ts'
import ImportTournament from './ImportTournament.vue'
import LanguageChoice from './LanguageChoice.vue'
import SecondModel from './SecondModel.vue'
import TournamentList from './TournamentList.vue'

const router = useRouter()
const { data: newest, error } = useLive(always, () => ask(api.tournaments.$get({ query: {} })))
const isFirstLaunch = computed(() => newest.value?.tournaments.length === 0)
const unfinished = computed(() => {
  const latest = newest.value?.tournaments[0]
  return latest?.standings.winners.length === 0 ? latest : undefined
})
const lastPlayed = computed(() =>
  unfinished.value ? undefined : newest.value?.tournaments.find(canPlayAgain),
)
const isPreparingSample = ref(false)

// The benchmark times the launch to this mark.
watch(newest, () => requestAnimationFrame(() => performance.mark('usable')), { once: true, flush: 'post' })

async function trySample(): Promise<void> {
  isPreparingSample.value = true
  const started = await command(() => api.tournaments.sample.$post())
  isPreparingSample.value = false
  if (started) await router.push(stepPath(started.tournamentId, started.tableId, 'sheets'))
}
</script>

<template>
  <TopBar>
    <span class="grow" />
    <nav :aria-label="t('home.ledger')">
      <RouterLink class="button quiet small" to="/players">{{ t('home.players') }}</RouterLink>
      <RouterLink class="button quiet small" to="/worksheets">{{ t('prepare.worksheets') }}</RouterLink>
      <RouterLink class="button quiet small" to="/dictionaries">{{ t('home.dictionaries') }}</RouterLink>
      <RouterLink class="button quiet small" to="/house-words">{{ t('home.houseWords') }}</RouterLink>
    </nav>
  </TopBar>
  <main class="screen">
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <div v-if="newest" class="page">
      <section class="paper welcome" :class="{ first: isFirstLaunch }">
        <DiceTray :faces="[...'strieoekutalgmns']" :path="[0, 1, 2, 3, 7, 6, 5, 8, 9]" traced />
        <div class="stack">
          <h1>{{ t('home.welcome') }}</h1>
          <p v-if="lastPlayed">
            {{
              t('home.lastTime', {
                name: lastPlayed.name,
                names: someOf(lastPlayed.players.map(({ name }) => name)),
              })
            }}
          </p>
          <p v-else>
            {{ t('home.introduction') }}
          </p>
          <div class="row actions">
            <KeyButton v-if="unfinished" class="primary" press="Enter" @act="resume(unfinished)">
              <span class="name">{{ t('home.continue', { name: unfinished.name }) }}</span>
            </KeyButton>
            <KeyButton v-else-if="lastPlayed" class="primary" press="Enter" @act="playAgain(lastPlayed.id)">{{
              t('play.playAgain')
            }}</KeyButton>
            <KeyButton
              :class="{ primary: !unfinished && !lastPlayed }"
              :press="unfinished || lastPlayed ? 'n' : 'Enter'"
              @act="router.push('/new')"
              >{{ t('home.newTournament') }}</KeyButton
            >
            <KeyButton
              :class="{ quiet: !isFirstLaunch }"
              press="s"
              :disabled="isPreparingSample"
              @act="trySample"
              >{{ t('home.trySample') }}</KeyButton
            >
          </div>
        </div>
      </section>
      <p v-if="isFirstLaunch" class="row elsewhere">
        {{ t('home.playedElsewhere') }}
        <ImportTournament class="small" />
      </p>
      <TournamentList v-else><ImportTournament class="small" /></TournamentList>
      <SecondModel />
      <LanguageChoice class="language hint" />
    </div>
  </main>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template-columns: 9rem 1fr;
  align-items: center;
  gap: 2rem;
  padding: 1.5rem 2rem;
}

.first {
  grid-template-columns: 19rem 1fr;
  gap: 3rem;
  margin-top: 10vh;
  padding: 3rem;
  font-size: 1.1rem;
}

.first h1 {
  font-size: 3rem;
}

.actions {
  flex-wrap: wrap;
}

.elsewhere {
  justify-content: center;
}

.page .language {
  justify-self: center;
  border-color: transparent;
  background: var(--table);
}

.name {
  max-width: 20rem;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
