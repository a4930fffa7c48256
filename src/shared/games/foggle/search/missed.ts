import type { FoggleSetup, Round } from '../../../round.ts'
import type { RoundResult } from '../../../verdicts/verdict.ts'
import type { DraftVerdict } from '../judge/draft-verdict.ts'
import { identitiesOf } from '../judge/repeats.ts'
import { draftSheets } from '../judge/round.ts'
import { deadlineOf, type FoundSolution, type SearchOptions } from './find.ts'
import { findForTable, type SeatFindings } from './table.ts'
import { toSolution, type Solution } from './solve.ts'

export interface MissedSolution extends Solution {
  /** The id of the player whose key or dice it needs, where those differ. */
  player?: number
}

export interface MissedOptions extends SearchOptions {
  /** 10 by default. */
  limit?: number
  /** An earlier search of the same table. */
  findings?: SeatFindings[]
}

/** What each player found, also where it was struck, idle or is still to be confirmed. */
function findsOf(round: Round<FoggleSetup>, result: RoundResult): DraftVerdict[][] {
  const players = round.players.map((player) => {
    const entries = result.players.find(({ id }) => id === player.id)?.entries ?? []
    return { ...player, entries: entries.map(({ id, text }) => ({ id, text })) }
  })
  return draftSheets({ ...round, players }).map(({ correct }) => correct)
}

/** What players at other tables found on the same dice, as far as it would have served anyone here. */
function findsElsewhere(round: Round<FoggleSetup>, result: RoundResult): DraftVerdict[] {
  const entries = result.players
    .filter(({ id }) => !round.players.some((player) => player.id === id))
    .flatMap(({ entries }) => entries.map(({ id, text }) => ({ id, text })))
  const players = round.players.map((player) => ({ ...player, entries }))
  return draftSheets({ ...round, players }).flatMap(({ correct }) => correct)
}

/** The simplest solutions that nobody found. The targets take turns, those that nobody made first. */
export function missedSolutions(
  round: Round<FoggleSetup>,
  result: RoundResult,
  options: MissedOptions = {},
): { solutions: MissedSolution[]; complete: boolean } {
  const { setup, rules, players, rulings } = round
  const finds = findsOf(round, result)
  const taken = new Set([...finds.flat(), ...findsElsewhere(round, result)].flatMap(identitiesOf))
  const isNew = ({ identity, subject }: FoundSolution) =>
    !taken.has(identity) && rulings?.get(subject) !== 'refuse'
  const all = options.findings ?? findForTable({ setup, rules, seats: players }, deadlineOf(options))

  const queues = all.flatMap(({ targets, seat, found }) => {
    const made = new Set(
      (seat === undefined ? finds.flat() : finds[seat])?.map(({ value }) => value?.valueOf()),
    )
    const player = seat === undefined ? undefined : players[seat]?.id
    return [...Map.groupBy(found.filter(isNew), ({ value }) => value)].map(([value, queue]) => ({
      queue,
      player,
      made: made.has(value),
      distance: Math.abs(value - targets[0]!),
    }))
  })
  queues.sort((a, b) => Number(a.made) - Number(b.made) || a.distance - b.distance)

  const { limit = 10 } = options
  const solutions: MissedSolution[] = []
  for (let turn = 0; solutions.length < limit && queues.some(({ queue }) => turn < queue.length); turn++) {
    for (const { queue, player } of queues) {
      const found = queue[turn]
      // Two players may have the same key.
      if (!found || !isNew(found)) continue
      taken.add(found.identity)
      solutions.push({ ...toSolution(found), ...(player !== undefined && { player }) })
    }
  }
  return { solutions: solutions.slice(0, limit), complete: all.every(({ complete }) => complete) }
}
