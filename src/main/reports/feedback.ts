import { gameOf } from '../../shared/games/registry.ts'
import type { Paper } from '../../shared/regional.ts'
import { counted, showNumber, showChange } from '../../shared/wording.ts'
import type { ReportProgress, ReportRound, ReportStanding, ReportTournament } from './data.ts'
import { entriesOf, isMistake, lessonsFor, praiseFor, tipFor } from './feedback-notes.ts'
import type { Turn, TurnEntry } from './feedback-notes.ts'
import { besideDice } from './layout/dice.ts'
import { makeDocument, styles, type Flow } from './layout/flow.ts'
import { inkCutter } from './layout/ink.ts'
import { colours } from './layout/pen.ts'
import { PdfTable } from './layout/table.ts'
import { caveatsOf, describeGame, describeSeat, footerOf, nounOf, showEntry, showFind } from './wording.ts'

export interface FeedbackRequest {
  tournament: ReportTournament
  /** It is about the one round that `tournament` holds, and not the whole of it. */
  isOneRound: boolean
  onProgress: ReportProgress
  paper: Paper
}

type CutInk = ReturnType<typeof inkCutter>

function explain({ reason, explanation, working = [], bracketed, verdict }: TurnEntry): string[] {
  if (reason.code === 'already-written') return ['You had already written it']
  if (verdict !== 'wrong') return [explanation]
  return [
    explanation,
    ...(working.length > 0 ? [`Working: ${working.join(', then ')}`] : []),
    ...(bracketed && !explanation.includes(bracketed) ? [`Brackets would make it right: ${bracketed}`] : []),
  ]
}

async function printEntries(
  flow: Flow,
  title: string,
  entries: TurnEntry[],
  showsRound: boolean,
  cut: CutInk,
): Promise<void> {
  const hasInk = entries.some(({ ink }) => ink)
  const hasPoints = entries.some(({ points }) => points !== 0)
  const columns = [
    showsRound && { title: 'Round', width: 30 },
    hasInk && { title: 'Your writing', width: 110 },
    { title: hasInk ? 'Read as' : 'You wrote', width: 105 },
    { title: 'Why' },
    hasPoints && { title: 'Points', width: 30, isNumber: true },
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
      { text: showEntry(entry.round, entry.text), bold: true },
      { text: explain(entry) },
      { text: entry.points === 0 ? '' : showChange(entry.points), bold: true, colour: colours.red },
    ]
    table.add(cells.filter((_, index) => columns[index]))
  }
  flow.y += 6
}

/** The page leads with what the player found, since a struck word or a penalty can hide that in the points. */
function printFound(flow: Flow, turns: Turn[], indent = 0): void {
  const entries = entriesOf(turns)
  const noun = nounOf(turns[0]!.round)
  const found = entries.filter(({ verdict }) => verdict === 'scored' || verdict === 'shared').length
  const lead = found > 0 ? `You found ${counted(found, noun)}` : `You wrote ${counted(entries.length, noun)}`
  flow.paragraph(lead, { size: 15, bold: true }, indent)
}

/** A nought says nothing of what a player did, so it is left out. Where it comes of being struck out, the page says so. */
function printScore(flow: Flow, turns: Turn[], sentence: string, indent = 0): void {
  const entries = entriesOf(turns)
  const has = (verdict: string): boolean => entries.some((entry) => entry.verdict === verdict)
  if (turns.some(({ player }) => player.score !== 0)) flow.paragraph(sentence, styles.lead, indent)
  else if (has('shared') && !has('scored'))
    flow.paragraph(
      'What you found was right, and was struck out only because others found it too.',
      styles.lead,
      indent,
    )
}

function printRoundSummary(flow: Flow, turn: Turn): void {
  const { round, player } = turn
  besideDice(flow, round.setup, 84, (indent) => {
    printFound(flow, [turn], indent)
    printScore(flow, [turn], `You scored ${counted(player.score, 'point')}.`, indent)
    const table = round.table === null ? [] : [`table ${round.table}`]
    flow.paragraph(
      [describeGame(round), ...table, ...describeSeat(round, player)].join(' · '),
      styles.body,
      indent,
    )
  })
}

