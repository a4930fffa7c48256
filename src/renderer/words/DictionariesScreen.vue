<script setup lang="ts">
import { api, ask } from '../common/api.ts'
import { command } from '../common/command.ts'
import { always, useLive } from '../common/live.ts'
import TopBar from '../common/TopBar.vue'
import { say } from '../common/words.ts'
import ImportButton from './ImportButton.vue'

const { data: dictionaries } = useLive(always, () => ask(api.dictionaries.$get()))

const remove = (hash: string): unknown =>
  command(() => api.dictionaries[':hash'].$delete({ param: { hash } }))
</script>

<template>
  <TopBar />
  <main class="screen">
    <div class="page">
      <h1>Dictionaries</h1>
      <section class="paper row">
        <p class="grow">
          Bring your own: a plain list, a spreadsheet saved as CSV, cards from Anki or Quizlet, a word-game
          lexicon with definitions, or a Hunspell .dic chosen together with its .aff.
        </p>
        <ImportButton>Import a word list…</ImportButton>
      </section>
      <section class="paper stack">
        <table>
          <thead>
            <tr>
              <th>Dictionary</th>
              <th>What it holds</th>
              <th><span class="unseen">Remove</span></th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ name, label, about, imported } in dictionaries" :key="name">
              <td>
                <strong>{{ say(label) }}</strong>
              </td>
              <td class="hint">{{ say(about) }}</td>
              <td>
                <button
                  v-if="imported"
                  class="small"
                  :aria-label="`Remove ${say(label)}`"
                  @click="remove(name)"
                >
                  Remove
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p class="hint">A tournament keeps the dictionary that judged it, even one that is removed here.</p>
      </section>
    </div>
  </main>
</template>
