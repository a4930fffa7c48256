import { explain } from '../verdicts/reason.ts'
import { namesOf, type JudgedEntry, type RoundResult } from '../verdicts/verdict.ts'
import type { Scores } from './standings.ts'
import { verbatim, type Message } from '../messages/message.ts'

/** In the order that they are shown. */
export type RevealKind = 'shared' | 'fault' | 'scored' | 'bonus'

/** A word or a sum, once for everyone who wrote it. */
export interface RevealItem {
  text: string
  /** A bonus has neither a text nor a reason. */
  reason: Message
  path: number[]
  /** For each of its players. */
  points: number
  playerIds: number[]
}

/** One moment of the strike-out on the big screen. */
export interface Beat {
  kind: RevealKind
  /** One, unless there are too many to show singly. */
  items: RevealItem[]
  /** The round's scores once this beat is counted. */
  scores: Scores
  milliseconds: number
}

/** The best finds come last, alone and slowly, however many others there are. */
const finale = { count: 5, milliseconds: 2000 }
const lead = { beats: 40, milliseconds: 28_000, longestBeat: 1600 }

function kindOf({ verdict, points, unchecked }: JudgedEntry): RevealKind | undefined {
  if (verdict === 'shared' || verdict === 'scored') return verdict
  // What may be a misreading is not held up before the room as a fault.
  return points === 0 && (unchecked || ['unsure', 'repeat', 'idle'].includes(verdict)) ? undefined : 'fault'
}

function itemsOf({ players }: RoundResult, kind: RevealKind): RevealItem[] {
  const names = namesOf(players)
  const items = new Map<string, RevealItem>()
  function add(playerId: number, subject: string, item: Omit<RevealItem, 'playerIds'>): void {
    const key = `${item.points} ${subject}`
    const known = items.get(key)
    if (known) known.playerIds.push(playerId)
    else items.set(key, { ...item, playerIds: [playerId] })
  }
  for (const { id, bonus, entries } of players) {
    if (kind === 'bonus' && bonus !== 0)
      add(id, '', { text: '', reason: verbatim(''), path: [], points: bonus })
    for (const { text, proper = text, subject, verdict, reason, path = [], points } of entries.filter(
      (e) => kindOf(e) === kind,
    ))
      add(id, `${verdict} ${subject}`, { text: proper, reason: explain(reason, names), path, points })
  }
  // By the alphabet among equals, so that the players take turns.
  return [...items.values()].sort(
    (a, b) => a.points - b.points || a.text.length - b.text.length || a.text.localeCompare(b.text, 'en'),
  )
}

/** Cuts a list into at most so many runs of nearly equal length. */
function runsOf<Item>(items: Item[], most: number): Item[][] {
  const count = Math.min(items.length, most)
  const edge = (index: number): number => Math.ceil((index * items.length) / count)
  return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)))
}

/** Shared words first, then faults, then what scores, from the least to the best. It ends on the round's scores. */
export function planReveal(result: RoundResult): Beat[] {
  const scored = itemsOf(result, 'scored')
  const best = scored.splice(-finale.count)
  const early = [
    ['shared', itemsOf(result, 'shared')],
    ['fault', itemsOf(result, 'fault')],
    ['scored', scored],
  ] as const
  const share = Math.min(1, lead.beats / early.reduce((sum, [, items]) => sum + items.length, 0))
  const runs = early.flatMap(([kind, items]) =>
    runsOf(items, Math.ceil(items.length * share)).map((run) => ({ kind, items: run })),
  )
  const pace = Math.min(lead.longestBeat, Math.round(lead.milliseconds / runs.length))
  const slowly = (kind: RevealKind, items: RevealItem[]) =>
    items.map((item) => ({ kind, items: [item], milliseconds: finale.milliseconds }))

  const scores = Object.fromEntries(result.players.map(({ id }) => [id, 0]))
  return [
    ...runs.map((run) => ({ ...run, milliseconds: pace })),
    ...slowly('scored', best),
    ...slowly('bonus', itemsOf(result, 'bonus')),
  ].map((beat) => {
    for (const { playerIds, points } of beat.items)
      for (const id of playerIds) scores[id] = (scores[id] ?? 0) + points
    return { ...beat, scores: { ...scores } }
  })
}
