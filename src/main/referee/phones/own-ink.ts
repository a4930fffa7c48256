import { judgeRound } from '../../../shared/games/judge.ts'
import { familyOf } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Box, PlacedReading, Reading } from '../../../shared/reading.ts'
import { isFault } from '../../../shared/verdicts/verdict.ts'
import type { JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { parseList } from '../../files/lists.ts'
import { runJob } from '../../jobs/run.ts'
import type { Claim, Row, StoredPhoto } from '../../ledger/rows.ts'
import { isFitToOffer } from '../core/dictionaries.ts'
import { dictionaryOf, doubtsAt, roundToJudge } from '../core/judging.ts'
import { kept, tableVersion } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isPending, loadTable } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { write } from '../core/write.ts'
import { settleOwnEntry, writersAnswer } from '../sheets/entries.ts'
import type { Settlement } from '../sheets/entries.ts'
import type { Checker } from './handset.ts'
import { hearsPlayers, latestRound, tableOf } from './latest-round.ts'

/** All that a writer is told of their doubtful ink. It looks the same whether their answer was taken or referred. */
export interface OwnQuestion {
  id: number
  box: Box
  guesses: string[]
  claim: Claim | null
}

type Inked = Row<'entries'> & {
  reading: PlacedReading
  photo: StoredPhoto
  playerId: number | null
  /** The phone that sent its sheet. */
  sentBy?: string
}

/** A writer is believed from this chance on. */
const likelyFrom = 0.2
const offered = { most: 4, leastShareOfBest: 0.01, clearlySpelt: 0.5 }

/** Chosen by the ink alone and put in alphabetical order, since the reader's own order favours what would score. */
function guessesFor({ candidates, text }: Reading, dictionary: Dictionary | undefined): string[] {
  const isDecentWord = (word: string): boolean => isFitToOffer(dictionary, word)
  const fit = (candidates ?? [{ text, ink: 1 }])
    .filter(
      ({ text, ink }) => text !== '' && (ink >= offered.clearlySpelt || (ink > 0 && isDecentWord(text))),
    )
    .sort((a, b) => b.ink - a.ink || a.text.localeCompare(b.text))
  const bestWord = fit.find((guess) => isDecentWord(guess.text))?.ink ?? 0
  return fit
    .slice(0, offered.most)
    .filter(({ ink }) => ink >= offered.leastShareOfBest * bestWord)
    .map((guess) => guess.text)
    .sort()
}

/**
 * Every doubt and not only the questions, which would tell what could score and what the others have. A sheet
 * whose owner is in question is shown to nobody.
 */
const doubtfulInk = kept(tableVersion, (referee, tableId): Inked[] => {
  const record = loadTable(referee, tableId)
  const found: Inked[] = []
  problemOf(() => {
    const doubts = doubtsAt(referee, record)
    for (const { id, photo, playerId, uploadId } of record.sheets.filter((sheet) => !isPending(sheet))) {
      const sentBy = uploadId === null ? undefined : referee.store.get('uploads', uploadId).sender?.phone
      for (const { reading, ...entry } of entriesOf(referee, id))
        if (photo && reading && (entry.claim || doubts.has(entry.id)))
          found.push({ ...entry, reading, photo, playerId, sentBy })
    }
  })
  return found
})

const inkOf = (referee: Referee, { table, sheets }: TableRecord, playerId: number): Inked[] =>
  sheets.some((sheet) => sheet.playerId === playerId && !isPending(sheet))
    ? doubtfulInk(referee, table.id).filter((ink) => ink.playerId === playerId)
    : []

const maySee = ({ phone, isTrusted }: Checker, { sentBy }: Inked): boolean => isTrusted || sentBy === phone

const inkShownTo = (referee: Referee, record: TableRecord, checker: Checker): Inked[] =>
  inkOf(referee, record, checker.playerId).filter((ink) => maySee(checker, ink))

