<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { ListedWorksheet } from '../../main/referee/worksheets/list.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { message, sentences, type Message } from '../../shared/messages/message.ts'
import { api, ask } from '../common/api.ts'
import { showDay } from '../common/format.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import { pickFiles } from '../common/pick-files.ts'
import TopBar from '../common/TopBar.vue'
import { useWindowEvent } from '../common/window-event.ts'
import { say, t } from '../common/words.ts'
import DeleteDialog from '../home/DeleteDialog.vue'
import { racePath, roomPath } from '../play/paths.ts'
import { openTable } from '../play/resume.ts'
import { glancePath } from '../players/glance-path.ts'
import { photoTypes } from '../sheets/hand-in.ts'
import { handInPile, pile } from './pile.ts'
import PrintDialog from './PrintDialog.vue'

const pageSize = 20
const route = useRoute()
const router = useRouter()
const most = ref(pageSize)
const { data: list, error } = useLive(
  () => most.value,
  (count) => ask(api.worksheets.$get({ query: { most: String(count) } })),
)
const printing = computed(() => list.value?.worksheets.find(({ id }) => id === Number(route.query.print)))
const isFirst = computed(() => list.value?.worksheets.length === 0)
const doomed = ref<{ id: number; name: string }>()

const titleOf = ({ name, number, rounds }: ListedWorksheet): string =>
  rounds > 1 ? t('prepare.titleWithRound', { name, number }) : name

const stateOf = ({ handedIn, players, waiting, troubled, isMarked }: ListedWorksheet): Message =>
  sentences(
    message(isMarked ? 'prepare.marked' : 'prepare.handedIn', { handedIn, players }),
    waiting > 0 && message('prepare.beingRead', { count: waiting }),
    troubled > 0 && message('prepare.needLook', { count: troubled }),
  )

async function open({ id, tournamentId, tableIds, isMarked }: ListedWorksheet): Promise<void> {
  if (isMarked) await router.push(racePath(tournamentId))
  else if (tableIds.length > 1) await router.push(roomPath(tournamentId, id))
  else await openTable(tournamentId, tableIds[0]!)
}

const choosePhotos = async (): Promise<void> => handInPile(await pickFiles(photoTypes))
useWindowEvent('dragover', (event) => event.preventDefault())
useWindowEvent('drop', (event) => {
  event.preventDefault()
  handInPile([...(event.dataTransfer?.files ?? [])])
})
</script>

<template>
  <TopBar />
  <main class="screen">
    <p v-if="error" class="warning" role="alert">{{ error }}</p>
    <div v-if="list" class="page">
      <div class="row">
        <h1 class="grow">{{ t('prepare.worksheets') }}</h1>
        <KeyButton v-if="!isFirst" press="p" @act="choosePhotos">{{ t('prepare.handInPile') }}</KeyButton>
        <KeyButton class="primary" press="Enter" @act="router.push('/worksheets/new')">{{
          t('prepare.newWorksheet')
        }}</KeyButton>
      </div>
      <ol v-if="isFirst" class="paper routine">
        <li>{{ t('prepare.routinePrepare') }}</li>
        <li>{{ t('prepare.routinePrint') }}</li>
        <li>{{ t('prepare.routineHandIn') }}</li>
        <li>{{ t('prepare.routineMark') }}</li>
      </ol>
      <template v-else>
        <p role="status" :class="{ hint: pile.filesLeft + pile.sorted === 0 }">
          <template v-if="pile.filesLeft > 0">{{ t('prepare.sorting', { count: pile.filesLeft }) }}</template>
          <template v-else-if="pile.sorted > 0">{{ t('prepare.sorted', { count: pile.sorted }) }}</template>
          <template v-else>{{ t('prepare.dropPile') }}</template>
        </p>
        <ul v-if="pile.problems.length > 0" class="warning stack" role="alert">
          <li v-for="(problem, at) in pile.problems" :key="at">{{ problem }}</li>
        </ul>
        <section class="paper">
          <ul class="worksheets">
            <li v-for="worksheet in list.worksheets" :key="worksheet.id">
              <button class="quiet open" @click="open(worksheet)">
                <span>
                  {{ titleOf(worksheet) }}
                  <span class="hint">{{
                    [worksheet.group, gameOf(worksheet).label, showDay(worksheet.startedAt)]
                      .filter(Boolean)
                      .join(' · ')
                  }}</span>
                </span>
                <span :class="{ good: worksheet.isMarked, bad: worksheet.troubled > 0 }">{{
                  say(stateOf(worksheet))
                }}</span>
              </button>
              <RouterLink
                v-if="worksheet.isMarked && worksheet.groupId"
                class="button small"
                :to="glancePath(worksheet.groupId, gameOf(worksheet).family, worksheet.id)"
                >{{ t('progress.glance') }}</RouterLink
              >
              <RouterLink
                class="button small"
                :to="{ query: { print: worksheet.id } }"
                replace
                :aria-label="t('prepare.printTitle', { title: titleOf(worksheet) })"
                >{{ t('prepare.print') }}</RouterLink
              >
              <button
                class="quiet small"
                :disabled="worksheet.rounds > 1"
                :aria-label="t('home.deleteNamed', { name: titleOf(worksheet) })"
                @click="doomed = { id: worksheet.tournamentId, name: worksheet.name }"
              >
                {{ t('home.delete') }}
              </button>
            </li>
          </ul>
          <button v-if="list.more" class="small" @click="most += pageSize">{{ t('home.older') }}</button>
        </section>
      </template>
    </div>
  </main>
  <PrintDialog
    v-if="printing"
    :round-id="printing.id"
    :title="titleOf(printing)"
    :has-words="gameOf(printing).usesDictionary"
    @close="router.replace('/worksheets')"
  />
  <DeleteDialog v-if="doomed" :tournament="doomed" @close="doomed = undefined" />
</template>

<style scoped>
.routine {
  display: grid;
  gap: 0.8rem;
  padding: 1.5rem 3rem;
  font-size: 1.1rem;
  list-style: decimal;
}

.worksheets li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

.worksheets li + li {
  border-top: 1px solid var(--rule);
}

.open {
  display: grid;
  flex: 1;
  grid-template-columns: 24rem 1fr;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}

.open .hint {
  display: block;
  font-weight: 500;
}
</style>
