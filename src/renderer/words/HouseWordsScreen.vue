<script setup lang="ts">
import { reactive } from 'vue'
import type { Decision } from '../../shared/round.ts'
import { api, ask } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { command } from '../common/command.ts'
import { showDay } from '../common/format.ts'
import { always, useLive } from '../common/live.ts'
import TopBar from '../common/TopBar.vue'
import UndoButtons from '../play/UndoButtons.vue'

const routes = api['house-words']
const { data: words } = useLive(always, () => ask(routes.$get()))
const draft = reactive({ word: '', decision: 'allow' as Decision, note: '' })

async function add(): Promise<void> {
  if (await command(() => routes.$post({ json: draft }))) draft.word = draft.note = ''
}

const remove = (word: string): unknown =>
  command(() => routes[':word'].$delete({ param: { word: encodeURIComponent(word) } }))
</script>

<template>
  <TopBar>
    <span class="grow" />
    <UndoButtons :place="{}" />
  </TopBar>
  <main class="screen">
    <div class="page">
      <h1>House words</h1>
      <p>
        These count, or do not, whatever the dictionary says. A change here leaves closed rounds as they were.
      </p>
      <form class="paper row" @submit.prevent="add">
        <label class="field"
          ><span>Word</span><input v-model.trim="draft.word" required spellcheck="false"
        /></label>
        <ChoiceGroup
          v-model="draft.decision"
          label="Ruling"
          :choices="{ allow: 'Allow', refuse: 'Refuse' }"
        />
        <label class="field grow"
          ><span>Note, if any</span><input v-model="draft.note" maxlength="1000"
        /></label>
        <button class="primary">Add</button>
      </form>
      <section v-if="words" class="paper">
        <table v-if="words.length > 0">
          <thead>
            <tr>
              <th>Word</th>
              <th>Ruling</th>
              <th>Note</th>
              <th>Since</th>
              <th><span class="unseen">Remove</span></th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ id, subject, decision, note, madeAt } in words" :key="id">
              <td class="written word">{{ subject }}</td>
              <td :class="decision === 'allow' ? 'good' : 'bad'">
                {{ decision === 'allow' ? 'Allowed' : 'Refused' }}
              </td>
              <td>{{ note }}</td>
              <td class="hint">{{ showDay(madeAt) }}</td>
              <td>
                <button class="small" :aria-label="`Remove ${subject}`" @click="remove(subject)">
                  Remove
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p v-else class="hint">None yet. Add one above, or rule on a challenged word “from now on”.</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
form {
  align-items: end;
}

.written {
  font-size: 1.3rem;
}
</style>
