import type { TableView } from '../../main/referee/table/table-view.ts'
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

/** The lists settle most doubtful dice, so those are asked about only once all are read. */
export const diceInDoubt = (table: TableView): number =>
  photosAt(table, 'waiting').length > 0 ? 0 : (table.tray?.doubts.length ?? 0)

const asksAboutSheets = ({ sheets }: TableView): boolean =>
  sheets.some(({ query, playerId, status }) => query ?? (playerId === null && status === 'read'))

/** What would leave a table's scores provisional, and where it is put right. */
export function unsettledAt(table: TableView): (Way & { step: Step }) | undefined {
  const { problem, trayQuestion, questions, round } = table
  const toSheets = { step: 'sheets', label: message('play.seeToSheets') } as const
  // It may show the dice.
  if (table.uploads.some(({ status }) => status === 'waiting')) return toSheets
  if (problem) return { step: 'board', label: message('play.goToBoard') }
  // Their answers may do away with questions.
  const unread = (['waiting', 'failed', 'cancelled'] as const).flatMap((status) => photosAt(table, status))
  if (asksAboutSheets(table) || unread.length > 0) return toSheets
  if (trayQuestion || diceInDoubt(table) > 0) return { step: 'review', label: message('play.checkDice') }
  if (questions.length === 0) return undefined
  const code = gameOf(round).usesDictionary ? 'play.reviewWords' : 'play.reviewSums'
  return { step: 'review', label: message(code, { count: questions.length }) }
}

const awaitsSheets = ({ table, goesOnWithout }: Situation): boolean =>
  missingAt(table).length > 0 && table.reveal === 'waiting' && !goesOnWithout

/** What must come before the reveal. */
export const unfinishedIn = (situation: Situation): Way | undefined =>
  awaitsSheets(situation)
    ? { step: 'sheets', label: message('play.takePhoto') }
    : unsettledAt(situation.table)

const reckoning = ({ round }: TableView): Way => ({ step: 'strikeout', label: gameOf(round).terms.reckon })
const standings: Way = { step: 'race', label: message('play.seeStandings') }

/** Where the table goes on. The lists come only once nothing is unfinished, so that the reveal starts as they open. */
export function wayOn(situation: Situation): Way {
  const { table, onward } = situation
  // The room closes only tables that have every sheet, so one that goes on without some is closed at its lists.
  const roomCloses = missingAt(table).length === 0 && table.closedAt === null
  const afterReveal = !onward && table.reveal === 'over' ? standings : reckoning(table)
  return unfinishedIn(situation) ?? (roomCloses ? onward : undefined) ?? afterReveal
}

/** Before its time is up, a timed round is over only once photos have come for everyone. */
function hasStoppedEarly(table: TableView): boolean {
  const { sheets, uploads, round } = table
  if (round.timer.state === 'ready')
    return sheets.length > 0 || uploads.some(({ status }) => status !== 'waiting')
  const ownerless = sheets.filter(({ playerId }) => playerId === null)
  return sheets.every(({ photo }) => photo) && ownerless.length >= missingAt(table).length
}

/** The step that a round at one table has got to. */
export function dueStep(situation: Situation, isTimeUp: boolean): Way['step'] {
  const { table } = situation
  if (table.closedAt) return table.reveal === 'playing' ? 'strikeout' : 'race'
  if (table.reveal === 'waiting' && !isTimeUp && !hasStoppedEarly(table)) return 'board'
  const { step } = wayOn(situation)
  // Missing dice can come in another photo.
  return step === 'board' ? 'sheets' : step
}

/** A typed list may still grow, and a warning must be seen. Then only a person can say that all is in. */
export const mayRevealUnasked = ({ sheets }: TableView): boolean =>
  sheets.every(({ photo, message: warning }) => photo && !warning)

const go = (way: Way): Move => ({ kind: 'go', ...way })

function onBoard(situation: Situation): Move {
  const { table, onward } = situation
  if (onward) return go(onward)
  const isBegun = table.reveal !== 'waiting' || table.sheets.length > 0
  if (table.round.rules.timed && table.round.timer.state === 'ready' && !isBegun)
    return { kind: 'start', label: message('board.start') }
  const way = wayOn(situation)
  const lacksDice = way.step === 'board' || (table.problem && table.sheets.length > 0)
  return lacksDice ? { kind: 'wait', label: reckoning(table).label } : go(way)
}

/** What is being read may well hold every missing sheet. */
function mayBeAllIn(table: TableView): boolean {
  const unread = (photos: TableView['uploads']) =>
    photos.filter(({ playerId, status }) => playerId === null && status === 'waiting').length
  return unread(table.uploads) > 0 || unread(table.sheets) >= missingAt(table).length
}

function onSheets(situation: Situation): Move {
  const { table } = situation
  const unsettled = unsettledAt(table)
  if (unsettled?.step === 'board' && table.sheets.length > 0) return go(unsettled)
  if (asksAboutSheets(table)) return { kind: 'wait', label: reckoning(table).label }
  const [cancelled] = photosAt(table, 'cancelled')
  if (cancelled) return { kind: 'read-again', photo: cancelled, label: message('play.readUnread') }
  if (awaitsSheets(situation)) {
    if (mayBeAllIn(table)) return { kind: 'wait', label: reckoning(table).label }
    const code = table.sheets.length + table.uploads.length > 0 ? 'play.addPhoto' : 'play.choosePhoto'
    return { kind: 'hand-in', label: message(code) }
  }
  const [failed] = photosAt(table, 'failed')
  if (failed) return { kind: 'leave-out', photo: failed, label: message('play.leaveOutUnreadable') }
  return unsettled?.step === 'sheets' ? { kind: 'wait', label: reckoning(table).label } : go(wayOn(situation))
}

function onReview(situation: Situation): Move {
  const way = wayOn(situation)
  return way.step === 'review' ? { kind: 'wait', label: reckoning(situation.table).label } : go(way)
}

function onStrikeout(situation: Situation): Move {
  const { table, onward } = situation
  if (table.closedAt) return go(onward ?? standings)
  const unfinished = unfinishedIn(situation)
  if (unfinished) return go(unfinished)
  // At one table, Next round closes it.
  return onward || table.reveal === 'waiting'
    ? { kind: 'close', label: closingLabel(situation) }
    : go(standings)
}

export const closingLabel = ({ table, onward }: Situation): Message =>
  onward ? message('play.closeTable', { number: table.number }) : message('play.closeRound')

/** From any state, these moves end in the standings, and none opens the lists before the reveal. */
export const nextMove = (step: Step, situation: Situation): Move =>
  ({ board: onBoard, sheets: onSheets, review: onReview, strikeout: onStrikeout })[step](situation)
