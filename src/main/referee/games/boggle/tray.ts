import { editionOf, editions } from '../../../../shared/games/boggle/editions.ts'
import type { EditionName } from '../../../../shared/games/names.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message, sentences, verbatim, type Message } from '../../../../shared/messages/message.ts'
import { english } from '../../../../shared/messages/words.ts'
import type { Board } from '../../../../shared/round.ts'
import { resolveRules } from '../../../../shared/rules.ts'
import { useOfBoard } from '../../../../shared/tournament/board-in-use.ts'
import { tablesOf } from '../../../ledger/queries/play.ts'
import type { Author, Row, StoredTray } from '../../../ledger/rows.ts'
import type { TrayReading } from '../../../reader/reader.ts'
import type { Referee } from '../../core/referee.ts'
import { setDice } from '../../core/shared-board.ts'
import { loadTable, loadTables, type TableRecord } from '../../core/table-record.ts'
import { write } from '../../core/write.ts'

export type TrayOutcome =
  /** `besideSheets`: the dice are so small in the photo that it may be one of the sheets too. */
  | { kind: 'set'; doubts: number; besideSheets: boolean }
  /** Nothing has changed. Send the photo again as `agreed` on a yes. */
  | { kind: 'ask'; question: Record<'title' | 'text' | 'yes' | 'no', Message> }
  | { kind: 'no-tray'; problem: Message }

/** A tray is about a seventh of a sheet's area, so beside one sheet it covers less of a photo than this. */
const mostShareBesideSheets = 0.1

const sizeOfEdition = (name: EditionName): string => `${editions[name].size}×${editions[name].size}`
const boardAt = ({ setup }: Row<'tables'>): Board => (setup?.game === 'boggle' ? setup.board : [])

function questionAbout(referee: Referee, record: TableRecord, board: Board, edition: EditionName) {
  const { round } = record
  const reached = round.sharedBoard ? loadTables(referee, round.id) : [record]
  const use = reached
    .filter(({ table }) => board.join() !== boardAt(table).join())
    .map(({ table, sheets }) => useOfBoard({ ...table, sheets, round }))
    .find(Boolean)
  if (edition === round.edition)
    return (
      use && {
        title: message('referee.replaceBoardTitle'),
        text: use,
        yes: message('referee.replaceBoard'),
        no: message('referee.keepBoard'),
      }
    )
  const [seen, played] = [editions[edition].label, editions[round.edition].label]
  const sizes = { seenSize: sizeOfEdition(edition), played, playedSize: sizeOfEdition(round.edition) }
  return {
    title: message('referee.playEditionTitle', { seen }),
    text: sentences(message('referee.otherEdition', sizes), use),
    yes: message('referee.playEdition', { seen }),
    no: message('referee.keepEdition', { played }),
  }
}

/** In the first round the tournament was set up for the wrong box, so it changes too. */
function changeEdition({ store }: Referee, { tournament, round }: TableRecord, edition: EditionName): void {
  const rules = resolveRules('boggle', { ...tournament.options, ...round.options }, edition)
  store.update('rounds', round.id, { edition, rules })
  if (round.number === 1) store.update('tournaments', tournament.id, { edition })
}

/** Sets a table's board from what the reader made of a photo, as one step that can be undone. */
export async function setTray(
  referee: Referee,
  tableId: number,
  reading: TrayReading,
  agreed = false,
  by?: Author,
): Promise<TrayOutcome> {
  if (reading.shows === 'no-tray') return { kind: 'no-tray', problem: verbatim(english.say(reading.problem)) }
  if (reading.shows !== 'tray') throw new InputError(reading.problem)
  const { board } = reading
  const edition = editionOf(board)!
  const photo = await referee.photos.keep(reading.picture)

  const record = loadTable(referee, tableId)
  const { round, table } = record
  if (round.game !== 'boggle') throw new InputError(message('referee.digitsAreTyped'))
  if (edition !== round.edition && tablesOf(referee.store, round.id).length > 1) {
    throw new InputError(
      message('referee.roundOfOtherSize', {
        seenSize: sizeOfEdition(edition),
        playedSize: sizeOfEdition(round.edition),
      }),
    )
  }
  const question = !agreed && questionAbout(referee, record, board, edition)
  if (question) return { kind: 'ask', question }

  // A second photo of the same dice does not ask again what a person has typed or settled.
  const isKnown = board.join() === boardAt(table).join()
  const doubts = reading.doubts.filter(
    ({ die }) => !isKnown || table.tray?.doubts.some((open) => open.die === die),
  )
  write(referee, { step: message('steps.photographDice'), by }, () => {
    if (edition !== round.edition) changeEdition(referee, record, edition)
    setDice(referee, record, {
      shaken: false,
      setup: { game: 'boggle', edition, board },
      tray: { photo, doubts },
    })
  })
  return { kind: 'set', doubts: doubts.length, besideSheets: reading.share < mostShareBesideSheets }
}

export const photographBoard = async (
  referee: Referee,
  tableId: number,
  bytes: Uint8Array,
  agreed = false,
  by?: Author,
): Promise<TrayOutcome> => setTray(referee, tableId, await referee.reader.readTray(bytes), agreed, by)

/** Sets a table's first board from a photo that may be of anything, and says whether it shows the dice alone. */
export async function takeDice(
  referee: Referee,
  { round, table }: TableRecord,
  bytes: Uint8Array,
): Promise<boolean> {
  if (round.game !== 'boggle' || table.setup) return false
  const outcome = await photographBoard(referee, table.id, bytes, false, { kind: 'camera' })
  if (outcome.kind === 'ask')
    throw new InputError(sentences(outcome.question.text, message('referee.setBoardOnLaptop')))
  return outcome.kind === 'set' && !outcome.besideSheets
}

/** The photo stays through mended dice, and goes with another roll. A die that was changed or `checked` is settled. */
export function trayAfter(table: Row<'tables'>, board: Board, checked: number[]): StoredTray | null {
  const before = boardAt(table)
  const changed = [...board.keys()].filter((die) => board[die] !== before[die])
  if (!table.tray || changed.length > board.length / 2) return null
  const doubts = table.tray.doubts.filter(({ die }) => !changed.includes(die) && !checked.includes(die))
  return { ...table.tray, doubts }
}
