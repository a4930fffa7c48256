import type { FoggleSetup, Hand, Round, Written } from '../../../round.ts'
import { markEntry } from './mark-entry.ts'
import type { Mark } from './mark.ts'
import { taskOf, type Task } from '../task.ts'

/** Two full tables. */
const mostRemembered = 80
/** By all that a mark depends on, least recently used first. */
const remembered = new Map<string, Map<string, Mark>>()

function marksFor(context: string): Map<string, Mark> {
  const marks = remembered.get(context) ?? new Map<string, Mark>()
  remembered.delete(context)
  remembered.set(context, marks)
  if (remembered.size > mostRemembered) remembered.delete(remembered.keys().next().value!)
  return marks
}

/** Marks one player's entries. A correction judges the whole round again, so only new texts are worked out. */
export function markerOf(
  round: Round<FoggleSetup>,
  player: Hand,
): { task: Task; mark(entry: Written): Mark } {
  const { setup, rules, players, rulings } = round
  const task = taskOf({ setup, rules, seats: players }, player)
  const seats = [player, ...players].map((seat) => ({ ...seat, entries: undefined }))
  const marks = marksFor(JSON.stringify([setup, rules, seats, [...(rulings ?? [])]]))
  return {
    task,
    mark(entry) {
      const key = `${entry.unsure ? 'u' : '-'}${entry.machineRead ? 'm' : '-'}${entry.text}`
      const mark = marks.get(key) ?? markEntry(entry, task, rulings)
      marks.set(key, mark)
      // The judge's later stages change the mark that they are given.
      return { ...mark, id: entry.id }
    },
  }
}
