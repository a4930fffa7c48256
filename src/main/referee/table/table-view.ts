import { gameOf } from '../../../shared/games/registry.ts'
import type { Doubt, Doubts, Guess } from '../../../shared/doubts/doubts.ts'
import { sentences, type Message } from '../../../shared/messages/message.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import type { SeatRecord } from '../../ledger/queries/play.ts'
import { sheetById, type SheetRecord, type UploadRecord } from '../../ledger/queries/sheets.ts'
import type { Row, SeenTray, SheetQuery } from '../../ledger/rows.ts'
import { dictionaryOf, doubtsAt, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable, mayShowDice, type ShownEntry } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { questionAbout, type TrayQuestion } from '../games/boggle/tray.ts'
import { proposalsAt, type Proposal } from '../sheets/owners.ts'
import type { Box } from '../../../shared/reading.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import { isFitToOffer } from '../core/dictionaries.ts'

export interface EntryView extends Pick<Row<'entries'>, 'id' | 'text' | 'answeredBy' | 'claim' | 'meant'> {
  state: ShownEntry['state']
  box: Box | null
  /** The reader's guesses, best first. */
  guesses: (Pick<Guess, 'text'> & Partial<Guess>)[]
  stakes: Doubt['stakes']
  looksCrossedOut: boolean
  /** It was set aside as print, such as a heading. */
  isPrint?: boolean
  /** It was set aside as ink of an earlier round. */
  isEarlier?: boolean
  /** It is in doubt because it may be ink of an earlier round. */
  mayBeEarlier?: boolean
  /** It is in doubt because it may be part of an entry, two of them, or none. */
  mayNotBeWhole?: boolean
  /** Its first two guesses are a toss-up, so it is never accepted with others. */
  isTossUp?: boolean
}

/** A phone's photo that has yet to be cut into sheets. */
export interface UploadView extends Pick<UploadRecord, 'id' | 'playerId' | 'status'> {
  label: Message
  /** Why it could not be read, or a warning. */
  message: Message | null
}

export type SheetView = UploadView &
  Pick<SheetRecord, 'photo' | 'heading'> & {
    entries: EntryView[]
    /** The first thing that the game master must answer about it. */
    query: SheetQuery | null
    /** Whose it seems to be, while it has no player. */
    proposal: Proposal | null
    /** With a query about a twin: that sheet, which may lie at another table. */
    twin?: Pick<SheetRecord, 'id' | 'playerId' | 'photo' | 'heading'> & {
      label: Message
      entries: Pick<EntryView, 'box'>[]
    }
  }

export interface TableView extends Omit<
  Row<'tables'>,
  'houseWords' | 'scores' | 'teams' | 'result' | 'shaken' | 'tally' | 'otherTray'
> {
  round: Row<'rounds'>
  /** The app rolled the dice, and the round has not begun. */
  isCovered: boolean
  /** About a board that the edition's dice cannot show. */
  warning: Message | null
  /** About a photo whose dice are not the board. */
  trayQuestion: (TrayQuestion & Pick<SeenTray, 'board' | 'photo'>) | null
  seats: SeatRecord[]
  sheets: SheetView[]
  uploads: UploadView[]
  result: RoundResult | null
  /** The entries that need a person's look, most points at stake first. */
  questions: number[]
  /** Why there is no result. */
  problem: Message | null
}

function viewEntry(
  { id, text, state, reading, answeredBy = null, claim, meant }: ShownEntry,
  doubt: Doubt | undefined,
  dictionary: Dictionary | undefined,
): EntryView {
  const asRead = reading
    ? [reading.text, ...reading.alternatives.filter((guess) => isFitToOffer(dictionary, guess))]
    : []
  return {
    id,
    state,
    answeredBy,
    ...(claim && { claim }),
    ...(meant && { meant }),
    ...(doubt?.isTossUp && { isTossUp: true }),
    text: doubt?.text ?? text,
    box: reading?.box ?? null,
    guesses: doubt?.guesses ?? asRead.filter(Boolean).map((text) => ({ text })),
    stakes: doubt?.stakes ?? [],
    looksCrossedOut: reading?.crossedOut ?? false,
    ...(state === 'crossed-out' && reading?.printed && { isPrint: true }),
    ...(state === 'crossed-out' && reading?.earlier && { isEarlier: true }),
    ...(state === 'unsure' && reading?.earlier && { mayBeEarlier: true }),
    ...(state === 'unsure' && reading?.suspect && !reading.earlier && { mayNotBeWhole: true }),
  }
}

function viewUpload({ id, playerId, title, status, problem }: UploadRecord | SheetRecord): UploadView {
  return { id, playerId, status, label: title, message: problem }
}

export const warningOf = ({ status, warnings }: SheetRecord): Message | null =>
  status === 'read' && warnings?.length ? sentences(...warnings) : null

function viewSheet(referee: Referee, sheet: SheetRecord): Omit<SheetView, 'entries' | 'proposal'> {
  const { photo, status, problem, heading, queries } = sheet
  const query = (status === 'read' && queries?.[0]) || null
  const twin = query?.kind === 'twin' ? sheetById(referee.store, query.sheetId) : undefined
  return {
    ...{ ...viewUpload(sheet), photo, heading, query },
    message: problem ?? warningOf(sheet),
    twin: twin && {
      id: twin.id,
      playerId: twin.playerId,
      label: twin.title,
      photo: twin.photo,
      heading: twin.heading,
      entries: entriesOf(referee, twin.id).map(({ reading }) => ({ box: reading?.box ?? null })),
    },
  }
}

/** Besides the doubts that matter, the judge may have left a typed entry undecided. */
function questionsIn(result: RoundResult | null, doubts: Doubts): number[] {
  const entries = result?.players.flatMap((player) => player.entries) ?? []
  const unsure = new Set(entries.filter(({ verdict }) => verdict === 'unsure').map(({ id }) => id))
  return [...new Set([...doubts.keys(), ...unsure])].filter((id) => unsure.has(id))
}

export function viewTable(referee: Referee, tableId: number): TableView {
  const record = loadTable(referee, tableId)
  const { id, roundId, number, closedAt, provisional, setup, tray, reveal, shaken, checkEverything } =
    record.table
  const { otherTray } = record.table
  const proposals = proposalsAt(referee, tableId)
  let result: RoundResult | null = null
  let doubts: Doubts = new Map()
  const problem = problemOf(() => (result = resultOf(referee, record)))
  let dictionary: Dictionary | undefined
  // A closed table is still shown when its dictionary has been lost.
  problemOf(() => ([dictionary, doubts] = [dictionaryOf(referee, record), doubtsAt(referee, record)]))
  return {
    ...{ id, roundId, number, closedAt, provisional, setup, tray, reveal, checkEverything },
    round: record.round,
    isCovered: shaken && !mayShowDice(record),
    warning: (setup && !shaken && gameOf(setup).setupWarning?.(setup)) || null,
    trayQuestion: otherTray
      ? { ...questionAbout(referee, record, otherTray.board), board: otherTray.board, photo: otherTray.photo }
      : null,
    seats: record.seats,
    sheets: record.sheets.map((sheet) => ({
      ...viewSheet(referee, sheet),
      proposal: proposals.get(sheet.id) ?? null,
      entries: entriesOf(referee, sheet.id).map((entry) =>
        viewEntry(entry, doubts.get(entry.id), dictionary),
      ),
    })),
    uploads: record.uploads.map(viewUpload),
    result,
    questions: questionsIn(result, doubts),
    problem,
  }
}
