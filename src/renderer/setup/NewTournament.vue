<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import type { NewTournament } from '../../main/referee/tournament/tournaments.ts'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { message } from '../../shared/messages/message.ts'
import { regionalDictionary } from '../../shared/regional.ts'
import type { RuleOptions } from '../../shared/rules.ts'
import { oneTable } from '../../shared/tournament/arrangement.ts'
import { api, ask } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { always, useLive } from '../common/live.ts'
import { systemLocale } from '../common/locale.ts'
import NextBar from '../common/NextBar.vue'
import TopBar from '../common/TopBar.vue'
import { t, words } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import { useGroups } from '../groups/groups.ts'
import GroupSelect from '../groups/GroupSelect.vue'
import MemberTicks from '../groups/MemberTicks.vue'
import { openRound } from '../play/resume.ts'
import RoomFields from '../room/RoomFields.vue'
import GoalField from './GoalField.vue'
import HouseRules from './HouseRules.vue'
import ReaderField from './ReaderField.vue'
import RosterButton from './RosterButton.vue'

const names = useTemplateRef<HTMLTextAreaElement>('names')
const roster = useTemplateRef<InstanceType<typeof RosterButton>>('roster')
const form = reactive<Required<Omit<NewTournament, 'memberIds'>> & { players: string }>({
  players: '',
  groupId: null,
  newGroup: '',
  name: '',
  family: 'boggle',
  edition: 'boggle',
  dictionary: regionalDictionary(words.locale, systemLocale),
  goal: { kind: 'race', target: 50 },
  options: {},
  referee: '',
  reader: 'model',
  arrangement: { ...oneTable },
  teams: {},
})

const { data: groups } = useGroups()
const group = computed(() => groups.value?.find(({ id }) => id === form.groupId))
const absentIds = ref<number[]>([])
const present = computed(() => group.value?.members.filter(({ id }) => !absentIds.value.includes(id)) ?? [])
const everyoneTyped = computed(() => [...present.value.map(({ name }) => name), form.players].join('\n'))
const playing = ref<string[]>([])

const { data: remembered } = useLive(always, () => ask(api.tournaments.remembered.$get()))
const suggested = computed(() => {
  const typed = form.players.toLowerCase().split(/\s*[,;\n\t]\s*/)
  return remembered.value?.known.filter((name) => !typed.includes(name.toLowerCase())).slice(0, 16) ?? []
})

onMounted(() => names.value?.focus())
watch(
  () => remembered.value && groups.value,
  (saved) => {
    if (form.players !== '') return
    form.groupId = saved?.find(({ playedLast }) => playedLast)?.id ?? null
    if (!form.groupId) offerLastTable()
  },
  { once: true },
)

const lastTable = (): string => remembered.value?.lastTable.join('\n') ?? ''

function offerLastTable(): void {
  form.players = lastTable()
  // Selected, so that typing other names replaces them.
  requestAnimationFrame(() => form.players === lastTable() && names.value?.select())
}

/** Names that were typed stay, but last time's players are not of the group. */
function chooseGroup(groupId: number | null): void {
  form.groupId = groupId
  absentIds.value = []
  if (groupId && form.players === lastTable()) form.players = ''
  else if (!groupId && form.players === '') offerLastTable()
}

/** Each game keeps the house rules that were set for it. */
const optionsOf: Partial<Record<Family, RuleOptions>> = {}
watch(
  () => form.family,
  (family, before) => {
    optionsOf[before] = form.options
    form.options = optionsOf[family] ?? {}
  },
)

function add(name: string): void {
  form.players = [form.players.trim(), name].filter(Boolean).join('\n')
  names.value?.focus()
}

/** Like a paste, the list takes the place of what is selected, which at first is last time's players. */
async function addFromList(listed: string[]): Promise<void> {
  const { value = '', selectionStart = 0, selectionEnd = 0 } = names.value ?? {}
  const kept = value.slice(0, selectionStart) + value.slice(selectionEnd)
  const typed = kept.split(/\s*[,;\n\t]\s*/).map((name) => name.trim())
  form.players =
    [...typed, ...listed.filter((name) => !typed.includes(name))].filter(Boolean).join('\n') + '\n'
  await nextTick()
  names.value?.focus()
}