function printTournamentSummary(flow: Flow, { total, won, final }: ReportStanding, turns: Turn[]): void {
  const rounds = counted(turns.filter(({ round }) => !round.isFinal).length, 'round')
  const inFinal = final === undefined ? '' : `, and ${showNumber(final)} in the final`
  const score = `${counted(total, 'point')} in ${rounds}${inFinal}.`
  flow.y += 4
  printFound(flow, turns)
  printScore(flow, turns, won ? `You won, with ${score}` : `You scored ${score}`)
  flow.paragraph(
    turns
      .map(({ round, player }) => `Round\u00a0${round.number}:\u00a0${showNumber(player.score)}`)
      .join(' · '),
  )
}

/** Table by table, as they sat in the last round before any final. */
function inSeatingOrder({ standings }: ReportTournament, rounds: ReportRound[]): ReportStanding[] {
  const seated = rounds
    .toSorted((a, b) => Number(a.isFinal) - Number(b.isFinal) || b.number - a.number)
    .flatMap(({ players }) => players.map(({ id }) => id))
  return [...new Set(seated)].flatMap((id) => standings.find(({ playerId }) => playerId === id) ?? [])
}

function printLessons(flow: Flow, turns: Turn[], only: boolean): void {
  const tip = tipFor(entriesOf(turns))
  const lessons = lessonsFor(turns)
  if (!tip && lessons.length === 0) return
  flow.heading('For next time', only ? 40 : 85)
  if (tip) flow.paragraph(tip)
  for (const { round, finds } of lessons) {
    const print = (indent: number): void => {
      if (!only) flow.paragraph(`Round ${round.number} · ${describeGame(round)}`, styles.hint, indent)
      flow.paragraph(gameOf(round.setup).practice.prompt, styles.body, indent)
      flow.paragraph(finds.map(showFind).join(', '), { ...styles.body, bold: true }, indent)
    }
    if (only) print(0)
    else besideDice(flow, round.setup, 56, print)
  }
}

/** Each player's feedback starts on a new page, in the order that they sit, to be handed back. */
export function makeFeedback(request: FeedbackRequest): Promise<Uint8Array> {
  const { tournament, isOneRound: only, paper, onProgress } = request
  const rounds = tournament.rounds.filter(({ counts }) => only || counts)
  const about = only ? `round ${rounds[0]?.number}` : 'the tournament'
  const cut = inkCutter()
  return makeDocument(`${tournament.name}: feedback on ${about}`, paper, async (flow) => {
    const seated = inSeatingOrder(tournament, rounds)
    for (const [index, standing] of seated.entries()) {
      const turns = rounds.flatMap((round) =>
        round.players.filter(({ id }) => id === standing.playerId).map((player) => ({ round, player })),
      )
      onProgress(index / seated.length)
      if (!turns[0]) continue
      flow.startPart(footerOf(tournament, standing.name))
      flow.paragraph(standing.name, styles.title)
      flow.paragraph(`Feedback on ${about} · ${tournament.name}`, styles.hint)
      for (const caveat of caveatsOf(tournament)) flow.warning(caveat)
      if (only) printRoundSummary(flow, turns[0])
      else printTournamentSummary(flow, standing, turns)

      const team = !only && tournament.teams.find(({ name }) => name === standing.team)
      if (team) flow.paragraph(`Your team, ${team.name}, has ${counted(team.total, 'point')}.`)

      const praise = praiseFor(turns)
      if (praise.length > 0) flow.heading('What went well')
      for (const line of praise) flow.paragraph(line)
      const entries = entriesOf(turns)
      const lists = {
        'To look at again': entries.filter(isMistake),
        'Still to be checked': entries.filter(({ verdict }) => verdict === 'unsure'),
      }
      for (const [title, list] of Object.entries(lists))
        if (list.length > 0) await printEntries(flow, title, list, !only, cut)
      printLessons(flow, turns, only)
    }
  })
}
