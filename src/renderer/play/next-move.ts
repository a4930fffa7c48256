import type { SheetView, TableView } from '../../main/referee/table/table-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import type { Step } from './paths.ts'

/** A screen to go to. It is this table's unless another is named. */
export interface Way {
  step: Step | 'room' | 'race'
  tableId?: number
  label: Message | string
}

export interface Situation {
  table: TableView
  /** The game master has chosen not to wait for more sheets. */
  goesOnWithout: boolean
  /** In a round of several tables: another that needs the game master, or else the room. */
  onward?: Way
}

/** A sheet, or a phone's photo that has not been cut into sheets yet. */
export interface PhotoId {
  of: 'sheets' | 'uploads'
  id: number
}

export const photosAt = (
  { sheets, uploads }: TableView,
  status: 'waiting' | 'failed' | 'cancelled',
): PhotoId[] => [
  ...uploads.filter((upload) => upload.status === status).map(({ id }) => ({ of: 'uploads', id }) as const),
  ...sheets.filter((sheet) => sheet.status === status).map(({ id }) => ({ of: 'sheets', id }) as const),
]

/** What a screen's blue button does. It is off while it `wait`s for the reader, or for an answer on that screen. */
export type Move = { label: Message | string } & (
  | ({ kind: 'go' } & Way)
  | { kind: 'wait' | 'start' | 'hand-in' | 'close' }
  | { kind: 'leave-out' | 'read-again'; photo: PhotoId }
)

/** The players who have handed in nothing that can be read. */
export const missingAt = ({ seats, sheets, uploads }: TableView): number[] =>
  seats
    .filter(({ playing }) => playing)
    .map(({ playerId }) => playerId)
    .filter(
      (id) => ![...sheets, ...uploads].some(({ playerId, status }) => playerId === id && status !== 'failed'),
    )

/** What would leave a table's scores provisional, and where it is put right. */
export function unsettledAt(table: TableView): (Way & { step: Step }) | undefined {
  const { problem, tray, questions, sheets, round } = table
  const toSheets = { step: 'sheets', label: message('play.seeToSheets') } as const
  if (problem) return { step: 'board', label: message('play.goToBoard') }
  if (tray?.doubts.length) return { step: 'board', label: message('play.checkDice') }
  // Its answer may do away with questions.
  if (sheets.some(({ query }) => query)) return toSheets
  if (questions.length > 0) {
    const code = gameOf(round).usesDictionary ? 'play.reviewWords' : 'play.reviewSums'
    return { step: 'review', label: message(code, { count: questions.length }) }
  }
  const isOwnerless = sheets.some(({ status, playerId }) => status === 'read' && playerId === null)
  if (isOwnerless || photosAt(table, 'failed').length + photosAt(table, 'cancelled').length > 0)
    return toSheets
  return photosAt(table, 'waiting').length > 0 ? { step: 'review', label: message('play.review') } : undefined
}

const awaitsSheets = ({ table, goesOnWithout }: Situation): boolean =>
  missingAt(table).length > 0 && table.reveal === 'waiting' && !goesOnWithout

/** What must come before the reveal. */
export const unfinishedIn = (situation: Situation): Way | undefined =>
  unsettledAt(situation.table) ??
  (awaitsSheets(situation) ? { step: 'sheets', label: message('play.handInSheets') } : undefined)

const reckoning = ({ round }: TableView): Way => ({ step: 'strikeout', label: gameOf(round).terms.reckon })

/** Where the table goes on. The lists come only once nothing is unfinished, so that the reveal starts as they open. */
export function wayOn(situation: Situation): Way {
  const { table, onward } = situation
  // The room closes only tables that have every sheet, so one that goes on without some is closed at its lists.
  const roomCloses = missingAt(table).length === 0 && table.closedAt === null
  return unfinishedIn(situation) ?? (roomCloses ? onward : undefined) ?? reckoning(table)
}

const go = (way: Way): Move => ({ kind: 'go', ...way })

function onBoard(situation: Situation): Move {
  const { table, onward } = situation
  if (onward) return go(onward)
  const isBegun = table.reveal !== 'waiting' || table.sheets.some(({ status }) => status === 'read')
  if (table.round.timer.state === 'ready' && !isBegun) return { kind: 'start', label: message('board.start') }
  // With no sheet to wait for, the sheets' screen would only lead back here.
  if (unsettledAt(table)?.step === 'board' && !awaitsSheets(situation))
    return { kind: 'wait', label: reckoning(table).label }
  return go({ step: 'sheets', label: message('play.handInSheets') })
}

function onSheets(situation: Situation): Move {
  const { table } = situation
  const way = wayOn(situation)
  const isAsked = ({ query, playerId, status }: SheetView): boolean =>
    Boolean(query) || (playerId === null && (status === 'read' || status === 'waiting'))
  if (table.sheets.some(isAsked))
    return { kind: 'wait', label: (way.step === 'sheets' ? reckoning(table) : way).label }
  const [cancelled] = photosAt(table, 'cancelled')
  if (cancelled) return { kind: 'read-again', photo: cancelled, label: message('play.readUnread') }
  if (awaitsSheets(situation)) return { kind: 'hand-in', label: message('play.handInPhotos') }
  const [failed] = photosAt(table, 'failed')
  if (failed) return { kind: 'leave-out', photo: failed, label: message('play.leaveOutUnreadable') }
  return go(way)
}

function onReview(situation: Situation): Move {
  const way = wayOn(situation)
  return way.step === 'review' ? { kind: 'wait', label: reckoning(situation.table).label } : go(way)
}

function onStrikeout(situation: Situation): Move {
  const { table, onward } = situation
  if (table.closedAt) return go(onward ?? { step: 'race', label: message('play.seeRace') })
  const unfinished = unfinishedIn(situation)
  return unfinished ? go(unfinished) : { kind: 'close', label: closingLabel(situation) }
}

export const closingLabel = ({ table, onward }: Situation): Message =>
  onward ? message('play.closeTable', { number: table.number }) : message('play.closeRound')

/** From any state, these moves end in the standings, and none opens the lists before the reveal. */
export const nextMove = (step: Step, situation: Situation): Move =>
  ({ board: onBoard, sheets: onSheets, review: onReview, strikeout: onStrikeout })[step](situation)