export const hidesInk = (referee: Referee, record: TableRecord, checker: Checker): boolean =>
  inkOf(referee, record, checker.playerId).some((ink) => !maySee(checker, ink))

/** In the order of the sheet. */
export const ownQuestions = (referee: Referee, record: TableRecord, checker: Checker): OwnQuestion[] =>
  inkShownTo(referee, record, checker).map(({ id, reading, claim = null }) => ({
    ...{ id, claim },
    box: reading.box,
    guesses: guessesFor(reading, dictionaryOf(referee, record)),
  }))

/** One refusal for every entry that is not theirs to see, so that it tells nothing of the others' sheets. */
function findOwn(referee: Referee, checker: Checker, ids: number[]) {
  const latest = latestRound(referee, checker.tournamentId)
  const record = tableOf(latest.tables, checker.playerId)
  if (!record || !hearsPlayers(latest, record)) throw new InputError(message('referee.listsBeingJudged'))
  const own = inkShownTo(referee, record, checker)
  const inks = ids.map((id) => own.find((ink) => ink.id === id))
  if (inks.every((ink) => ink !== undefined)) return { record, inks }
  throw new InputError(message('referee.notYourDoubt'))
}

/** A picture of each entry by itself, as a data URL. The whole photo may show more than this player's sheet. */
export async function cropOwnInk(referee: Referee, checker: Checker, ids: number[]): Promise<string[]> {
  const { inks } = findOwn(referee, checker, ids)
  const places = inks.map(({ photo, reading }) => ({
    file: referee.photos.fileOf(photo.hash),
    box: reading.box,
  }))
  return runJob('inkPictures', { places })
}

const bare = (text: string | null): string => (text ?? '').toLowerCase().replaceAll(' ', '')

function isLikely({ text: best, candidates = [], crossedOut }: Reading, text: string | null): boolean {
  const chance = candidates.find((candidate) => bare(candidate.text) === bare(text))?.chance ?? 0
  return chance >= likelyFrom || bare(crossedOut ? null : best) === bare(text)
}

/** Judged with no other entry at the table, since what is shared or repeated now may not be after the next answer. */
function couldGain(referee: Referee, record: TableRecord, ink: Inked, text: string | null): boolean {
  const round = roundToJudge(referee, record)
  function alone(written: string): JudgedEntry | undefined {
    const entries = [{ id: ink.id, text: written }]
    const players = round.players.map((one) => ({ ...one, entries: one.id === ink.playerId ? entries : [] }))
    const result = judgeRound({ ...round, players }, dictionaryOf(referee, record))
    return result.players.flatMap((player) => player.entries)[0]
  }
  const claimed = text === null ? undefined : alone(text)
  return (
    (claimed && !isFault(claimed)) ||
    (claimed?.points ?? 0) > Math.min(0, alone(ink.reading.text)?.points ?? 0)
  )
}

/**
 * Takes a writer's word for a likely reading, or for one that cannot gain them anything. Any other stays a question
 * for the game master. They may change their answer until the game master has given one.
 */
export function answerOwnInk(referee: Referee, checker: Checker, { id, text: typed }: Settlement): void {
  const { playerId } = checker
  const { record, inks } = findOwn(referee, checker, [id])
  const ink = inks[0]!
  if (ink.answeredBy === 'master') throw new InputError(message('referee.masterHasAnswered'))
  const parts = typed === null ? [] : parseList(typed, familyOf(record.round.game), '')
  if (typed !== null && parts.length === 0) throw new InputError(message('referee.typeWhatYouWrote'))
  const text = typed === null ? null : parts.join(' ')
  const isTaken = parts.length <= 1 && (isLikely(ink.reading, text) || !couldGain(referee, record, ink, text))
  write(referee, writersAnswer(playerId), () => {
    const unanswered = { text: ink.reading.text, state: 'unsure', answeredBy: null } as const
    referee.store.update('entries', id, { ...unanswered, claim: { text } })
    if (isTaken) settleOwnEntry(referee, record.table.id, playerId, { id, text })
  })
}
