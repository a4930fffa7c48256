import { gameOf } from '../../shared/games/registry.ts'
import { ranked } from '../../shared/tournament/standings.ts'
import { isFault, isStruckOut, verdictLabels } from '../../shared/verdicts/verdict.ts'
import { about, message, someOf, type PlainCode } from '../../shared/messages/message.ts'
import type { ReportEntry, ReportPlayer, ReportProgress, ReportRound, ReportTournament } from './data.ts'
import { besideDice } from './layout/dice.ts'
import { makeDocument, styles, type Flow, type Medium } from './layout/flow.ts'
import { colours } from './layout/pen.ts'
import { printTable, type Cell } from './layout/table.ts'
import { missedAt } from './missed.ts'
import { printRulings } from './rulings.ts'
import {
  bonusName,
  caveatsOf,
  describeGame,
  describeJudging,
  describeSeat,
  footerOf,
  entryCodesOf,
  rankedPlayers,
  roundTitle,
  showChange,
  showDate,
  showEntry,
  showFind,
  showNumber,
} from './wording.ts'

function printScores(flow: Flow, round: ReportRound): void {
  const count = (title: PlainCode, counts: (entry: ReportEntry) => boolean) => ({
    title,
    of: ({ entries }: ReportPlayer) => entries.filter(counts).length,
  })
  const tallies = [
    count('reports.written', () => true),
    count('reports.scoring', ({ verdict }) => verdict === 'scored'),
    round.rules.sharedCancel && count('reports.shared', ({ verdict }) => verdict === 'shared'),
    count(entryCodesOf(round).faulty, isFault),
    round.provisional && count('reports.unsure', ({ verdict }) => verdict === 'unsure'),
    gameOf(round.setup).bonusName && {
      title: 'reports.bonus' as const,
      of: ({ bonus }: ReportPlayer) => bonus,
    },
  ].filter((tally) => !!tally)
  const figures = [...tallies.map(({ title }) => title), 'reports.points' as const].map((title) => ({
    title: message(title),
    width: 40,
    isNumber: true,
  }))
  const rows = rankedPlayers(round).map((player) => [
    String(player.rank),
    { text: player.name, bold: true },
    ...tallies.map(({ of }) => showNumber(of(player))),
    { text: showNumber(player.score), bold: true },
  ])
  flow.heading(message('reports.scores'))
  printTable(
    flow,
    [{ title: message('reports.place'), width: 26 }, { title: message('reports.player') }, ...figures],
    rows,
    message('reports.scores'),
  )
  const names = round.players.filter(({ absent }) => absent).map(({ name }) => name)
  if (names.length > 0) flow.paragraph(message('reports.absentPlayers', { names }), styles.hint)
}

function printTeams(flow: Flow, { teams }: ReportRound): void {
  if (teams.length === 0) return
  flow.heading(message('reports.teams'))
  const columns = [
    { title: message('reports.place'), width: 26 },
    { title: message('reports.team') },
    { title: message('reports.points'), width: 40, isNumber: true },
  ]
  const rows = ranked(teams, ({ score }) => score).map(({ rank, name, score }) => [
    String(rank),
    { text: name, bold: true },
    { text: showNumber(score), bold: true },
  ])
  printTable(flow, columns, rows, message('reports.teams'))
  flow.paragraph(message('reports.countsOnceForTeam'), styles.hint)
}

function printMissed(flow: Flow, tournament: ReportTournament, round: ReportRound): void {
  const { best, remark } = missedAt(round, tournament.rounds)
  const finds = best.map((find) => {
    const names = round.players.filter(({ id }) => find.playerIds?.includes(id)).map(({ name }) => name)
    return names.length > 0
      ? flow.words.t('reports.findFor', { find: showFind(find, flow.words), names: someOf(names) })
      : showFind(find, flow.words)
  })
  flow.heading(message(round.table === null ? 'reports.missed' : 'reports.missedAtTable'))
  flow.paragraph(finds.join(', ') || message('reports.nothingToSuggest'))
  if (remark) flow.paragraph(remark, styles.hint)
}

function entryRow(round: ReportRound, entry: ReportEntry): Cell[] {
  const { verdict, points, explanation } = entry
  const scores = verdict === 'scored'
  const ownColour = { scored: colours.green, unsure: colours.amber }[verdict as string]
  const colour = ownColour ?? (isFault(entry) ? colours.red : colours.pencil)
  return [
    { text: showEntry(round, entry), bold: scores, struck: isStruckOut(entry) },
    { text: points === 0 ? '' : showChange(points), bold: true, colour },
    { text: verdictLabels[verdict], colour },
    entry.unchecked ? message('reports.unchecked', { reason: explanation }) : explanation,
  ]
}

function printList(flow: Flow, round: ReportRound, player: ReportPlayer): void {
  const details = describeSeat(round, player)
  const name = details.length > 0 ? message('reports.withSeat', { name: player.name, details }) : player.name
  flow.heading(about(name, message('common.points', { count: player.score })), 60)
  const rows = player.entries.map((entry) => entryRow(round, entry))
  if (player.bonus !== 0)
    rows.push([
      '',
      { text: showChange(player.bonus), bold: true, colour: colours.green },
      message('reports.bonus'),
      bonusName(round, player),
    ])
  if (rows.length === 0) return flow.paragraph(message(entryCodesOf(round).none), styles.hint)
  const columns = [
    { title: message(entryCodesOf(round).column), width: 125 },
    { title: message('reports.points'), width: 30, isNumber: true },
    { title: message('reports.verdict'), width: 78 },
    { title: message('reports.reason') },
  ]
  printTable(flow, columns, rows, player.name)
}

function printOverview(flow: Flow, tournament: ReportTournament, round: ReportRound): void {
  const title = roundTitle(round)
  flow.startPart(footerOf(flow, tournament, title))
  flow.paragraph(title, styles.title)
  const facts = [
    tournament.name,
    message('reports.closedOn', { date: showDate(round.closedAt, flow.words) }),
    round.master && message('reports.gameMaster', { name: round.master }),
  ]
  flow.paragraph(flow.dotted(...facts), styles.hint)
  for (const caveat of caveatsOf(tournament)) flow.warning(caveat)
  besideDice(flow, round.setup, 120, (indent) => {
    flow.paragraph(describeGame(round), styles.lead, indent)
    for (const text of describeJudging(round)) flow.paragraph(text, styles.body, indent)
  })
  printScores(flow, round)
  printTeams(flow, round)
  printRulings(flow, [round])
  printMissed(flow, tournament, round)
}

/** `tournament` holds just that round. Each of its tables starts a new page. */
export function makeRoundReport(
  tournament: ReportTournament,
  medium: Medium,
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  const { name, rounds } = tournament
  const lists = rounds.flatMap(rankedPlayers).length
  let printed = 0
  return makeDocument(
    about(name, message('tournament.round', { number: rounds[0]?.number ?? 1 })),
    medium,
    (flow) => {
      for (const round of rounds) {
        printOverview(flow, tournament, round)
        for (const player of rankedPlayers(round)) {
          printList(flow, round, player)
          onProgress(++printed / lists)
        }
      }
    },
  )
}
