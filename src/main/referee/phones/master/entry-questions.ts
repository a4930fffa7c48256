import { message, sentences, verbatim, type Message } from '../../../../shared/messages/message.ts'
import { explain } from '../../../../shared/verdicts/reason.ts'
import { namesOf } from '../../../../shared/verdicts/verdict.ts'
import { kept, tableVersion } from '../../core/kept.ts'
import type { Referee } from '../../core/referee.ts'
import { rule } from '../../rulings/rulings.ts'
import { settleEntries } from '../../sheets/entries.ts'
import { viewTable, type EntryView, type TableView } from '../../table/table-view.ts'
import type { Choice, Question } from './question.ts'

const mostGuesses = 4

function readingChoices(entry: EntryView, settle: (text: string | null) => void): Choice[] {
  const { text: best, guesses, claim, isTossUp, mayBeEarlier, looksCrossedOut } = entry
  const likeliest = isTossUp || claim || mayBeEarlier ? undefined : looksCrossedOut ? null : best || null
  const offered = guesses.slice(0, mostGuesses).map(({ text }) => text)
  const texts = [...new Set([best, ...offered, claim?.text ?? ''])].filter(Boolean)
  return [
    ...texts.map((text) => ({
      ...{ id: `text:${text}`, label: verbatim(text), isWritten: true, isLikeliest: text === likeliest },
      isOnBoard: guesses.some((guess) => guess.text === text && guess.onBoard),
      take: () => settle(text),
    })),
    {
      id: 'drop',
      label: message('phones.leaveOut'),
      isLikeliest: likeliest === null,
      take: () => settle(null),
    },
  ]
}

function whyAsked({ seats }: TableView, { stakes, claim, mayBeEarlier, mayNotBeWhole }: EntryView): Message {
  const most = stakes[0]?.points ?? 0
  const names = stakes
    .filter(({ points }) => points === most)
    .flatMap(({ player, team }) => team ?? seats.find(({ playerId }) => playerId === player)?.name ?? [])
  return sentences(
    mayBeEarlier && message('phones.mayBeEarlier'),
    mayNotBeWhole && message('phones.mayNotBeWhole'),
    claim &&
      (claim.text ? message('phones.writerSays', { text: claim.text }) : message('phones.writerDisowns')),
    names.length > 0 && message('phones.atStake', { count: most, names }),
  )
}

function questionOn(referee: Referee, table: TableView, id: number): Question {
  const sheet = table.sheets.find(({ entries }) => entries.some((entry) => entry.id === id))!
  const entry = sheet.entries.find((each) => each.id === id)!
  const { name } = table.seats.find(({ playerId }) => playerId === sheet.playerId)!
  const settle = (text: string | null): void => settleEntries(referee, table.id, [{ id, text }])
  const common = {
    isAboutSheet: false,
    exhibits: sheet.photo && entry.box ? [{ photo: sheet.photo, box: entry.box }] : [],
    typing: { start: entry.text, take: settle },
  }
  if (entry.state !== 'confirmed')
    return {
      ...{ ...common, key: `ink-${id}`, detail: whyAsked(table, entry) },
      title: message(entry.isTossUp ? 'phones.whichDidTheyWrite' : 'phones.whatDidTheyWrite', { name }),
      choices: readingChoices(entry, settle),
    }

  // What was written is known, and the judge cannot say whether it counts.
  const { players } = table.result!
  const { reason } = players.flatMap(({ entries }) => entries).find((judged) => judged.id === id)!
  const ruling = (decision: 'allow' | 'refuse', label: Message): Choice => ({
    ...{ id: decision, label },
    take: () => rule(referee, table.id, { entryId: id, decision, scope: 'round' }),
  })
  return {
    ...{ ...common, key: `ruling-${id}`, detail: explain(reason, namesOf(players)) },
    title: message('phones.doesItCount', { name, text: entry.text }),
    choices: [ruling('allow', message('phones.itCounts')), ruling('refuse', message('phones.itDoesNot'))],
  }
}

/** Most points at stake first. */
export const entryQuestions = kept(tableVersion, (referee, tableId): Question[] => {
  const table = viewTable(referee, tableId)
  return table.questions.map((id) => questionOn(referee, table, id))
})
