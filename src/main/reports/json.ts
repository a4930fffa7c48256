import { gameOf } from '../../shared/games/registry.ts'
import { languageOf } from '../../shared/languages/registry.ts'
import { english } from '../../shared/messages/words.ts'
import type { ReportEntry, ReportPlayer, ReportRound, ReportRuling, ReportTournament } from './data.ts'

/** Other programs rely on these fields, so each is spelt out. Removing one or changing its meaning needs a new version. */
const version = 1

const timeOf = (time: number): string => new Date(time).toISOString()

/** The ledger's own ids mean nothing outside it, so players go by name and entries by position. */
type NameOf = (playerId: number) => string | null

function exportEntry(entry: ReportEntry, positions: Map<number, number>, nameOf: NameOf) {
  return {
    text: entry.text,
    verdict: entry.verdict,
    points: entry.points,
    reason: english.say(entry.explanation),
    ruling: entry.ruled ?? null,
    source: entry.source,
    unchecked: entry.unchecked ?? false,
    target: entry.isTarget ?? false,
    path: entry.path ?? [],
    sharedWith: entry.sharedWith?.map(nameOf) ?? [],
    repeatOf: positions.get(entry.repeatOf ?? -1) ?? null,
  }
}

function exportPlayer({ name, score, bonus, absent = false, seat, entries }: ReportPlayer, nameOf: NameOf) {
  const positions = new Map(entries.map(({ id }, index) => [id, index + 1]))
  const { minLength = null, keepsShared = false, key = null, side = null, rows = [], team = null } = seat
  return {
    ...{ name, score, bonus, absent, minLength, keepsShared, key, side, rows, team },
    extraSeconds: seat.extraSeconds ?? null,
    entries: entries.map((entry) => exportEntry(entry, positions, nameOf)),
  }
}

const exportRuling = ({ text, decision, scope, note, madeAt, effects }: ReportRuling) => ({
  ...{ text, decision, scope, note, madeAt: timeOf(madeAt) },
  effects: effects.map(({ name, points }) => ({ player: name, points })),
})

function exportRound(round: ReportRound, nameOf: NameOf) {
  const { number, setup, rules, dictionary, provisional, counts } = round
  const {
    board,
    edition = null,
    key = null,
    start = null,
    firstToFinish = -1,
  } = gameOf(setup).fieldsOf(setup)
  return {
    ...{ number, game: setup.game, closedAt: timeOf(round.closedAt), provisional, counts },
    table: round.table ?? 1,
    final: round.isFinal,
    teams: round.teams,
    gameMaster: round.master,
    ...{ edition, dice: board, key, start, firstToFinish: nameOf(firstToFinish) },
    rules,
    language: dictionary && languageOf(gameOf(setup).fieldsOf(setup)).name,
    dictionary: dictionary && { label: dictionary.label, words: dictionary.count, sha256: dictionary.hash },
    players: round.players.map((player) => exportPlayer(player, nameOf)),
    rulings: round.rulings.map(exportRuling),
  }
}

export function exportResults(tournament: ReportTournament) {
  const { uuid, name, family, goal, arrangement, standings, teams, provisional, decidedAfter, openRounds } =
    tournament
  const names = new Map(standings.map(({ playerId, name }) => [playerId, name]))
  return {
    format: 'strikeout-results',
    version,
    ...{
      id: uuid,
      name,
      family,
      goal,
      ranking: arrangement.ranking,
      finalists: arrangement.finalists,
      startedAt: timeOf(tournament.startedAt),
    },
    ...{ provisional, decidedAfter, openRounds },
    standings: standings.map(({ rank, name, total, won, team, places, final = null }) => ({
      ...{ rank, player: name, total, winner: won },
      ...{ team, placePoints: places?.total ?? null, final },
    })),
    teams: teams.map(({ rank, name, total, playerIds }) => ({
      ...{ rank, name, total },
      players: playerIds.map((id) => names.get(id) ?? null),
    })),
    rounds: tournament.rounds.map((round) => exportRound(round, (id) => names.get(id) ?? null)),
  }
}

export const makeJson = (tournament: ReportTournament): Uint8Array =>
  Buffer.from(`${JSON.stringify(exportResults(tournament), null, 2)}\n`)