/** Enter starts the tournament, except after a lone name on a line, where it begins the next name. */
function onEnter(event: KeyboardEvent): void {
  const field = event.target as HTMLTextAreaElement
  const line = field.value.slice(0, field.selectionStart).split('\n').at(-1) ?? ''
  if (line.trim() !== '' && !/[,;]/.test(line)) return
  event.preventDefault()
  void start()
}

let isStarting = false
async function start(): Promise<void> {
  if (isStarting) return
  isStarting = true
  const json = { ...form, memberIds: present.value.map(({ id }) => id) }
  const started = await command(() => api.tournaments.$post({ json }))
  if (started) await openRound(started.tournamentId, started)
  isStarting = false
}
</script>

<template>
  <TopBar />
  <main class="screen">
    <form class="page" @submit.prevent="start">
      <h1>{{ t('setup.title') }}</h1>
      <div class="columns">
        <section class="paper stack">
          <GroupSelect
            v-if="groups?.length"
            :groups
            :model-value="form.groupId"
            @update:model-value="chooseGroup"
          />
          <MemberTicks
            v-if="group?.members.length"
            v-model="absentIds"
            :members="group.members"
            :label="t('setup.untickAbsent')"
          />
          <label class="field">
            <span>{{ group ? t('setup.newToGroup') : t('setup.players') }}</span>
            <textarea
              ref="names"
              v-model="form.players"
              :rows="group?.members.length ? Math.min(3, form.players.split('\n').length) : 7"
              spellcheck="false"
              :placeholder="t('setup.namesHint')"
              @keydown.enter.exact="onEnter"
              @paste="roster?.onPaste($event)"
            />
          </label>
          <div class="row">
            <RosterButton ref="roster" @names="addFromList">{{ t('setup.fromClassList') }}</RosterButton>
            <span class="grow" />
            <strong v-if="group || playing.length > 0" role="status">
              {{
                absentIds.length > 0
                  ? t('setup.playersAndAbsent', {
                      count: playing.length,
                      absent: message('setup.absent', { count: absentIds.length }),
                    })
                  : t('setup.playerCount', { count: playing.length })
              }}
            </strong>
          </div>
          <div v-if="!group && suggested.length > 0" class="row">
            <span class="hint">{{ t('setup.playedBefore') }}</span>
            <button v-for="name in suggested" :key="name" type="button" class="small" @click="add(name)">
              + {{ name }}
            </button>
          </div>
        </section>
        <section class="paper stack">
          <ChoiceGroup
            v-model="form.family"
            :label="t('setup.game')"
            :choices="{ boggle: t('setup.boggle'), foggle: t('setup.foggle') }"
          />
          <component :is="screensOf(form.family).TournamentFields" :model-value="form" />
          <GoalField v-model="form.goal" :race-target="gameOf(form.family).raceTarget" />
        </section>
      </div>
      <RoomFields v-model:names="playing" :model-value="form" :typed="everyoneTyped">
        <label v-if="!group" class="field">
          <span>{{ t('setup.saveAsGroup') }}</span>
          <input v-model="form.newGroup" :placeholder="t('setup.groupNameHint')" />
        </label>
      </RoomFields>
      <details class="paper">
        <summary>{{ t('setup.more') }}</summary>
        <div class="stack">
          <div class="fields">
            <label class="field"
              ><span>{{ t('setup.name') }}</span
              ><input v-model="form.name" :placeholder="t('setup.nameHint')"
            /></label>
            <label class="field">
              <span>{{ t('setup.referee') }}</span>
              <input v-model="form.referee" :placeholder="t('setup.refereeHint')" />
            </label>
            <ReaderField v-model="form.reader" />
          </div>
          <HouseRules v-model="form.options" :game="gameOf(form.family).firstGame" :edition="form.edition" />
        </div>
      </details>
      <button hidden />
    </form>
  </main>
  <NextBar>
    <span class="hint">{{ t('setup.enterStarts') }}</span>
    <template #next
      ><KeyButton class="primary" press="Enter" @act="start">{{ t('setup.start') }}</KeyButton></template
    >
  </NextBar>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1rem;
}

textarea {
  padding-block: 0;
  background: repeating-linear-gradient(transparent 0 calc(2.2rem - 1px), var(--rule) 0 2.2rem) local;
  font: 1.5rem/2.2rem var(--hand);
  resize: none;
}

button[hidden] {
  display: none;
}
</style>
