import { gameOf } from '../../shared/games/registry.ts'
import type { Paper } from '../../shared/regional.ts'
import { isFault } from '../../shared/verdicts/verdict.ts'
import { counted, someNames, listOf, plural } from '../../shared/wording.ts'
import type { ReportProgress, ReportRound, ReportTournament } from './data.ts'
import { besideDice } from './layout/dice.ts'
import { makeDocument, styles, type Flow } from './layout/flow.ts'
import { colours } from './layout/pen.ts'
import { printRulings } from './rulings.ts'
import { printStandings } from './standings.ts'
import {
  caveatsOf,
  describeGame,
  describeJudging,
  describeTournament,
  footerOf,
  nounOf,
  rankedPlayers,
  roundColumns,
  roundTitle,
} from './wording.ts'
import { showEntry, showRounds, withVerdict } from './wording.ts'

function headline({ standings, decidedAfter, rounds, provisional }: ReportTournament): string {
  const leaders = standings.filter(({ rank }) => rank === 1)
  const names = (decidedAfter ? listOf : someNames)(leaders.map(({ name }) => name))
  const [alone, together] = decidedAfter ? ['wins', 'share the win'] : ['leads', 'lead']
  const { total = 0, places, final } = leaders[0] ?? {}
  const played = counted(roundColumns(rounds).filter(({ counts }) => counts).length, 'round')
  const score =
    final === undefined
      ? `${places ? counted(places.total, 'place point') : counted(total, 'point')} after ${played}`
      : `${counted(final, 'point')} in the final`
  return `${names} ${plural(leaders.length, alone, together)}${provisional ? ', provisionally,' : ''} with ${score}`
}

function summarise(round: ReportRound): string[] {
  const game = gameOf(round.setup)
  const players = rankedPlayers(round)
  const leaders = players.filter(({ rank }) => rank === 1)
  const entries = players.flatMap((player) =>
    player.entries.map((entry) => ({ ...entry, name: player.name })),
  )
  const scored = withVerdict(entries, 'scored')
  const best = scored.toSorted((a, b) => game.meritOf(b) - game.meritOf(a))[0]
  const tally = [
    `${scored.length} scored`,
    round.rules.sharedCancel && `${withVerdict(entries, 'shared').length} struck out as shared`,
    `${entries.filter(isFault).length} ${game.terms.faulty}`,
    round.provisional && `${withVerdict(entries, 'unsure').length} unsure`,
  ]
  const top = `Top score: ${someNames(leaders.map(({ name }) => name))}, ${counted(leaders[0]?.score ?? 0, 'point')}.`
  return [
    best && game.pointsDiffer
      ? `${top} Best ${nounOf(round)}: ${showEntry(round, best.text)} (${best.points}), by ${best.name}.`
      : top,
    `${counted(entries.length, nounOf(round))} written: ${tally.filter(Boolean).join(', ')}.`,
  ]
}

function printRounds(flow: Flow, rounds: ReportRound[], onProgress: ReportProgress): void {
  flow.heading('Round by round', 100)
  let earlier: string[] = []
  for (const [index, round] of rounds.entries()) {
    const judgedBy = describeJudging(round)
    const state = [round.provisional && 'provisional', !round.counts && 'does not count']
    flow.need(90)
    besideDice(flow, round.setup, 66, (indent) => {
      const title = [roundTitle(round), describeGame(round), ...state].filter(Boolean).join(' · ')
      flow.paragraph(title, styles.lead, indent)
      for (const line of summarise(round)) flow.paragraph(line, styles.body, indent)
      // The rules are given where they first hold, and again where they change.
      const changed = judgedBy.filter((text) => !earlier.includes(text))
      if (changed.length > 0) flow.paragraph(changed.join(' '), styles.hint, indent)
    })
    earlier = judgedBy
    onProgress((index + 1) / rounds.length)
  }
}

export function makeTournamentReport(
  tournament: ReportTournament,
  paper: Paper,
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  const { name, rounds, openRounds, decidedAfter } = tournament
  return makeDocument(name, paper, (flow) => {
    flow.startPart(footerOf(tournament))
    flow.paragraph(name, styles.title)
    flow.paragraph(describeTournament(tournament), styles.hint)
    flow.y += 6
    flow.paragraph(headline(tournament), {
      size: 15,
      bold: true,
      colour: decidedAfter ? colours.green : colours.ink,
    })
    for (const caveat of caveatsOf(tournament)) flow.warning(caveat)
    if (openRounds.length > 0)
      flow.paragraph(`Still open, and so left out: ${showRounds(openRounds)}.`, styles.hint)

    printStandings(flow, tournament)
    printRulings(flow, rounds)
    printRounds(flow, rounds, onProgress)
  })
}
