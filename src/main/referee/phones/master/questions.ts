import { InputError } from '../../../../shared/input-error.ts'
import { about, message, type Message } from '../../../../shared/messages/message.ts'
import { runJob } from '../../../jobs/run.ts'
import { kept } from '../../core/kept.ts'
import type { Referee } from '../../core/referee.ts'
import type { TableRecord } from '../../core/table-record.ts'
import { actingAs } from '../../core/write.ts'
import { isOpen, latestRound, type LatestRound } from '../latest-round.ts'
import { longestTimeLeft } from '../writing-time.ts'
import { dieQuestions, trayQuestions } from './dice-questions.ts'
import { entryQuestions } from './entry-questions.ts'
import { ownerQuestions } from './owner-questions.ts'
import type { Choice, Question } from './question.ts'
import { queryQuestions, unreadQuestions } from './sheet-questions.ts'

export interface QuestionView extends Pick<Question, 'key' | 'isAboutSheet' | 'title' | 'detail' | 'pass'> {
  /** One for each picture, which is asked for apart. */
  captions: (Message | null)[]
  /** It changes when they do. */
  picturesId: string
  choices: Omit<Choice, 'take'>[]
  playerIds?: number[]
  /** What the field starts with, where the answer may be typed. */
  typed?: string
}

export type Reply = { choice: string } | { playerId: number } | { text: string }

/** Sheets that wait for the dice are not. */
export const isBeingRead = ({ table, sheets, uploads }: TableRecord): boolean =>
  [...uploads, ...(table.setup ? sheets : [])].some(({ status }) => status === 'waiting')

/** In the order in which an answer is likeliest to do away with those after it. */
const allQuestions = kept(
  ({ store }) => store.versions.ofLedger(),
  (referee, tournamentId): Question[] => {
    const latest = latestRound(referee, tournamentId)
    const open = latest.tables.filter((record) => isOpen(latest, record))
    // The sheets that are still to be read settle most doubts about names, dice and words.
    const read = open.filter((record) => !isBeingRead(record))
    const atEach = (ask: (record: TableRecord) => Question[]): Question[] =>
      read.flatMap((record) =>
        ask(record).map((question) =>
          latest.tables.length === 1
            ? question
            : {
                ...question,
                title: about(message('phone.table', { number: record.table.number }), question.title),
              },
        ),
      )
    return [
      ...atEach((record) => trayQuestions(referee, record)),
      ...(read.length === open.length
        ? [...queryQuestions(referee, open), ...ownerQuestions(referee, open)]
        : []),
      ...atEach((record) => unreadQuestions(referee, record)),
      ...atEach((record) => dieQuestions(referee, record)),
      ...atEach(({ table }) => entryQuestions(referee, table.id)),
    ]
  },
  { most: 2 },
)

/** The game master often plays too, so nothing is asked while anyone may still write. */
export const openQuestions = (referee: Referee, latest: LatestRound): Question[] =>
  latest.tables[0].round.timer.state !== 'ready' && longestTimeLeft(latest) > 0
    ? []
    : allQuestions(referee, latest.tournament.id)

export const viewQuestion = ({ exhibits, choices, players, typing, ...rest }: Question): QuestionView => ({
  ...rest,
  captions: exhibits.map(({ caption }) => caption ?? null),
  picturesId: exhibits.map(({ photo, box }) => `${photo.hash.slice(0, 12)} ${box}`).join(),
  choices: choices.map(({ id, label, isLikeliest, isWritten, isOnBoard }) => ({
    ...{ id, label, isLikeliest, isWritten, isOnBoard },
  })),
  playerIds: players?.ids,
  typed: typing?.start,
})

const questionCalled = (referee: Referee, tournamentId: number, key: string): Question | undefined =>
  openQuestions(referee, latestRound(referee, tournamentId)).find((question) => question.key === key)

/** Each question's pictures, as data URLs. One that is no longer asked has none. */
export async function picturesOf(
  referee: Referee,
  tournamentId: number,
  keys: string[],
): Promise<string[][]> {
  const wanted = keys.map((key) => questionCalled(referee, tournamentId, key)?.exhibits ?? [])
  const places = wanted.flat().map(({ photo, box }) => ({ file: referee.photos.fileOf(photo.hash), box }))
  const pictures = await runJob('inkPictures', { places, mostHeight: 360 })
  return wanted.map(({ length }) => pictures.splice(0, length))
}

/** Only an answer that is on offer now is taken, so a slow phone never overrides what was settled meanwhile. */
export function answerQuestion(referee: Referee, tournamentId: number, key: string, reply: Reply): void {
  const { choices = [], players, typing } = questionCalled(referee, tournamentId, key) ?? {}
  const chosen = 'choice' in reply && choices.find(({ id }) => id === reply.choice)
  actingAs(referee, { kind: 'camera' }, () => {
    if (chosen) chosen.take()
    else if ('playerId' in reply && players?.ids.includes(reply.playerId)) players.take(reply.playerId)
    else if ('text' in reply && typing) typing.take(reply.text)
    else throw new InputError(message('phones.noLongerAsked'))
  })
}
