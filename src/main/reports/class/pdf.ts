import { gameOf } from '../../../shared/games/registry.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { WeeksWords } from '../../../shared/progress/glance.ts'
import { mistakeLabels } from '../../../shared/progress/mistakes.ts'
import { validPerRound } from '../../../shared/progress/progress.ts'
import type { ReportProgress } from '../data.ts'
import { makeDocument, styles, type Flow, type Medium } from '../layout/flow.ts'
import { printTable, type Cell } from '../layout/table.ts'
import { showDate, showNumber } from '../wording.ts'
import type { ClassRecord } from './data.ts'
import { printPupil } from './pupil-page.ts'

function printMistakes(flow: Flow, { mistakes, pupils }: ClassRecord): void {
  const title = message('progress.commonMistakes')
  const all = pupils.filter(({ progress }) => progress.rounds.length > 0).length
  flow.heading(title)
  if (mistakes.length === 0) return flow.paragraph(message('progress.noMistakes'))
  const columns = [
    { title: message('progress.kind'), width: 125 },
    { title: message('progress.madeBy'), width: 65 },
    { title: message('progress.examples') },
  ]
  const rows = mistakes.map(({ kind, playerIds, examples }): Cell[] => [
    { text: message(mistakeLabels[kind]), bold: true },
    message('progress.someOf', { some: playerIds.length, all }),
    { text: examples.map(({ text, why }) => message('common.about', { subject: text, message: why })) },
  ])
  printTable(flow, columns, rows, title)
}

function printPupils(flow: Flow, { pupils, family }: ClassRecord): void {
  const title = message('progress.players')
  const isWord = gameOf(family).usesDictionary
  const figure = (code: Message) => ({ title: code, width: 88, isNumber: true })
  const columns = [
    { title: message('reports.player') },
    figure(message('progress.rounds')),
    figure(message('progress.validPerRound')),
    figure(message('progress.accuracy')),
    ...(isWord ? [figure(message('progress.newWords'))] : []),
  ]
  const rows = pupils.map(({ name, progress }): Cell[] => {
    const mean = validPerRound(progress)
    if (mean === null) return [name, message('race.absent')]
    return [
      name,
      showNumber(progress.rounds.length),
      showNumber(mean),
      progress.accuracy === null ? '–' : message('progress.percent', { percent: progress.accuracy }),
      showNumber(progress.rounds.flatMap(({ firstFinds }) => firstFinds).length),
    ]
  })
  flow.heading(title, 80)
  printTable(flow, columns, rows, title)
}

/** Names for one round. Over a term they would fill a page a week, and each pupil's own page has theirs. */
function printWeek(
  flow: Flow,
  { pupils, rounds }: ClassRecord,
  { words, presentIds, tournament, at }: WeeksWords,
): void {
  const share = (finderIds: number[]): Message =>
    message('progress.someOf', { some: finderIds.length, all: presentIds.length })
  if (rounds.length > 1) {
    flow.heading(flow.dotted(showDate(at, flow.words), tournament), 20, { ...styles.body, bold: true })
    const items = words.map(({ text, finderIds }) =>
      message('progress.wordAndShare', { text, share: share(finderIds) }),
    )
    return flow.paragraph(message('progress.list', { items }))
  }
  const columns = [
    { title: message('reports.word'), width: 100 },
    { title: message('progress.foundBy'), width: 65 },
    { title: '' },
  ]
  const rows = words.map(({ text, finderIds }): Cell[] => [
    { text, bold: true },
    share(finderIds),
    message('progress.list', {
      items: pupils.filter(({ id }) => finderIds.includes(id)).map(({ name }) => name),
    }),
  ])
  printTable(flow, columns, rows, message('progress.weeksWords'))
}

/** The class for the teacher, and then a page for each pupil who played. */
export function makeClassPdf(
  record: ClassRecord,
  medium: Medium,
  onProgress: ReportProgress,
): Promise<Uint8Array> {
  const { group, family, rounds, provisional, weeks } = record
  const title = message('progress.glance')
  const days = new Intl.DateTimeFormat(medium.words.locale, { dateStyle: 'long' }).formatRange(
    rounds[0]!.at,
    rounds.at(-1)!.at,
  )
  return makeDocument(title, medium, (flow) => {
    function startPart(heading: Message | string): void {
      flow.startPart(flow.dotted(provisional && message('reports.provisional'), heading, group))
      flow.paragraph(heading, styles.title)
      flow.paragraph(
        flow.dotted(group, gameOf(family).label, rounds.length === 1 && rounds[0]!.tournament, days),
        styles.hint,
      )
    }
    startPart(title)
    if (provisional) flow.warning(message('progress.provisional'))
    printMistakes(flow, record)
    printPupils(flow, record)
    flow.paragraph(message('progress.aboutFigures'), styles.hint)
    if (weeks.length > 0) flow.heading(message('progress.weeksWords'), 60)
    for (const week of weeks) printWeek(flow, record, week)

    const pupils = record.pupils.filter(({ progress }) => progress.rounds.length > 0)
    for (const [done, pupil] of pupils.entries()) {
      onProgress(done / pupils.length)
      startPart(pupil.name)
      printPupil(flow, record, pupil)
    }
  })
}
