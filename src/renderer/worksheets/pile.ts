import { reactive } from 'vue'
import { problemIn } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { about } from '../../shared/messages/message.ts'
import { api, ask } from '../common/api.ts'
import { sizeProblem } from '../common/pick-files.ts'
import { say } from '../common/words.ts'

/** It outlasts the screen, so that a teacher who starts marking still learns which photos were not taken. */
export const pile = reactive({ filesLeft: 0, sorted: 0, problems: [] as string[] })

let last = Promise.resolve()

async function handIn(file: File): Promise<void> {
  const tooLarge = sizeProblem(file, limits.photoBytes)
  if (tooLarge) return void pile.problems.push(tooLarge)
  const { sorted, problems } = await ask(
    api.worksheets.photos.$post({ query: { name: file.name } }, { init: { body: file } }),
  ).catch((error: unknown) => ({ sorted: 0, problems: [about(file.name, problemIn(error))] }))
  pile.sorted += sorted
  pile.problems.push(...problems.map((problem) => say(problem)))
}

/** One at a time and in order. A file that is refused holds up no other. */
export function handInPile(files: readonly File[]): void {
  if (pile.filesLeft === 0 && files.length > 0) Object.assign(pile, { sorted: 0, problems: [] })
  pile.filesLeft += files.length
  for (const file of files) last = last.then(() => handIn(file)).finally(() => pile.filesLeft--)
}
