import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import { message, type Fact, type Message } from '../../shared/messages/message.ts'
import type { ReportProgress, ReportRound, ReportStanding, ReportTournament } from './data.ts'
import { entriesOf, isMistake, lessonsFor, praiseFor, tipFor } from './feedback-notes.ts'
import type { Turn, TurnEntry } from './feedback-notes.ts'
import { besideDice } from './layout/dice.ts'
import { makeDocument, styles, type Flow, type Medium } from './layout/flow.ts'
import { inkCutter } from './layout/ink.ts'
import { colours } from './layout/pen.ts'
import { PdfTable } from './layout/table.ts'
import {
  caveatsOf,
  describeGame,
  describeSeat,
  entryCodesOf,
  footerOf,
  showChange,
  showEntry,
  showFind,
} from './wording.ts'

export interface FeedbackRequest {
  tournament: ReportTournament
  /** It is about the one round that `tournament` holds, and not the whole of it. */
  isOneRound: boolean
  onProgress: ReportProgress
  medium: Medium
}

type CutInk = ReturnType<typeof inkCutter>

const inSteps = (working: Fact[]): Fact =>
  working.reduce((steps, step) => message('reports.thenStep', { steps, step }))

function explain(
  flow: Flow,
  { reason, explanation, working = [], bracketed, verdict }: TurnEntry,
): Message[] {
  if (reason.code === 'already-written') return [message('reports.youRepeated')]
  if (verdict !== 'wrong') return [explanation]
  return [
    explanation,
    ...(working.length > 0 ? [message('reports.working', { steps: inSteps(working) })] : []),
    ...(bracketed && !flow.say(explanation).includes(bracketed)
      ? [message('reports.bracketsWouldHelp', { bracketed })]
      : []),
  ]
}

async function printEntries(
  flow: Flow,
  title: Message,
  entries: TurnEntry[],
  showsRound: boolean,
  cut: CutInk,
): Promise<void> {
  const hasInk = entries.some(({ ink }) => ink)
  const hasPoints = entries.some(({ points }) => points !== 0)
  const columns = [
    showsRound && { title: message('reports.round'), width: 30 },
    hasInk && { title: message('reports.yourWriting'), width: 110 },
    { title: message(hasInk ? 'reports.readAs' : 'reports.youWrote'), width: 105 },
    { title: message('reports.why') },
    hasPoints && { title: message('reports.points'), width: 30, isNumber: true },
  ]
  flow.heading(title, 60)
  const table = new PdfTable(
    flow,
    columns.filter((column) => column !== false),
    title,
  )
  for (const entry of entries) {
    const picture = entry.ink && (await cut(entry.ink))
    const cells = [
      String(entry.round.number),
      picture ? { picture } : '',
      { text: showEntry(entry.round, entry), bold: true },
      { text: explain(flow, entry) },
      { text: entry.points === 0 ? '' : showChange(entry.points), bold: true, colour: colours.red },
    ]
    table.add(cells.filter((_, index) => columns[index]))
  }
  flow.y += 6
}

/** The page leads with what the player found, since a struck word or a penalty can hide that in the points. */
function printFound(flow: Flow, turns: Turn[], indent = 0): void {
  const entries = entriesOf(turns)
  const codes = entryCodesOf(turns[0]!.round)
  const found = entries.filter(({ verdict }) => verdict === 'scored' || verdict === 'shared').length
  const lead =
    found > 0 ? message(codes.found, { count: found }) : message(codes.wrote, { count: entries.length })
  flow.paragraph(lead, { size: 15, bold: true }, indent)
}

/** A nought says nothing of what a player did, so it is left out. Where it comes of being struck out, the page says so. */
function printScore(flow: Flow, turns: Turn[], sentence: Message, indent = 0): void {
  const entries = entriesOf(turns)
  const has = (verdict: string): boolean => entries.some((entry) => entry.verdict === verdict)
  if (turns.some(({ player }) => player.score !== 0)) flow.paragraph(sentence, styles.lead, indent)
  else if (has('shared') && !has('scored')) flow.paragraph(message('reports.onlyShared'), styles.lead, indent)
}

function printRoundSummary(flow: Flow, turn: Turn): void {
  const { round, player } = turn
  besideDice(flow, round.setup, 84, (indent) => {
    printFound(flow, [turn], indent)
    printScore(flow, [turn], message('reports.youScored', { count: player.score }), indent)
    const table = round.table === null ? null : message('reports.atTable', { table: round.table })
    flow.paragraph(
      flow.dotted(describeGame(round), table, ...describeSeat(round, player)),
      styles.body,
      indent,
    )
  })
}

