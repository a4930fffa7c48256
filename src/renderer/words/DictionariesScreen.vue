<script setup lang="ts">
import { api, ask } from '../common/api.ts'
import { command } from '../common/command.ts'
import { always, useLive } from '../common/live.ts'
import TopBar from '../common/TopBar.vue'
import { say, t } from '../common/words.ts'
import ImportButton from './ImportButton.vue'

const { data: dictionaries } = useLive(always, () => ask(api.dictionaries.$get()))

const remove = (hash: string): unknown =>
  command(() => api.dictionaries[':hash'].$delete({ param: { hash } }))
</script>

<template>
  <TopBar />
  <main class="screen">
    <div class="page">
      <h1>{{ t('words.dictionaries') }}</h1>
      <section class="paper row">
        <p class="grow">
          {{ t('words.bringYourOwn') }}
        </p>
        <ImportButton>{{ t('words.openImport') }}</ImportButton>
      </section>
      <section class="paper stack">
        <table>
          <thead>
            <tr>
              <th>{{ t('words.dictionary') }}</th>
              <th>{{ t('words.holds') }}</th>
              <th>
                <span class="unseen">{{ t('words.remove') }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ name, title, about, imported } in dictionaries" :key="name">
              <td>
                <strong>{{ say(title) }}</strong>
              </td>
              <td class="hint">{{ say(about) }}</td>
              <td>
                <button
                  v-if="imported"
                  class="small"
                  :aria-label="t('words.removeNamed', { name: title })"
                  @click="remove(name)"
                >
                  {{ t('words.remove') }}
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p class="hint">{{ t('words.keptByTournament') }}</p>
      </section>
    </div>
  </main>
</template>
