import type { Paper } from '../../../shared/regional.ts'
import { runJob, type JobOptions } from '../../jobs/run.ts'
import { reportFile, type ReportFile } from '../../reports/report-file.ts'
import type { WorksheetsRequest } from '../../reports/worksheets/worksheets.ts'
import { readySetup, rulingsOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTables } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'
import { giveSheetCodes } from './sheet-codes.ts'

/** The round's tables with no page and no key yet. Throws if one has no dice. */
function blankRequest(referee: Referee, roundId: number, paper: Paper) {
  const { store, words, shelf } = referee
  const { tournamentId, number, rules, dictionaryId } = store.get('rounds', roundId)
  const { name, goal } = store.get('tournaments', tournamentId)
  const isOnlyRound = goal.kind === 'rounds' && goal.rounds === 1
  return {
    ...{ paper, locale: words.locale, roundNumber: number },
    title: isOnlyRound ? name : words.t('prepare.titleWithRound', { name, number }),
    dictionaryFile:
      dictionaryId === null ? undefined : shelf.fileOf(store.get('dictionaries', dictionaryId).hash),
    tables: loadTables(referee, roundId).map((record) => {
      const playing = record.seats.filter(({ playing }) => playing)
      const seats = playing.map(({ options }) => options)
      return {
        setup: readySetup(record),
        rules,
        rulings: rulingsOf(referee, record),
        seats,
        playing,
        pages: [],
        hasKey: false,
      }
    }),
  }
}

export interface WorksheetPrinting {
  paper: Paper
  /** Pages without a name, for each table. */
  spares: number
  showsWords: boolean
}

/** A page for each player, table by table. From now on the round's sheets are looked for in every pile. */
export async function worksheetPages(
  referee: Referee,
  roundId: number,
  { paper, spares, showsWords }: WorksheetPrinting,
  options?: JobOptions,
): Promise<ReportFile> {
  const request = blankRequest(referee, roundId, paper)
  const codes = giveSheetCodes(referee, referee.store.get('rounds', roundId).tournamentId)
  write(referee, noStep, () => referee.store.update('rounds', roundId, { isWorksheet: true }))
  const tables: WorksheetsRequest['tables'] = request.tables.map((table) => {
    const named = table.playing.map(({ playerId, name, options: seat }) => ({
      seat,
      player: { name, sheetCode: codes.get(playerId)! },
    }))
    // A spare cannot show a key or a side that is one player's own.
    const isAlike = table.seats.every(({ key, side }) => key === undefined && !side)
    return {
      ...table,
      pages: [...named, ...Array.from({ length: isAlike ? spares : 0 }, () => ({ seat: {} }))],
    }
  })
  const bytes = await runJob('worksheets', { ...request, tables, showsWords }, options)
  return reportFile(request.title, referee.words.t('prepare.fileOfWorksheets'), 'pdf', bytes)
}

export async function answerKey(
  referee: Referee,
  roundId: number,
  paper: Paper,
  options?: JobOptions,
): Promise<ReportFile> {
  const request = blankRequest(referee, roundId, paper)
  const byDice = Map.groupBy(request.tables, ({ setup }) => JSON.stringify(setup))
  const tables = [...byDice.values()].map((same) => ({
    ...same[0]!,
    seats: same.flatMap(({ seats }) => seats),
    hasKey: true,
  }))
  const bytes = await runJob('worksheets', { ...request, tables }, options)
  return reportFile(request.title, referee.words.t('prepare.fileOfKey'), 'pdf', bytes)
}
