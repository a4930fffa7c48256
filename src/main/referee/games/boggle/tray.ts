import { boggleSetup } from '../../../../shared/games/boggle/board.ts'
import { editionOf, editions } from '../../../../shared/games/boggle/editions.ts'
import type { EditionName } from '../../../../shared/games/names.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message, sentences, type Message } from '../../../../shared/messages/message.ts'
import type { Board } from '../../../../shared/round.ts'
import { resolveRules } from '../../../../shared/rules.ts'
import { useOfBoard } from '../../../../shared/tournament/board-in-use.ts'
import { tablesOf } from '../../../ledger/queries/play.ts'
import type { Author, Row, SeenTray, StoredTray } from '../../../ledger/rows.ts'
import { withSecondView } from '../../../reader/one-photo/same-dice.ts'
import type { SeenDice } from '../../../reader/one-photo/settle-dice.ts'
import type { SheetPhoto, TrayReading, Watch } from '../../../reader/reader.ts'
import type { Referee } from '../../core/referee.ts'
import { setDice } from '../../core/shared-board.ts'
import { loadTable, loadTables, type TableRecord } from '../../core/table-record.ts'
import { remark, write } from '../../core/write.ts'

export type TrayQuestion = Record<'title' | 'text' | 'yes' | 'no', Message>

export type TrayOutcome =
  | { kind: 'set' }
  /** Nothing has changed. Send the photo again as `agreed` on a yes. */
  | { kind: 'ask'; question: TrayQuestion }
  | { kind: 'no-tray'; problem: Message }

const sizeOfEdition = (name: EditionName): string => `${editions[name].size}×${editions[name].size}`
const boardAt = ({ setup }: Row<'tables'>): Board => (setup?.game === 'boggle' ? setup.board : [])

const diceAt = (table: Row<'tables'>): SeenDice => ({
  board: boardAt(table),
  doubts: table.tray?.doubts ?? [],
})

/** Why the board should not be replaced unasked. */
function useAgainst(referee: Referee, record: TableRecord, board: Board) {
  const { round } = record
  return (round.sharedBoard ? loadTables(referee, round.id) : [record])
    .filter(({ table }) => board.join() !== boardAt(table).join())
    .map(({ table, sheets }) => useOfBoard({ ...table, sheets, round }))
    .find(Boolean)
}

const needsConsent = (referee: Referee, record: TableRecord, board: Board): boolean =>
  editionOf(board) !== record.round.edition || useAgainst(referee, record, board) !== undefined

const sizesOf = ({ round }: TableRecord, board: Board) => ({
  seenSize: sizeOfEdition(editionOf(board)!),
  playedSize: sizeOfEdition(round.edition),
})

export function questionAbout(referee: Referee, record: TableRecord, board: Board): TrayQuestion {
  const use = useAgainst(referee, record, board)
  const [seen, played] = [editions[editionOf(board)!].label, editions[record.round.edition].label]
  if (editionOf(board) === record.round.edition)
    return {
      title: message('referee.replaceBoardTitle'),
      text: sentences(message('paper.notTheBoard'), use),
      yes: message('referee.replaceBoard'),
      no: message('referee.keepBoard'),
    }
  return {
    title: message('referee.playEditionTitle', { seen }),
    text: sentences(message('referee.otherEdition', { ...sizesOf(record, board), played }), use),
    yes: message('referee.playEdition', { seen }),
    no: message('referee.keepEdition', { played }),
  }
}

/** One table of several cannot change the round's edition. */
const sizeProblem = ({ store }: Referee, record: TableRecord, board: Board): Message | false =>
  editionOf(board) !== record.round.edition &&
  tablesOf(store, record.round.id).length > 1 &&
  message('referee.roundOfOtherSize', sizesOf(record, board))

/** In the first round the tournament was set up for the wrong box, so it changes too. */
function changeEdition({ store }: Referee, { tournament, round }: TableRecord, edition: EditionName): void {
  const rules = resolveRules('boggle', { ...tournament.options, ...round.options }, edition)
  store.update('rounds', round.id, { edition, rules })
  if (round.number === 1) store.update('tournaments', tournament.id, { edition })
}

/** Part of a step. */
function takeTray(referee: Referee, record: TableRecord, { board, photo, doubts }: SeenTray): void {
  const { round, table } = record
  const edition = editionOf(board)!
  if (edition !== round.edition) changeEdition(referee, record, edition)
  setDice(referee, record, {
    shaken: false,
    setup: boggleSetup(board, edition, round.language),
    tray: { photo, doubts },
  })
  referee.store.update('tables', table.id, { otherTray: null })
}

