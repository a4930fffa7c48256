<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GivenKey, WantedKey } from '../../../main/referee/games/foggle/choose-game.ts'
import { variants } from '../../../shared/games/foggle/variants/index.ts'
import type { FoggleGame } from '../../../shared/games/names.ts'
import { message } from '../../../shared/messages/message.ts'
import { resolveRules } from '../../../shared/rules.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import { mayReplace } from '../../board/may-replace.ts'
import { api } from '../../common/api.ts'
import ChoiceGroup from '../../common/ChoiceGroup.vue'
import { command } from '../../common/command.ts'
import { useKeys } from '../../common/keys.ts'
import PopMenu from '../../common/PopMenu.vue'
import RichSentence from '../../common/RichSentence.vue'
import { say, t } from '../../common/words.ts'
import { usePlace } from '../../play/place.ts'
import { useRound } from '../../play/round.ts'
import { useTable } from '../../play/table.ts'
import { useTournament } from '../../play/tournament.ts'
import { variationsOf } from './rule-fields.ts'
import RuleFields from '../../setup/RuleFields.vue'
import KeyFields from './KeyFields.vue'
import LureSeats from './LureSeats.vue'
import ReachLine from './ReachLine.vue'
import { useFoggleSetup } from './setup.ts'
import WantedKeys from './WantedKeys.vue'

const { tournament } = useTournament()
const { atTable, inRound } = usePlace()
const { round } = useRound()
const { sheets } = useTable()
const setup = useFoggleSetup()
const isSeating = ref(false)

const games: Record<FoggleGame, string> = {
  'key-number': t('foggleScreens.keyNumber'),
  'own-key': t('foggleScreens.ownKey'),
  zero: t('foggleScreens.zero'),
  'longest-row': t('foggleScreens.longestRow'),
  lure: t('foggleScreens.lure'),
  snail: t('foggleScreens.snail'),
}
const gameKeys: Record<string, FoggleGame> = {
  k: 'key-number',
  o: 'own-key',
  z: 'zero',
  w: 'longest-row',
  l: 'lure',
  s: 'snail',
}
const description = computed(() => round.value && variants[setup.value.game].describe(round.value.rules))

const variations = computed(() => variationsOf(setup.value.game, round.value?.options ?? {}))

const asking = ref<{ game: FoggleGame; wanted: WantedKey[] }>()
/** A click ticks its radio button whatever comes of it, so the strip is drawn anew when the game stays. */
const refusals = ref(0)

async function change(game: FoggleGame, keys?: GivenKey[]): Promise<void> {
  const answer = await command(() => api.foggle[':id'].game.$put({ ...atTable.value, json: { game, keys } }))
  if (answer) asking.value = answer.wanted.length > 0 ? { game, wanted: answer.wanted } : undefined
}

async function choose(game: FoggleGame): Promise<void> {
  if (await mayReplace('game')) await change(game)
  if (game !== setup.value.game) refusals.value++
}

function vary(json: RuleOptions): unknown {
  const { param } = inRound.value
  return command(() => api.rounds[':id'].options.$put({ param, json }))
}

// Once sheets are in, a stray letter must not change the game.
useKeys((key) => {
  const game = sheets.value.length === 0 ? gameKeys[key] : undefined
  return game && (() => choose(game))
})
</script>

<template>
  <section v-if="round && description" class="paper stack" :aria-label="t('foggleScreens.theGame')">
    <PopMenu :label="t('foggleScreens.changeGameOrVariation')">
      <template #face
        ><h2>{{ games[setup.game] }}</h2>
        <span class="hint">{{ t('foggleScreens.change') }}</span></template
      >
      <div class="stack choices">
        <ChoiceGroup
          :key="refusals"
          :model-value="setup.game"
          :label="t('foggleScreens.chooseGame')"
          :choices="games"
          @update:model-value="choose"
        />
        <p class="hint key-hint">{{ t('foggleScreens.gameKeys') }}</p>
        <RuleFields
          v-if="variations.length > 0"
          :model-value="round.options"
          :fields="variations"
          :base="resolveRules(setup.game, tournament?.options)"
          @update:model-value="vary"
        /></div
    ></PopMenu>
    <div>
      <p v-for="(line, at) in description.rule" :key="at">{{ say(line) }}</p>
      <p v-if="description.example" class="hint">
        <RichSentence :of="message('foggleScreens.example', description.example)"
          ><template #calculation
            ><span class="written">{{
              t('rules.sum', { text: description.example.calculation })
            }}</span></template
          ></RichSentence
        >
      </p>
    </div>
    <KeyFields v-if="['key-number', 'own-key', 'longest-row'].includes(setup.game)" />
    <div v-if="setup.game === 'lure'">
      <button class="small" @click="isSeating = true">{{ t('foggleScreens.openSides') }}</button>
    </div>
    <ReachLine />
    <LureSeats v-if="isSeating" @close="isSeating = false" />
    <WantedKeys
      v-if="asking"
      :game="games[asking.game]"
      :wanted="asking.wanted"
      @give="change(asking.game, $event)"
      @close="asking = undefined"
    />
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
  padding-block: 0.7rem;
}

.pop {
  margin-left: -0.5rem;
}

.choices {
  max-width: 40rem;
  padding: 0.4rem;
}

.written {
  color: var(--ink);
  font-size: 1rem;
}
</style>
