import { gameOf } from '../../../shared/games/registry.ts'
import { message, type Fact } from '../../../shared/messages/message.ts'
import { mistakeLabels } from '../../../shared/progress/mistakes.ts'
import { styles, type Flow } from '../layout/flow.ts'
import { colours } from '../layout/pen.ts'
import { showDate } from '../wording.ts'
import { drawBars } from './bars.ts'
import type { ClassRecord, Pupil } from './data.ts'

/** So that it stays one page. */
const [mostWords, mostKinds, longestExample] = [30, 3, 60]

const some = (texts: string[]): Fact[] =>
  texts.length > mostWords
    ? [...texts.slice(0, mostWords), message('reports.more', { count: texts.length - mostWords })]
    : texts

function printCharts(flow: Flow, { rounds, family }: ClassRecord, { progress }: Pupil): void {
  const own = new Map(progress.rounds.map((round) => [round.id, round]))
  const barsOf = (figure: 'valid' | 'accuracy') =>
    rounds.map(({ id, at }) => ({ at, value: own.get(id)?.[figure] ?? null }))
  flow.heading(message('progress.roundByRound'))
  drawBars(
    flow,
    message(gameOf(family).usesDictionary ? 'progress.validWords' : 'progress.validSums'),
    barsOf('valid'),
    colours.accent,
  )
  drawBars(flow, message('progress.accuracyInPercent'), barsOf('accuracy'), colours.green, 100)
  if (own.size < rounds.length) flow.paragraph(message('progress.aboutGaps'), styles.hint)
}

function printWords(flow: Flow, { weeks }: ClassRecord, { id, progress }: Pupil): void {
  const firstFinds = progress.rounds.flatMap((round) => round.firstFinds).sort((a, b) => b.length - a.length)
  if (firstFinds.length > 0) {
    flow.heading(message('progress.firstFinds', { count: firstFinds.length }))
    flow.paragraph(message('progress.list', { items: some(firstFinds) }))
  }
  const words = weeks.filter(({ presentIds }) => presentIds.includes(id)).flatMap((week) => week.words)
  // The latest first. A word may be set in several weeks.
  const all = [...new Set(words.map(({ text }) => text).reverse())]
  const found = all.filter((text) => words.some((word) => word.text === text && word.finderIds.includes(id)))
  const toFind = all.filter((text) => !found.includes(text))
  if (all.length > 0)
    flow.heading(message('progress.weeksWordsFound', { found: found.length, all: all.length }))
  if (found.length > 0) flow.paragraph(message('progress.list', { items: some(found) }))
  if (toFind.length > 0) flow.paragraph(message('progress.stillToFind', { items: some(toFind) }), styles.hint)
}

/** It names nobody else, so it can be handed out. What went well comes first. */
export function printPupil(flow: Flow, record: ClassRecord, pupil: Pupil): void {
  const { valid, accuracy, rounds, bests, unchecked } = pupil.progress
  const isWord = gameOf(record.family).usesDictionary
  const inRounds = message('progress.roundCount', { count: rounds.length })
  flow.y += 4
  if (valid > 0) {
    flow.paragraph(
      message(isWord ? 'progress.wordsIn' : 'progress.sumsIn', { count: valid, rounds: inRounds }),
      { size: 15, bold: true },
    )
    flow.paragraph(message('progress.shareRight', { percent: accuracy! }), styles.lead)
  } else flow.paragraph(message('progress.tookPartIn', { rounds: inRounds }), { size: 15, bold: true })
  if (bests.length > 0)
    flow.heading(message(record.rounds.length > 1 ? 'progress.bestsInSpan' : 'reports.wentWell'))
  for (const { said, at } of bests)
    flow.paragraph(flow.dotted(said, record.rounds.length > 1 && showDate(at, flow.words)))
  if (record.rounds.length > 1) printCharts(flow, record, pupil)
  printWords(flow, record, pupil)
  if (pupil.mistakes.length > 0) flow.heading(message('progress.toPractise'))
  for (const { kind, times, examples } of pupil.mistakes.slice(0, mostKinds)) {
    const texts = examples.map(({ text }) =>
      text.length > longestExample ? `${text.slice(0, longestExample)}…` : text,
    )
    if (texts.length > 0)
      flow.paragraph(
        message('progress.kindWithExamples', {
          kind: message(mistakeLabels[kind]),
          count: times,
          examples: texts,
        }),
      )
  }
  if (unchecked > 0) flow.paragraph(message('progress.uncheckedLeftOut', { count: unchecked }), styles.hint)
}
