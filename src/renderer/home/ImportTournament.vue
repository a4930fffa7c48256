<script setup lang="ts">
import { ref } from 'vue'
import { limits } from '../../shared/limits.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { useNotices } from '../common/notices.ts'
import { pickFiles, sizeProblem } from '../common/pick-files.ts'
import { useWindowEvent } from '../common/window-event.ts'
import { t } from '../common/words.ts'

const notices = useNotices()
const running = ref(0)

async function importFile(file: File): Promise<void> {
  const problem = sizeProblem(file, limits.archiveBytes)
  if (problem) return notices.complain(problem)
  running.value++
  const imported = await command(() => api.tournaments.import.$post({}, { init: { body: file } }), file.name)
  running.value--
  if (!imported) return
  const { name, missing } = imported
  if (missing === 0) notices.tell(t('home.imported', { name }))
  else notices.complain(t('home.importedWithout', { name, count: missing }))
}

const pick = async () => (await pickFiles('.strikeout,.zip')).forEach(importFile)

useWindowEvent('dragover', (event) => event.preventDefault())
useWindowEvent('drop', (event) => {
  event.preventDefault()
  for (const file of event.dataTransfer?.files ?? []) void importFile(file)
})
</script>

<template>
  <KeyButton press="i" :disabled="running > 0" @act="pick">
    {{ running > 0 ? t('home.importing') : t('home.importTournament') }}
  </KeyButton>
</template>