/** The sheets in a file and, in a game that has a tray, its dice. */
export async function lookForTray(
  { reader }: Referee,
  { game, language }: Row<'rounds'>,
  bytes: Uint8Array,
  watch?: Watch,
): Promise<{ tray?: TrayReading; sheets: SheetPhoto[] }> {
  return game === 'boggle'
    ? reader.takeIn(bytes, language, watch)
    : { sheets: await reader.prepare(bytes, watch) }
}

export const keepTray = async (
  { photos }: Referee,
  { board, doubts, picture }: Extract<TrayReading, { shows: 'tray' }>,
): Promise<SeenTray> => ({ board, doubts, photo: await photos.keep(picture) })

/** Where a photo that names no table was taken, if that can be told. */
export function tableForTray(
  referee: Referee,
  { round, table }: TableRecord,
  seen: SeenTray,
): number | undefined {
  const tables = tablesOf(referee.store, round.id)
  if (round.sharedBoard || tables.length === 1) return table.id
  const open = loadTables(referee, round.id).filter((each) => each.table.closedAt === null)
  return open.find((each) => withSecondView(diceAt(each.table), seen))?.table.id
}

/** Part of a step. Dice that are known already only settle doubts. False, with nothing changed, if a person must agree. */
function takeUnasked(referee: Referee, record: TableRecord, seen: SeenTray): boolean {
  const { setup, tray } = record.table
  const known = withSecondView(diceAt(record.table), seen)
  if (known && setup?.game === 'boggle')
    setDice(referee, record, {
      setup: { ...setup, board: known.board },
      tray: tray && { ...tray, doubts: known.doubts },
    })
  else if (needsConsent(referee, record, seen.board)) return false
  else takeTray(referee, record, seen)
  return true
}

/** Part of a step, for a tray that came among the sheets. Nobody is waiting for an answer, so a question is stored. */
export function offerTray(referee: Referee, tableId: number, seen: SeenTray): void {
  const record = loadTable(referee, tableId)
  const problem = sizeProblem(referee, record, seen.board)
  if (problem) remark(referee, record.tournament.id, problem)
  else if (!takeUnasked(referee, record, seen)) referee.store.update('tables', tableId, { otherTray: seen })
}

/** The game master says whether the dice that a photo showed take the board's place. */
export function answerOtherTray(referee: Referee, tableId: number, isTaken: boolean): void {
  const record = loadTable(referee, tableId)
  const { otherTray } = record.table
  if (!otherTray) return
  const problem = isTaken && sizeProblem(referee, record, otherTray.board)
  if (problem) throw new InputError(problem)
  write(referee, { step: isTaken ? message('steps.photographDice') : message('referee.keepBoard') }, () =>
    isTaken
      ? takeTray(referee, record, otherTray)
      : referee.store.update('tables', tableId, { otherTray: null }),
  )
}

/** Sets a table's board from a photo that is meant to be of it, as one step that can be undone. */
export async function setTray(
  referee: Referee,
  tableId: number,
  reading: TrayReading,
  agreed = false,
  by?: Author,
): Promise<TrayOutcome> {
  if (reading.shows === 'no-tray') return { kind: 'no-tray', problem: message('models.noTray') }
  if (reading.shows !== 'tray') throw new InputError(reading.problem)
  const seen = await keepTray(referee, reading)
  const record = loadTable(referee, tableId)
  if (record.round.game !== 'boggle') throw new InputError(message('referee.digitsAreTyped'))
  const problem = sizeProblem(referee, record, seen.board)
  if (problem) throw new InputError(problem)
  return write(referee, { step: message('steps.photographDice'), by }, () => {
    if (agreed) takeTray(referee, record, seen)
    else if (!takeUnasked(referee, record, seen))
      return { kind: 'ask', question: questionAbout(referee, record, seen.board) }
    return { kind: 'set' }
  })
}

/** The photo stays through mended dice, and goes with another roll. A die that was changed or `checked` is settled. */
export function trayAfter(table: Row<'tables'>, board: Board, checked: number[]): StoredTray | null {
  const before = boardAt(table)
  const changed = [...board.keys()].filter((die) => board[die] !== before[die])
  if (!table.tray || changed.length > board.length / 2) return null
  const doubts = table.tray.doubts.filter(({ die }) => !changed.includes(die) && !checked.includes(die))
  return { ...table.tray, doubts }
}
