import { gameOf } from '../../shared/games/registry.ts'
import type { Paper } from '../../shared/regional.ts'
import { ranked } from '../../shared/tournament/standings.ts'
import { isFault, isStruckOut, verdictLabels } from '../../shared/verdicts/verdict.ts'
import { counted, showNumber, showChange, someNames, capitalised } from '../../shared/wording.ts'
import type { ReportEntry, ReportPlayer, ReportProgress, ReportRound, ReportTournament } from './data.ts'
import { besideDice } from './layout/dice.ts'
import { makeDocument, styles, type Flow } from './layout/flow.ts'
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
  nounOf,
  rankedPlayers,
  roundTitle,
} from './wording.ts'
import { showDate, showEntry, showFind } from './wording.ts'
import { withVerdict } from './wording.ts'

function printScores(flow: Flow, round: ReportRound): void {
  const game = gameOf(round.setup)
  const tallies: Record<string, (player: ReportPlayer) => number> = {
    Written: ({ entries }) => entries.length,
    Scoring: ({ entries }) => withVerdict(entries, 'scored').length,
    ...(round.rules.sharedCancel && { Shared: ({ entries }) => withVerdict(entries, 'shared').length }),
    [capitalised(game.terms.faulty)]: ({ entries }: ReportPlayer) => entries.filter(isFault).length,
    ...(round.provisional && { Unsure: ({ entries }) => withVerdict(entries, 'unsure').length }),
    ...(game.bonusName && { Bonus: ({ bonus }) => bonus }),
  }
  const figures = [...Object.keys(tallies), 'Points'].map((title) => ({ title, width: 40, isNumber: true }))
  const rows = rankedPlayers(round).map((player) => [
    String(player.rank),
    { text: player.name, bold: true },
    ...Object.values(tallies).map((tally) => showNumber(tally(player))),
    { text: showNumber(player.score), bold: true },
  ])
  flow.heading('Scores')
  printTable(flow, [{ title: 'Place', width: 26 }, { title: 'Player' }, ...figures], rows, 'Scores')
}

function printTeams(flow: Flow, { teams }: ReportRound): void {
  if (teams.length === 0) return
  flow.heading('Teams')
  const columns = [
    { title: 'Place', width: 26 },
    { title: 'Team' },
    { title: 'Points', width: 40, isNumber: true },
  ]
  const rows = ranked(teams, ({ score }) => score).map(({ rank, name, score }) => [
    String(rank),
    { text: name, bold: true },
    { text: showNumber(score), bold: true },
  ])
  printTable(flow, columns, rows, 'Teams')
  flow.paragraph('What several teammates found counts once for their team.', styles.hint)
}

function printMissed(flow: Flow, round: ReportRound): void {
  const { best, remark } = missedAt(round)
  const finds = best.map((find) => {
    const names = round.players.filter(({ id }) => find.playerIds?.includes(id)).map(({ name }) => name)
    return showFind(find) + (names.length > 0 ? ` (for ${someNames(names)})` : '')
  })
  flow.heading(round.table === null ? 'What nobody found' : 'What nobody at this table found')
  flow.paragraph(finds.join(', ') || 'Nothing to suggest.')
  if (remark) flow.paragraph(remark, styles.hint)
}

function entryRow(round: ReportRound, entry: ReportEntry): Cell[] {
  const { text, verdict, points, explanation } = entry
  const scores = verdict === 'scored'
  const ownColour = { scored: colours.green, unsure: colours.amber }[verdict as string]
  const colour = ownColour ?? (isFault(entry) ? colours.red : colours.pencil)
  return [
    { text: showEntry(round, text), bold: scores, struck: isStruckOut(entry) },
    { text: points === 0 ? '' : showChange(points), bold: true, colour },
    { text: verdictLabels[verdict], colour },
    entry.unchecked ? `Unchecked reading. ${explanation}` : explanation,
  ]
}

function printList(flow: Flow, round: ReportRound, player: ReportPlayer): void {
  const seat = describeSeat(round, player).join(', ')
  flow.heading(`${player.name}${seat && ` (${seat})`}: ${counted(player.score, 'point')}`, 60)
  const rows = player.entries.map((entry) => entryRow(round, entry))
  if (player.bonus !== 0)
    rows.push([
      '',
      { text: showChange(player.bonus), bold: true, colour: colours.green },
      'Bonus',
      bonusName(round, player),
    ])
  if (rows.length === 0) return flow.paragraph(`No ${nounOf(round)}s.`, styles.hint)
  const columns = [
    { title: capitalised(nounOf(round)), width: 125 },
    { title: 'Points', width: 30, isNumber: true },
    { title: 'Verdict', width: 78 },
    { title: 'Reason' },
  ]
  printTable(flow, columns, rows, player.name)
}

function printOverview(flow: Flow, tournament: ReportTournament, round: ReportRound): void {
  const title = roundTitle(round)
  flow.startPart(footerOf(tournament, title))
  flow.paragraph(title, styles.title)
  const facts = [
    tournament.name,
    `closed ${showDate(round.closedAt)}`,
    round.master && `game master: ${round.master}`,
  ]
  flow.paragraph(facts.filter(Boolean).join(' · '), styles.hint)
  for (const caveat of caveatsOf(tournament)) flow.warning(caveat)
  besideDice(flow, round.setup, 120, (indent) => {
    flow.paragraph(describeGame(round), styles.lead, indent)
    for (const text of describeJudging(round)) flow.paragraph(text, styles.body, indent)
  })
  printScores(flow, round)
  printTeams(flow, round)
  printRulings(flow, [round])
  printMissed(flow, round)
}

/** `tournament` holds just that round. Each of its tables starts a new page. */
export function makeRoundReport(
  tournament: ReportTournament,
  paper: Paper,
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  const { name, rounds } = tournament
  const lists = rounds.flatMap(({ players }) => players).length
  let printed = 0
  return makeDocument(`${name}: Round ${rounds[0]?.number}`, paper, (flow) => {
    for (const round of rounds) {
      printOverview(flow, tournament, round)
      for (const player of rankedPlayers(round)) {
        printList(flow, round, player)
        onProgress(++printed / lists)
      }
    }
  })
}
