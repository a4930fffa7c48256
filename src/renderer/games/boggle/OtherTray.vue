<script setup lang="ts">
import { api } from '../../common/api.ts'
import { command } from '../../common/command.ts'
import PhotoThumb from '../../common/PhotoThumb.vue'
import { say } from '../../common/words.ts'
import { usePlace } from '../../play/place.ts'
import { useTable } from '../../play/table.ts'

/** A photo's dice are not the board that the table has. */
const { atTable } = usePlace()
const { table } = useTable()

const answer = (isTaken: boolean): unknown =>
  command(() => api.tables[':id']['other-tray'].$post({ ...atTable.value, json: { isTaken } }))
</script>

<template>
  <section v-if="table?.trayQuestion" class="warning row" :aria-label="say(table.trayQuestion.title)">
    <PhotoThumb :photo="table.trayQuestion.photo" />
    <p class="grow" role="status">
      <strong>{{ say(table.trayQuestion.title) }}</strong>
      <br />
      {{ say(table.trayQuestion.text) }}
    </p>
    <button @click="answer(true)">{{ say(table.trayQuestion.yes) }}</button>
    <button @click="answer(false)">{{ say(table.trayQuestion.no) }}</button>
  </section>
</template>

<style scoped>
img {
  height: 7rem;
  margin-right: 0.5rem;
  border-radius: 6px;
}
</style>