function printTournamentSummary(flow: Flow, { total, won, final }: ReportStanding, turns: Turn[]): void {
  const facts = {
    points: message('common.points', { count: total }),
    count: turns.filter(({ round }) => !round.isFinal).length,
  }
  const score =
    final === undefined
      ? message(won ? 'reports.youWon' : 'reports.youScoredIn', facts)
      : message(won ? 'reports.youWonWithFinal' : 'reports.youScoredWithFinal', { ...facts, final })
  flow.y += 4
  printFound(flow, turns)
  printScore(flow, turns, score)
  flow.paragraph(
    flow.dotted(
      ...turns.map(({ round, player }) =>
        message('reports.scoreInRound', { round: round.number, score: player.score }),
      ),
    ),
  )
}

/** Table by table, as they sat in the last round before any final. */
function inSeatingOrder({ standings }: ReportTournament, rounds: ReportRound[]): ReportStanding[] {
  const seated = rounds
    .toSorted((a, b) => Number(a.isFinal) - Number(b.isFinal) || b.number - a.number)
    .flatMap(({ players }) => players.map(({ id }) => id))
  return [...new Set(seated)].flatMap((id) => standings.find(({ playerId }) => playerId === id) ?? [])
}

function printLessons(flow: Flow, turns: Turn[], tables: ReportRound[], only: boolean): void {
  const tip = tipFor(entriesOf(turns))
  const lessons = lessonsFor(turns, tables)
  if (!tip && lessons.length === 0) return
  flow.heading(message('reports.nextTime'), only ? 40 : 85)
  if (tip) flow.paragraph(tip)
  for (const { round, finds } of lessons) {
    const print = (indent: number): void => {
      if (!only)
        flow.paragraph(
          flow.dotted(message('tournament.round', { number: round.number }), describeGame(round)),
          styles.hint,
          indent,
        )
      flow.paragraph(gameOf(round.setup).practice.prompt, styles.body, indent)
      flow.paragraph(
        finds.map((find) => showFind(find, flow.words)).join(', '),
        { ...styles.body, bold: true },
        indent,
      )
    }
    if (only) print(0)
    else besideDice(flow, round.setup, 56, print)
  }
}

/** Each player's feedback starts on a new page, in the order that they sit, to be handed back. Whoever handed nothing in gets none. */
export function makeFeedback(request: FeedbackRequest): Promise<Uint8Array> {
  const { tournament, isOneRound: only, medium, onProgress } = request
  const rounds = tournament.rounds.filter(({ counts }) => only || counts)
  const [{ name }, round] = [tournament, rounds[0]?.number ?? 1]
  const title = only
    ? message('reports.roundFeedbackTitle', { name, round })
    : message('reports.feedbackTitle', { name })
  const subtitle = only
    ? message('reports.feedbackOnRound', { round })
    : message('reports.feedbackOnTournament')
  const cut = inkCutter()
  if (rounds.every(({ players }) => players.every(({ absent }) => absent)))
    throw new InputError(message('reports.nothingHandedIn'))
  return makeDocument(title, medium, async (flow) => {
    const seated = inSeatingOrder(tournament, rounds)
    for (const [index, standing] of seated.entries()) {
      const turns = rounds.flatMap((round) =>
        round.players
          .filter(({ id, absent }) => id === standing.playerId && !absent)
          .map((player) => ({ round, player })),
      )
      onProgress(index / seated.length)
      if (!turns[0]) continue
      flow.startPart(footerOf(flow, tournament, standing.name))
      flow.paragraph(standing.name, styles.title)
      flow.paragraph(flow.dotted(subtitle, name), styles.hint)
      for (const caveat of caveatsOf(tournament)) flow.warning(caveat)
      if (only) printRoundSummary(flow, turns[0])
      else printTournamentSummary(flow, standing, turns)

      const team = !only && tournament.teams.find(({ name }) => name === standing.team)
      if (team) flow.paragraph(message('reports.yourTeam', { team: team.name, count: team.total }))

      const praise = praiseFor(turns)
      if (praise.length > 0) flow.heading(message('reports.wentWell'))
      for (const line of praise) flow.paragraph(line)
      const entries = entriesOf(turns)
      const lists = [
        ['reports.lookAgain', entries.filter(isMistake)],
        ['reports.stillToCheck', entries.filter(({ verdict }) => verdict === 'unsure')],
      ] as const
      for (const [heading, list] of lists)
        if (list.length > 0) await printEntries(flow, message(heading), list, !only, cut)
      printLessons(flow, turns, rounds, only)
    }
  })
}
