import type { Exploration, ExploredAnswer } from '../../../shared/games/exploration.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { lookUp, type Lookup } from '../../dictionary/lookup.ts'
import { runJob } from '../../jobs/run.ts'
import { blankRound, dictionaryOf, resultOf, resultOnDice, tablesOnDice } from '../core/judging.ts'
import { diceVersion, kept } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'

export interface AnswerView extends ExploredAnswer {
  /** By anyone, whether or not they are named here. */
  isFound: boolean
}

export interface ExploreView extends Omit<Exploration, 'groups'> {
  groups: (Omit<Exploration['groups'][number], 'answers'> & { answers: AnswerView[] })[]
  /** Those whose finds it shows. */
  players: { id: number; name: string }[]
  /** It is for this player's own phone. */
  viewerId?: number
}

export type Meaning = Pick<Lookup, 'definitions' | 'baseForms'>

/** A whole class's phones ask at once, and share one search. */
const explorationAt = kept(
  diceVersion,
  (referee, tableId) => {
    const record = loadTable(referee, tableId)
    const [round, result] = [blankRound(referee, record), resultOnDice(referee, record)]
    return runJob('explore', { round, result, dictionaryFile: dictionaryOf(referee, record)?.file })
  },
  { most: 50 },
)

async function viewFor(
  referee: Referee,
  tableId: number,
  players: ExploreView['players'],
): Promise<ExploreView> {
  const { groups, ...exploration } = await explorationAt(referee, tableId)
  const ids = new Set(players.map(({ id }) => id))
  const viewAnswer = ({ finderIds, playerIds, ...answer }: ExploredAnswer): AnswerView => ({
    ...answer,
    isFound: finderIds.length > 0,
    finderIds: finderIds.filter((id) => ids.has(id)),
    playerIds: playerIds?.filter((id) => ids.has(id)),
  })
  return {
    ...exploration,
    groups: groups.map(({ title, answers }) => ({ title, answers: answers.map(viewAnswer) })),
    players: players.map(({ id, name }) => ({ id, name })),
  }
}

const tooSoon = (): InputError => new InputError(message('explore.afterReveal'))

/** For the game master, once the table's lists have been shown. It names all who played these dice. */
export async function explore(referee: Referee, tableId: number): Promise<ExploreView> {
  const record = loadTable(referee, tableId)
  if (record.table.reveal === 'waiting') throw tooSoon()
  return viewFor(
    referee,
    tableId,
    resultOnDice(referee, record).players.filter(({ absent }) => !absent),
  )
}

/** For a player's phone. It names nobody else, and waits for every table that has these dice. */
export async function exploreAs(referee: Referee, tableId: number, playerId: number): Promise<ExploreView> {
  const record = loadTable(referee, tableId)
  if ([record, ...tablesOnDice(referee, record)].some(({ table }) => table.reveal === 'waiting'))
    throw tooSoon()
  const own = resultOf(referee, record).players.filter(({ id }) => id === playerId)
  return { ...(await viewFor(referee, tableId, own)), viewerId: playerId }
}

/** What a word means, by the table's own dictionary. Children read it, so an offensive word has no meaning here. */
export function defineAt(referee: Referee, tableId: number, word: string): Meaning {
  const dictionary = dictionaryOf(referee, loadTable(referee, tableId))
  const found = dictionary && lookUp(word, dictionary)
  if (!found || dictionary.isOffensive(found.word)) return { definitions: [], baseForms: [] }
  return { definitions: found.definitions, baseForms: found.baseForms }
}
