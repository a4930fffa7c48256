import { message, verbatim } from '../../../../shared/messages/message.ts'
import type { Referee } from '../../core/referee.ts'
import { hasHandedIn, playersAt, type TableRecord } from '../../core/table-record.ts'
import { proposalsAt } from '../../sheets/owners.ts'
import { assignSheet, assignSheets, removeSheet } from '../../sheets/sheets.ts'
import { choice, topOf, type Question } from './question.ts'

/** As many as a person takes in at one look. */
const mostConfirmedAtOnce = 6

function confirmProposals(referee: Referee, room: TableRecord[]): Question[] {
  const proposed = room
    .flatMap(({ table, sheets }) =>
      [...proposalsAt(referee, table.id)].map(([sheetId, { playerId, name }]) => ({
        ...{ sheetId, playerId },
        exhibits: topOf(
          referee,
          sheets.find(({ id }) => id === sheetId)!,
          verbatim(name),
        ),
      })),
    )
    .slice(0, mostConfirmedAtOnce)
  if (proposed.length === 0) return []
  const yes = choice('yes', message('phones.yesRight'), () => assignSheets(referee, proposed))
  return [
    {
      // A yes is to just these pairs.
      key: `owners-${proposed.map(({ sheetId, playerId }) => `${sheetId}.${playerId}`).join('-')}`,
      isAboutSheet: true,
      title: message('phones.areOwnersRight', { count: proposed.length }),
      exhibits: proposed.flatMap(({ exhibits }) => exhibits),
      choices: [{ ...yes, isLikeliest: true }],
      pass: message('phones.noLetMeSay'),
    },
  ]
}

/** One tap for all that the reader proposes, and then each sheet by itself. Those with no sheet are offered first. */
export function ownerQuestions(referee: Referee, room: TableRecord[]): Question[] {
  const ownerless = room
    .flatMap(({ sheets }) => sheets)
    .filter(({ playerId, status }) => playerId === null && status === 'read')
  if (ownerless.length === 0) return []
  const ids = room
    .flatMap((record) => playersAt(record).map(({ id }) => ({ id, isIn: hasHandedIn(record, id) })))
    .sort((a, b) => Number(a.isIn) - Number(b.isIn))
    .map(({ id }) => id)
  return [
    ...confirmProposals(referee, room),
    ...ownerless.map((sheet) => ({
      key: `whose-${sheet.id}`,
      isAboutSheet: true,
      title: message('phones.whoseSheet'),
      exhibits: topOf(referee, sheet),
      players: { ids, take: (playerId: number) => assignSheet(referee, sheet.id, playerId) },
      choices: [choice('remove', message('phones.leaveOut'), () => removeSheet(referee, sheet.id))],
    })),
  ]
}
