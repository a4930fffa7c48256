// Playing on a phone. Its list is a typed sheet like any other, which grows while the player has time.
import { familyOf } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { SeatOptions, Setup } from '../../../shared/round.ts'
import type { Rules } from '../../../shared/rules.ts'
import { parseList } from '../../files/lists.ts'
import type { SheetRecord } from '../../ledger/queries/sheets.ts'
import type { Author } from '../../ledger/rows.ts'
import { readySetup } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed, type ShownEntry, type TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { noStep, write } from '../core/write.ts'
import { entrantOf } from '../players/names.ts'
import { playingSeat } from '../sheets/sheets.ts'
import type { Checker } from './handset.ts'
import { hearsPlayers, latestRound, tableOf } from './latest-round.ts'
import { clockAt, timeLeftOn, type Clock } from './writing-time.ts'

interface Deal {
  setup: Setup
  rules: Rules
  seat: SeatOptions
  /** The dice that the reader is not sure of. */
  doubtful: number[]
  /** As the whole table is told it. */
  rule: Message
  /** What sets this player apart. */
  ownTerms: Message[]
}

/** It holds nothing that depends on whether an entry is right. */
export interface PadView {
  /** Null in a round without a timer, which is open until the reveal. */
  clock: Clock | null
  /** Null before the start, in a pause, and while the laptop does not have the dice. */
  deal: Deal | null
  /** Oldest first. */
  entries: string[]
  /** The list has been handed in, even if it is empty. */
  isBegun: boolean
}

/** Without a text it hands in the list as it is, for one who found nothing. */
export interface ListChange {
  /** The round that the phone was showing. */
  round: number
  text?: string
  isTakenBack?: boolean
}

/** For an entry that was on its way as the time ran out. */
const graceMilliseconds = 1000

export const playsOnPhone = ({ store }: Referee, tournamentId: number, playerId: number): boolean =>
  store.find('entrants', { tournamentId, playerId, playsOnPhone: true }) !== undefined

export function letPlayOnPhone(referee: Referee, tournamentId: number, playerId: number, may: boolean): void {
  const { id } = entrantOf(referee, tournamentId, playerId)
  const { name } = referee.store.get('players', playerId)
  const step = message(may ? 'phones.letPlayOnPhone' : 'phones.putBackOnPaper', { name })
  write(referee, { step }, () => referee.store.update('entrants', id, { playsOnPhone: may }))
}

const listsOf = ({ sheets }: TableRecord, { playerId }: Checker): SheetRecord[] =>
  sheets.filter((sheet) => sheet.playerId === playerId && sheet.typedOn)

const listsShownTo = (record: TableRecord, checker: Checker): SheetRecord[] =>
  listsOf(record, checker).filter(({ typedOn }) => checker.isTrusted || typedOn === checker.phone)

export const hidesList = (referee: Referee, record: TableRecord, checker: Checker): boolean =>
  listsShownTo(record, checker).length < listsOf(record, checker).length &&
  playsOnPhone(referee, checker.tournamentId, checker.playerId)

const listedOn = (referee: Referee, lists: SheetRecord[]): ShownEntry[] =>
  lists.flatMap(({ id }) => entriesOf(referee, id)).filter(isListed)

const clockOf = (record: TableRecord, playerId: number): Clock | null =>
  record.round.rules.timed ? clockAt(record, playingSeat(record, playerId).options.extraSeconds) : null

function dealFor(record: TableRecord, playerId: number): Deal | null {
  if (problemOf(() => readySetup(record))) return null
  const [setup, { rules }, seat] = [readySetup(record), record.round, playingSeat(record, playerId).options]
  const game = gameOf(setup)
  return {
    ...{ setup, seat },
    // They would say which of the week's words are on the board.
    rules: { ...rules, targetWords: [] },
    doubtful: record.table.tray?.doubts.map(({ die }) => die) ?? [],
    rule: game.introduce(record.round).rule,
    ownTerms: game.describeSeat(setup, seat),
  }
}

export function viewPad(referee: Referee, record: TableRecord, checker: Checker): PadView | null {
  if (!playsOnPhone(referee, checker.tournamentId, checker.playerId)) return null
  const clock = clockOf(record, checker.playerId)
  const lists = listsShownTo(record, checker)
  return {
    clock,
    deal: !clock || clock.timer.state === 'running' ? dealFor(record, checker.playerId) : null,
    entries: listedOn(referee, lists).map(({ text }) => text),
    isBegun: lists.length > 0,
  }
}

function tableTaking(referee: Referee, { tournamentId, playerId }: Checker, { round, text }: ListChange) {
  const latest = latestRound(referee, tournamentId)
  const record = tableOf(latest.tables, playerId)
  if (!playsOnPhone(referee, tournamentId, playerId)) throw new InputError(message('phones.notAllowedToType'))
  if (!record || latest.number !== round || !hearsPlayers(latest, record))
    throw new InputError(message('phones.timeWasUp'))
  const clock = clockOf(record, playerId)
  if (clock?.timer.state === 'ready') throw new InputError(message('phones.timerNotStarted'))
  if (clock && text !== undefined && timeLeftOn(clock, Date.now() - graceMilliseconds) === 0)
    throw new InputError(message('phones.timeWasUp'))
  return record
}

const bare = (text: string): string => text.toLowerCase().replaceAll(' ', '')

/**
 * Sending a change twice does no more than sending it once, so a phone may repeat whatever got no answer.
 * The list is one step, as a photo is, or a round would bury the history under its words.
 */
export function changeList(referee: Referee, checker: Checker, change: ListChange): void {
  const { store } = referee
  const { playerId, phone } = checker
  const record = tableTaking(referee, checker, change)
  const texts = parseList(change.text ?? '', familyOf(record.round.game), '')
  if (change.text !== undefined && texts.length === 0) throw new InputError(message('referee.emptyEntry'))
  const lists = listsShownTo(record, checker)
  const listed = listedOn(referee, lists)
  const by: Author = { kind: 'phone', playerId }

  if (change.isTakenBack) {
    const taken = listed.filter((entry) => texts.some((text) => bare(text) === bare(entry.text)))
    if (taken.some(({ answeredBy }) => answeredBy === 'master'))
      throw new InputError(message('referee.masterHasAnswered'))
    return write(referee, { step: message('phones.takeEntryBack'), by }, () => {
      for (const { id } of taken) store.update('entries', id, { state: 'dropped', answeredBy: 'writer' })
    })
  }

  const known = new Set(listed.map(({ text }) => bare(text)))
  const fresh = texts.filter((text) => !known.has(bare(text)) && known.add(bare(text)))
  const own = lists.find(({ typedOn }) => typedOn === phone)
  const written = own ? entriesOf(referee, own.id) : []
  if (written.length + fresh.length > limits.entriesPerPlayer)
    throw new InputError(message('files.tooManyEntries', { most: limits.entriesPerPlayer }))
  const title = message('phones.typedOnPhone')
  write(referee, own ? noStep : { step: message('phones.beginList'), by }, () => {
    const sheet = {
      tableId: record.table.id,
      playerId,
      title,
      uploadId: null,
      typedOn: phone,
      removed: false,
    }
    const sheetId = own?.id ?? store.insert('sheets', sheet)
    let position = written.at(-1)?.position ?? 0
    for (const text of fresh)
      store.insert('entries', { sheetId, text, position: ++position, state: 'confirmed', reading: null })
  })
}
