<script setup lang="ts">
import { computed, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Prepared } from '../../main/referee/worksheets/prepare.ts'
import { families, type EditionName, type Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { regionalDictionary } from '../../shared/regional.ts'
import { resolveRules, type RuleOptions } from '../../shared/rules.ts'
import { api } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { command } from '../common/command.ts'
import { systemLocale } from '../common/locale.ts'
import NextBar from '../common/NextBar.vue'
import TopBar from '../common/TopBar.vue'
import { t, words } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import { useGroups } from '../groups/groups.ts'
import { drafts } from '../prepare/drafts.ts'
import RosterButton from '../setup/RosterButton.vue'
import RuleFields from '../setup/RuleFields.vue'

const router = useRouter()
const roster = useTemplateRef<InstanceType<typeof RosterButton>>('roster')
const family = ref<Family>(families[0])
const form = reactive({
  name: '',
  groupId: null as number | null,
  newGroup: '',
  players: '',
  edition: 'boggle' as EditionName,
  dictionary: regionalDictionary(words.locale, systemLocale),
})

const { data: groups } = useGroups()
const group = computed(() => groups.value?.find(({ id }) => id === form.groupId))
watch(
  groups,
  (saved = []) => (form.groupId = (saved.find(({ playedLast }) => playedLast) ?? saved[0])?.id ?? null),
  { once: true },
)

/** Each game keeps its own rules and dice, so that a look at the other loses nothing. */
const homework = (family: Family): RuleOptions => ({ ...gameOf(family).presets.classroom, timed: false })
const options = reactive({ boggle: homework('boggle'), foggle: homework('foggle') })
const drafted = shallowRef<Partial<Record<Family, Prepared>>>({})
const prepared = computed(() => drafted.value[family.value])

const ruleFields = computed(() =>
  screensOf(family.value).houseRules.filter(({ key }) => key !== 'targetWords' && key !== 'signs'),
)
const baseRules = computed(() =>
  resolveRules(
    prepared.value?.dice.game ?? gameOf(family.value).firstGame,
    prepared.value?.options,
    form.edition,
  ),
)

const isSaving = ref(false)
async function save(prepared: Prepared): Promise<void> {
  const json = {
    ...form,
    ...(group.value && { players: '', newGroup: '' }),
    ...(!group.value && { newGroup: form.newGroup.trim() || t('prepare.myClass') }),
    memberIds: group.value?.members.map(({ id }) => id) ?? [],
    options: options[family.value],
    prepared,
  }
  isSaving.value = true
  const started = await command(() => api.worksheets.$post({ json }))
  isSaving.value = false
  if (started) await router.replace(`/worksheets?print=${started.roundId}`)
}
</script>

<template>
  <TopBar>
    <span class="grow" />
    <RouterLink class="button quiet small" to="/worksheets">{{ t('prepare.worksheets') }}</RouterLink>
  </TopBar>
  <main class="screen">
    <div class="page">
      <h1>{{ t('prepare.newWorksheet') }}</h1>
      <section class="paper stack">
        <div class="fields">
          <ChoiceGroup
            v-model="family"
            :label="t('setup.game')"
            :choices="{ boggle: t('setup.boggle'), foggle: t('setup.foggle') }"
          />
          <label class="field">
            <span>{{ t('prepare.title') }}</span>
            <input v-model="form.name" :placeholder="t('prepare.titleHint')" />
          </label>
          <label v-if="groups?.length" class="field">
            <span>{{ t('prepare.class') }}</span>
            <select v-model="form.groupId">
              <option v-for="{ id, name, members } in groups" :key="id" :value="id">
                {{ t('prepare.classOf', { name, count: members.length }) }}
              </option>
              <option :value="null">{{ t('prepare.newClass') }}</option>
            </select>
          </label>
        </div>
        <div v-if="groups && !group" class="pupils">
          <label class="field">
            <span>{{ t('prepare.className') }}</span>
            <input v-model="form.newGroup" :placeholder="t('prepare.myClass')" />
          </label>
          <label class="field">
            <span>{{ t('prepare.pupils') }}</span>
            <textarea
              v-model="form.players"
              :rows="Math.min(4, form.players.split('\n').length)"
              spellcheck="false"
              :placeholder="t('prepare.pupilsHint')"
              @paste="roster?.onPaste($event)"
            />
          </label>
          <RosterButton
            ref="roster"
            @names="form.players = [form.players.trim(), ...$event].filter(Boolean).join('\n')"
            >{{ t('setup.fromClassList') }}</RosterButton
          >
        </div>
      </section>
      <section v-for="each in families" v-show="each === family" :key="each" class="paper">
        <component
          :is="drafts[each]"
          :terms="{ ...form, options: options[each] }"
          @prepared="drafted = { ...drafted, [each]: $event }"
        >
          <component :is="screensOf(each).TournamentFields" :model-value="form" />
        </component>
      </section>
      <details class="paper">
        <summary>{{ t('prepare.timerAndRules') }}</summary>
        <RuleFields v-model="options[family]" :fields="ruleFields" :base="baseRules" />
      </details>
    </div>
  </main>
  <NextBar>
    <template #next>
      <button class="primary" :disabled="!prepared || isSaving" @click="save(prepared!)">
        {{ t('prepare.saveWorksheet') }}
      </button>
    </template>
  </NextBar>
</template>

<style scoped>
.page {
  gap: 0.6rem;
}

.pupils {
  display: grid;
  grid-template-columns: 13rem 1fr auto;
  align-items: start;
  gap: 1rem;
}

.pupils > :deep(button) {
  margin-top: 1.7rem;
}

textarea {
  resize: none;
}
</style>
