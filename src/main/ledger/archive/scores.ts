import type { BonusSide, Deal } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { sum } from '../../../shared/numbers.ts'
import type { JudgedEntry, JudgedPlayer, RoundResult } from '../../../shared/verdicts/verdict.ts'
import { isFault } from '../../../shared/verdicts/verdict.ts'
import { counted, showNumber } from '../../../shared/wording.ts'
import { damagedArchive, type ArchivedRound, type TournamentRecord } from './record.ts'

type ArchivedTable = ArchivedRound['tables'][number]

/** Each check yields what disagrees, in words. */
type Faults = Generator<string, void>

const isScored = ({ verdict }: JudgedEntry): boolean => verdict === 'scored'
const quoted = (text: string): string => `“${text.slice(0, 40)}”`

function* listFaults({ id, name, entries }: JudgedPlayer, { sheets }: ArchivedTable): Faults {
  const written = new Map(
    sheets.flatMap((sheet) =>
      sheet.playerId === id ? sheet.entries.map((entry) => [entry.id, entry] as const) : [],
    ),
  )
  for (const judged of entries) {
    const entry = written.get(judged.id)
    written.delete(judged.id)
    // A reading that nobody confirmed may have been judged at another of its guesses.
    if (!entry || entry.state === 'dropped' || (entry.state === 'confirmed' && entry.text !== judged.text))
      yield `${name} has a verdict on ${quoted(judged.text)}, which is not on their sheets`
  }
  for (const { state, text } of written.values())
    if (state === 'confirmed') yield `${name}’s ${quoted(text)} has no verdict`
}

function* pointFaults({ name, entries, score, bonus }: JudgedPlayer, deal: Deal): Faults {
  const game = gameOf(deal.setup)
  const seen = new Set<string>()
  for (const entry of entries) {
    const worth = game.worthOf(entry, deal)
    const isChargedOnce = game.entriesStandAlone && isFault(entry) && seen.has(entry.subject)
    if (entry.points !== worth && !(isChargedOnce && entry.points === 0))
      yield `${name}’s ${quoted(entry.text)} has ${counted(entry.points, 'point')}, but the rules give ${showNumber(worth)}`
    seen.add(entry.subject)
  }
  const total = sum(entries.map(({ points }) => points)) + bonus
  if (score !== total)
    yield `${name}’s score is ${showNumber(score)}, but the entries come to ${showNumber(total)}`
}

/** A side with no bonus of its own to check only competes for it. */
function* bonusFaults(sides: (BonusSide & { name: string; bonus?: number })[], deal: Deal): Faults {
  const ways = gameOf(deal.setup).possibleBonuses?.(sides, deal) ?? [sides.map(() => 0)]
  const misfits = ways.map((way) =>
    sides.find(({ bonus }, index) => bonus !== undefined && bonus !== way[index]),
  )
  const [misfit] = misfits
  if (misfit && misfits.every(Boolean))
    yield `${misfit.name}’s bonus is ${showNumber(misfit.bonus ?? 0)}, which the rules do not give`
}

const sideOf = ({ id, name, entries }: JudgedPlayer) => ({
  name,
  playerIds: [id],
  count: entries.filter(isScored).length,
})

/** Which of its members' solutions count as one is the judge's to say, so there the finds are only held to a range. */
function areFindsOf(finds: [string, number][], members: JudgedPlayer[], { setup }: Deal): boolean {
  const { entriesStandAlone } = gameOf(setup)
  const scored = members.flatMap(({ entries }) => entries.filter(isScored))
  const distinct = new Map(scored.map((entry) => [entriesStandAlone ? entry.subject : entry.id, entry]))
  const unclaimed = Map.groupBy(distinct.values(), ({ points }) => points)
  const fewest = entriesStandAlone
    ? Math.max(...members.map((member) => sideOf(member).count))
    : Math.min(1, scored.length)
  return finds.length >= fewest && finds.every(([, points]) => unclaimed.get(points)?.pop())
}

function* teamFaults({ players, teams = [] }: RoundResult, { seats }: ArchivedTable, deal: Deal): Faults {
  const teamOf = new Map(seats.map(({ playerId, options }) => [playerId, options.team]))
  const membersOf = Map.groupBy(players, ({ id }) => teamOf.get(id))
  const names = [...membersOf.keys()].filter((name) => name !== undefined)
  if (teams.length !== names.length || !names.every((name) => teams.some((team) => team.name === name)))
    return yield 'the teams that scored are not those that were seated'

  for (const { name, finds, score, bonus } of teams) {
    const members = membersOf.get(name)!
    if (!areFindsOf(finds, members, deal)) yield `the team ${name} counts what its players did not score`
    const penalties = members.flatMap(({ entries }) => entries.filter((entry) => !isScored(entry)))
    const total = sum([...finds.map(([, points]) => points), ...penalties.map(({ points }) => points), bonus])
    if (score !== total)
      yield `the team ${name} has ${counted(score, 'point')}, but its entries come to ${showNumber(total)}`
  }
  const sides = teams.map(({ name, finds, bonus }) => ({
    ...{ name, bonus, count: finds.length },
    playerIds: membersOf.get(name)!.map(({ id }) => id),
  }))
  yield* bonusFaults([...sides, ...(membersOf.get(undefined) ?? []).map(sideOf)], deal)
}

function* tableFaults(table: ArchivedTable, { rules }: ArchivedRound): Faults {
  const { setup, result, seats } = table
  if (!setup || !result) return
  const deal = { setup, rules }
  const playing = seats.filter((seat) => seat.playing).map(({ playerId }) => playerId)
  if (playing.length !== result.players.length || !result.players.every(({ id }) => playing.includes(id)))
    yield 'the players who scored are not those who were seated'
  for (const player of result.players) {
    yield* listFaults(player, table)
    yield* pointFaults(player, deal)
  }
  yield* bonusFaults(
    result.players.map((player) => ({ ...sideOf(player), bonus: player.bonus })),
    deal,
  )
  yield* teamFaults(result, table, deal)
}

/**
 * Refuses points that do not follow from the entries, their verdicts and the round's rules. The verdicts themselves
 * stand, since another release may have judged them.
 */
export function checkScores({ rounds }: TournamentRecord): void {
  rounds.forEach((round, index) => {
    round.tables.forEach((table, at) => {
      const [fault] = tableFaults(table, round)
      const where = `round ${index + 1}${round.tables.length > 1 ? `, table ${at + 1}` : ''}`
      if (fault) throw damagedArchive(`in ${where}, ${fault}`)
    })
  })
}
