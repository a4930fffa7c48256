import { setImmediate as breathe } from 'node:timers/promises'
import { judgeRound } from '../../../shared/games/judge.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Round, Written } from '../../../shared/round.ts'
import { tableScores } from '../../../shared/tournament/standings.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import { hasTable, roundsOf } from '../../ledger/queries/play.ts'
import type { DatedDecision, Row } from '../../ledger/rows.ts'
import {
  decisionsAt,
  dictionaryOf,
  inForce,
  isSameDecision,
  mayReach,
  resultOf,
  roundToJudge,
} from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTable } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

export interface RulingEffect {
  playerId: number
  name: string
  points: number
}

export interface RulingView extends Row<'rulings'> {
  roundNumber: number
  /** What the sum that it allows was meant to be. */
  meant: string | null
  /** The points that each player has because of it, over all the tables that it covers. */
  effects: RulingEffect[]
}

/** Reads a table once, and then tells what any one decision is worth there. */
export function effectsAt(referee: Referee, record: TableRecord): (ruling: DatedDecision) => RulingEffect[] {
  const decisions = decisionsAt(referee, record)
  const whole = roundToJudge(referee, record)
  const dictionary = dictionaryOf(referee, record)
  const judged = resultOf(referee, record).players.flatMap(({ entries }) => entries)
  const bySubject = Map.groupBy(judged, ({ subject }) => subject)
  const written = new Map(
    whole.players.flatMap(({ id, entries }) => entries.map((entry) => [entry.id, { playerId: id, entry }])),
  )
  let wholeResult: RoundResult | undefined

  /** A word's points depend on no other word, so the rest need no judging. */
  function narrowedTo(subject: string): Round {
    const own = (bySubject.get(subject) ?? []).flatMap(({ id }) => written.get(id) ?? [])
    const entriesOf = (id: number): Written[] =>
      own.filter(({ playerId }) => playerId === id).map(({ entry }) => entry)
    return {
      ...whole,
      players: whole.players.map((player) => ({ ...player, entries: entriesOf(player.id) })),
    }
  }

  return (ruling) => {
    const own = decisions.filter(({ subject }) => subject === ruling.subject)
    const standing = own.at(-1)
    if (!standing || !isSameDecision(standing, ruling)) return []
    const isNarrow = gameOf(record.round).entriesStandAlone
    const round = isNarrow ? narrowedTo(ruling.subject) : whole
    const before = isNarrow ? judgeRound(round, dictionary) : (wholeResult ??= judgeRound(whole, dictionary))
    // The one that stands takes the credit for earlier ones that said the same.
    const rulings = inForce(
      decisions.filter((each) => !own.includes(each) || each.decision !== ruling.decision),
    )
    const without = tableScores(judgeRound({ ...round, rulings }, dictionary).players)
    return before.players
      .map(({ id, name, score }) => ({ playerId: id, name, points: score - (without[id] ?? score) }))
      .filter(({ points }) => points !== 0)
  }
}

function addUp(effects: RulingEffect[]): RulingEffect[] {
  return [...Map.groupBy(effects, ({ playerId }) => playerId).values()]
    .map((own) => own.reduce((sum, { points }) => ({ ...sum, points: sum.points + points })))
    .filter(({ points }) => points !== 0)
}

/** Newest first. Other requests are answered between one ruling and the next. */
export async function listRulings(referee: Referee, tournamentId: number): Promise<RulingView[]> {
  const { store } = referee
  const rounds = roundsOf(store, tournamentId)
  const views = store.all('rulings', { tournamentId }).map((ruling): RulingView => ({
    ...ruling,
    roundNumber: rounds.find(({ id }) => id === ruling.roundId)?.number ?? 0,
    meant: (ruling.decision === 'allow' && store.find('entries', { id: ruling.entryId ?? 0 })?.meant) || null,
    effects: [],
  }))
  for (const { id, roundId } of rounds.flatMap(({ tables }) => tables)) {
    const reaching = views.filter((ruling) => mayReach(ruling, roundId))
    if (reaching.length === 0) continue
    /** The table may have changed or gone during a pause. */
    async function afterPause(work: (record: TableRecord) => unknown): Promise<void> {
      await breathe()
      if (hasTable(store, id)) problemOf(() => work(loadTable(referee, id)))
    }
    let effectsOf: ReturnType<typeof effectsAt> = () => []
    // The verdicts are kept, so fetching them first halves the longest step.
    await afterPause((record) => resultOf(referee, record))
    await afterPause((record) => (effectsOf = effectsAt(referee, record)))
    for (const view of reaching) {
      await breathe()
      view.effects = addUp([...view.effects, ...effectsOf(view)])
    }
  }
  return views.toReversed()
}
