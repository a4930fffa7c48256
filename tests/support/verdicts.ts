import { english } from '../../src/shared/messages/words.ts'
import { explain } from '../../src/shared/verdicts/reason.ts'
import { namesOf } from '../../src/shared/verdicts/verdict.ts'

/** A result as a person sees it, with each reason in words. */
export function worded(result) {
  const names = namesOf(result.players)
  const players = result.players.map((player) => ({
    ...player,
    entries: player.entries.map((entry) => ({ ...entry, reason: english.say(explain(entry.reason, names)) })),
  }))
  return { ...result, players }
}
