import { gameOf } from '../../shared/games/registry.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { isFault } from '../../shared/verdicts/verdict.ts'
import { message, sentences, someOf, verbatim, type Message } from '../../shared/messages/message.ts'
import type { ReportProgress, ReportRound, ReportTournament } from './data.ts'
import { besideDice } from './layout/dice.ts'
import { makeDocument, styles, type Flow, type Medium } from './layout/flow.ts'
import { colours } from './layout/pen.ts'
import { printRulings } from './rulings.ts'
import { printStandings } from './standings.ts'
import {
  caveatsOf,
  describeGame,
  describeJudging,
  entryCodesOf,
  footerOf,
  rankedPlayers,
  roundColumns,
  roundFacts,
  roundTitle,
  showDate,
  showEntry,
  withVerdict,
} from './wording.ts'

const headlines = {
  decided: { sure: 'reports.wins', provisional: 'reports.winsProvisionally' },
  open: { sure: 'reports.leads', provisional: 'reports.leadsProvisionally' },
} as const

function headline({ standings, decidedAfter, rounds, provisional }: ReportTournament): Message {
  const leaders = standings.filter(({ rank }) => rank === 1)
  const names = leaders.map(({ name }) => name)
  const { total = 0, places, final } = leaders[0] ?? {}
  const points = places
    ? message('reports.placePointCount', { count: places.total })
    : message('common.points', { count: total })
  const score =
    final === undefined
      ? message('reports.pointsAfter', {
          points,
          count: roundColumns(rounds).filter(({ counts }) => counts).length,
        })
      : message('reports.pointsInFinal', { count: final })
  const code = headlines[decidedAfter ? 'decided' : 'open'][provisional ? 'provisional' : 'sure']
  return message(code, { names: decidedAfter ? names : someOf(names), count: names.length, score })
}

function summarise(round: ReportRound): Message[] {
  const codes = entryCodesOf(round)
  const game = gameOf(round.setup)
  const players = rankedPlayers(round)
  const leaders = players.filter(({ rank }) => rank === 1)
  const entries = players.flatMap((player) =>
    player.entries.map((entry) => ({ ...entry, name: player.name })),
  )
  const scored = withVerdict(entries, 'scored')
  const best = scored.toSorted((a, b) => game.meritOf(b) - game.meritOf(a))[0]
  const tally = [
    message('reports.tallyScored', { count: scored.length }),
    round.rules.sharedCancel &&
      message('reports.tallyShared', { count: withVerdict(entries, 'shared').length }),
    message(codes.faults, { count: entries.filter(isFault).length }),
    round.provisional && message('reports.tallyUnsure', { count: withVerdict(entries, 'unsure').length }),
  ].filter((part) => part !== false)
  return [
    sentences(
      leaders[0] &&
        message('reports.topScore', {
          names: someOf(leaders.map(({ name }) => name)),
          count: leaders[0].score,
        }),
      best &&
        game.pointsDiffer &&
        message('reports.bestWord', { word: showEntry(round, best), points: best.points, name: best.name }),
    ),
    message(codes.written, { count: entries.length, tally }),
  ]
}

function printRounds(flow: Flow, rounds: ReportRound[], onProgress: ReportProgress): void {
  flow.heading(message('reports.roundByRound'), 100)
  let earlier: string[] = []
  for (const [index, round] of rounds.entries()) {
    const judgedBy = describeJudging(round).map((text) => flow.say(text))
    const state = [
      round.provisional && message('reports.isProvisional'),
      !round.counts && message('reports.doesNotCount'),
    ]
    flow.need(90)
    besideDice(flow, round.setup, 66, (indent) => {
      const title = flow.dotted(roundTitle(round), describeGame(round), ...state)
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
  medium: Medium,
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  const { name, rounds, openRounds, decidedAfter, goal, startedAt } = tournament
  return makeDocument(verbatim(name), medium, (flow) => {
    flow.startPart(footerOf(flow, tournament))
    flow.paragraph(name, styles.title)
    flow.paragraph(
      flow.dotted(describeGoal(goal), message('reports.begunOn', { date: showDate(startedAt, flow.words) })),
      styles.hint,
    )
    flow.y += 6
    flow.paragraph(headline(tournament), {
      size: 15,
      bold: true,
      colour: decidedAfter ? colours.green : colours.ink,
    })
    for (const caveat of caveatsOf(tournament)) flow.warning(caveat)
    if (openRounds.length > 0)
      flow.paragraph(message('reports.stillOpen', roundFacts(openRounds)), styles.hint)

    printStandings(flow, tournament)
    printRulings(flow, rounds)
    printRounds(flow, rounds, onProgress)
  })
}
