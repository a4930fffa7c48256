<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { message } from '../../shared/messages/message.ts'
import { isFoundBy } from '../../shared/languages/search.ts'
import { useRoute, useRouter } from 'vue-router'
import { api, ask, asQuery, byId } from '../common/api.ts'
import { useKeys } from '../common/keys.ts'
import { useLive } from '../common/live.ts'
import RichSentence from '../common/RichSentence.vue'
import TopBar from '../common/TopBar.vue'
import { say, t } from '../common/words.ts'
import GroupDialog from '../groups/GroupDialog.vue'
import { playersPath, useGroups } from '../groups/groups.ts'
import GroupSelect from '../groups/GroupSelect.vue'
import LeagueTable from '../groups/LeagueTable.vue'
import ClassGlance from './ClassGlance.vue'
import { glancePath } from './glance-path.ts'
import PlayerHistory from './PlayerHistory.vue'
import type { RenamingInHand } from './renaming.ts'
import RenamingDialog from './RenamingDialog.vue'

const route = useRoute()
const router = useRouter()
const list = useTemplateRef('list')
const search = ref('')
const editing = ref<'new' | 'chosen'>()
const renaming = ref<RenamingInHand>()

const { data: groups, error: groupsError } = useGroups()
const group = computed(() => groups.value?.find(({ id }) => String(id) === route.query.group))
const groupId = computed({
  get: () => group.value?.id ?? null,
  set: (id) => void router.replace(playersPath(id)),
})
// The screen opens on whichever group played last.
watch(
  groups,
  (saved) => {
    if (route.fullPath === playersPath(null))
      groupId.value = saved?.find(({ playedLast }) => playedLast)?.id ?? null
  },
  { once: true },
)

const { data: everyone, error: listError } = useLive(
  () => groups.value && groupId.value,
  (groupId) => ask(api.players.$get({ query: asQuery({ groupId }) })),
)
const players = computed(() => everyone.value?.filter(({ name }) => isFoundBy(name, search.value)) ?? [])
const showsGlance = computed(() => 'glance' in route.query)
/** A group's own pages stand before its players. Those of no group have a glance only when it is asked for. */
const pages = computed(() => {
  const league = { label: t('players.league'), path: playersPath(groupId.value), isGlance: false }
  const glance = { label: t('progress.glance'), path: glancePath(groupId.value), isGlance: true }
  return search.value ? [] : group.value ? [league, glance] : showsGlance.value ? [glance] : []
})
const player = computed(
  () =>
    players.value.find(({ id }) => String(id) === route.params.playerId) ??
    (pages.value.length > 0 ? undefined : players.value[0]),
)
const page = computed(() =>
  player.value ? undefined : pages.value.find(({ isGlance }) => isGlance === showsGlance.value),
)
const paths = computed(() => [
  ...pages.value.map(({ path }) => path),
  ...players.value.map(({ id }) => playersPath(groupId.value, id)),
])
const place = computed(() =>
  paths.value.indexOf(page.value?.path ?? playersPath(groupId.value, player.value?.id)),
)
const { data: history, error: historyError } = useLive(
  () => player.value?.id,
  (id) => ask(api.players[':id'].$get(byId(id))),
)
const error = computed(() => groupsError.value ?? listError.value ?? historyError.value)

function move(step: number): void {
  const next = paths.value[place.value + step]
  if (next) void router.replace(next)
}

function showGroup(id: number | null): void {
  editing.value = undefined
  groupId.value = id
}

function showPlayer(playerId: number): void {
  renaming.value = undefined
  search.value = ''
  void router.replace(playersPath(groupId.value, playerId))
}

useKeys((key) => ({ ArrowDown: () => move(1), ArrowUp: () => move(-1) })[key])
watch(place, async () => {
  await nextTick()
  list.value?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <TopBar />
  <main class="screen">
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <div v-if="groups" class="split">
      <nav class="paper stack" :aria-label="t('players.title')">
        <div class="row">
          <h1 class="grow">{{ t('players.title') }}</h1>
          <button class="quiet small" :title="t('players.newGroupHint')" @click="editing = 'new'">
            {{ t('players.newGroup') }}
          </button>
        </div>
        <div v-if="groups.length > 0" class="row group">
          <GroupSelect v-model="groupId" class="grow" :groups />
          <button v-if="group" @click="editing = 'chosen'">{{ t('players.editGroup') }}</button>
        </div>
        <input
          v-model="search"
          type="search"
          :aria-label="t('players.find')"
          :placeholder="t('players.findName')"
          @keydown.down.prevent="move(1)"
          @keydown.up.prevent="move(-1)"
        />
        <ul ref="list">
          <li v-for="each in pages" :key="each.path">
            <RouterLink
              :to="each.path"
              replace
              :class="{ chosen: each === page }"
              :aria-current="each === page"
            >
              <strong>{{ each.label }}</strong>
            </RouterLink>
          </li>
          <li v-for="{ id, name, wins, tournaments } in players" :key="id">
            <RouterLink
              :to="playersPath(groupId, id)"
              replace
              :class="{ chosen: id === player?.id }"
              :aria-current="id === player?.id"
            >
              <strong :title="name">{{ name }}</strong>
              <span v-if="wins > 0" class="hint">{{ t('players.wonOf', { wins, tournaments }) }}</span>
            </RouterLink>
          </li>
        </ul>
        <p v-if="search && players.length === 0" class="hint">{{ t('players.noneFound') }}</p>
        <p v-else-if="players.length > 1" class="hint">
          <RichSentence :of="message('players.arrowsChoose', { keys: '' })"
            ><template #keys><kbd>↑</kbd> <kbd>↓</kbd></template></RichSentence
          >
        </p>
      </nav>
      <ClassGlance v-if="page?.isGlance" :key="`glance ${groupId}`" :group />
      <LeagueTable v-else-if="group && page" :key="`group ${group.id}`" :group />
      <PlayerHistory v-else-if="history" :key="history.id" :history @rename="renaming = $event" />
      <p v-else-if="everyone?.length === 0" class="paper">
        {{ t('players.nobodyYet') }}
        <RouterLink to="/new">{{ t('players.startTournament') }}</RouterLink>
      </p>
    </div>
    <GroupDialog
      v-if="editing"
      :group="editing === 'chosen' ? group : undefined"
      @done="showGroup"
      @close="editing = undefined"
    />
    <RenamingDialog
      v-if="renaming"
      :renaming
      :others="everyone"
      @done="showPlayer"
      @close="renaming = undefined"
    />
  </main>
</template>

<style scoped>
.split {
  display: grid;
  grid-template-columns: 19rem minmax(0, 1fr);
  align-items: start;
  gap: 1rem;
  max-width: 84rem;
  margin-inline: auto;
}

nav {
  position: sticky;
  top: 0;
  max-height: calc(100vh - 5.2rem);
}

.group {
  align-items: end;
}

ul {
  margin-inline: -0.5rem;
  overflow-y: auto;
}

li a {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0.35rem 0.5rem;
  border-radius: 6px;
  outline-offset: -3px;
  color: inherit;
  text-decoration: none;
  white-space: nowrap;
}

li a:hover {
  background: var(--paper-shade);
}

li a.chosen {
  background: var(--marker);
}

strong {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
