import { message, type Message } from '../../../../shared/messages/message.ts'
import { sheetById, type SheetRecord, type UploadRecord } from '../../../ledger/queries/sheets.ts'
import type { SheetQuery } from '../../../ledger/rows.ts'
import type { Referee } from '../../core/referee.ts'
import type { TableRecord } from '../../core/table-record.ts'
import { write } from '../../core/write.ts'
import { movePlayer } from '../../room/moves.ts'
import { readAgain, unpackAgain } from '../../sheets/jobs.ts'
import { assignSheet, dismissQuery, removeSheet } from '../../sheets/sheets.ts'
import { removeUpload } from '../../sheets/uploads.ts'
import { choice, topOf, type Choice, type Question } from './question.ts'

type Asking = Pick<Question, 'title' | 'detail' | 'choices'> & Partial<Question>

function askQuery(referee: Referee, room: TableRecord[], sheet: SheetRecord, query: SheetQuery): Asking {
  const { store } = referee
  const { id, playerId } = sheet
  const keep = (label: Message): Choice => choice('keep', label, () => dismissQuery(referee, id, query.kind))
  const remove = (label: Message, sheetId = id): Choice =>
    choice(`remove:${sheetId}`, label, () => removeSheet(referee, sheetId))
  const nameOf = (id: number): { name: string } => ({ name: store.get('players', id).name })

  switch (query.kind) {
    case 'twin':
      return {
        title: message('phones.areTheseOneSheet'),
        detail: message('phones.twinStrikesItself'),
        exhibits: [
          ...topOf(referee, sheetById(store, query.sheetId), message('phones.earlierPhoto')),
          ...topOf(referee, sheet, message('phones.laterPhoto')),
        ],
        choices: [
          remove(message('phones.keepEarlier')),
          remove(message('phones.keepLater'), query.sheetId),
          keep(message('phones.keepBoth')),
        ],
      }
    case 'name':
      return {
        title: message('phones.isThisTheirs', nameOf(query.playerId)),
        choices: [
          choice(`player:${query.playerId}`, message('phones.yesTheirs', nameOf(query.playerId)), () =>
            assignSheet(referee, id, query.playerId),
          ),
          keep(playerId ? message('phones.noTheirs', nameOf(playerId)) : message('phones.no')),
        ],
      }
    case 'table': {
      const there = room.find(({ table }) => table.number === query.number)?.table
      const move = (playerId: number, { id: tableId, roundId }: TableRecord['table']): void =>
        write(referee, { step: message('steps.move', nameOf(playerId)) }, () => {
          movePlayer(referee, roundId, { playerId, tableId })
          dismissQuery(referee, id, query.kind)
        })
      return {
        title: message('phones.writtenAtTable', { number: query.number }),
        detail: message('phones.fitsDiceThere'),
        choices: [
          ...(playerId && there
            ? [choice('move', message('phones.satThere', nameOf(playerId)), () => move(playerId, there))]
            : []),
          keep(message('phones.keepHere')),
        ],
      }
    }
    case 'mixed':
      return {
        title: message('phones.isThisSeveral'),
        detail: message('phones.hasSeveralNames'),
        choices: [remove(message('phones.yesLeaveOut')), keep(message('phones.noOneSheet'))],
      }
  }
}

export const queryQuestions = (referee: Referee, room: TableRecord[]): Question[] =>
  room
    .flatMap(({ sheets }) => sheets)
    .flatMap((sheet) => {
      const query = sheet.status === 'read' && sheet.queries?.[0]
      if (!query) return []
      const asking = askQuery(referee, room, sheet, query)
      return {
        key: `${query.kind}-${sheet.id}`,
        isAboutSheet: true,
        exhibits: topOf(referee, sheet),
        ...asking,
      }
    })

/** They wait for the other lists, since a retake may do away with them. */
export function unreadQuestions(referee: Referee, { sheets, uploads }: TableRecord): Question[] {
  const isUnread = ({ status }: SheetRecord | UploadRecord): boolean =>
    ['failed', 'cancelled'].includes(status)
  const ask = (
    kind: string,
    { id, title, problem }: SheetRecord | UploadRecord,
    again: typeof readAgain,
    remove: typeof removeSheet,
  ): Question => ({
    ...{ key: `${kind}-${id}`, isAboutSheet: false, exhibits: [], detail: problem ?? undefined },
    title: message('phones.wasNotRead', { title }),
    choices: [
      choice('remove', message('phones.leaveOut'), () => remove(referee, id)),
      choice('again', message('phones.readAgain'), () => again(referee, id)),
    ],
  })
  return [
    ...uploads.filter(isUnread).map((upload) => ask('upload', upload, unpackAgain, removeUpload)),
    ...sheets
      .filter(isUnread)
      .map((sheet) => ({ ...ask('page', sheet, readAgain, removeSheet), exhibits: topOf(referee, sheet) })),
  ]
}
