import { InputError } from '../../../shared/input-error.ts'
import type { Row } from '../../ledger/rows.ts'
import { judge } from './judging.ts'
import { readingKey } from './reading-task.ts'
import { write } from './referee.ts'
import type { Referee } from './referee.ts'
import { isPending, loadRound, playersAt } from './table-record.ts'
import type { RoundRecord } from './table-record.ts'

/** Brings what follows from a round's facts up to date: readings made for another board, and a closed round's result. */
export function followUp(referee: Referee, roundId: number): void {
  const { store } = referee
  const record = loadRound(referee, roundId)
  const key = readingKey(record)
  const players = playersAt(record)
  for (const sheet of record.sheets) {
    // Undo can unseat a player whose phone has sent a sheet since. Its entries must not drop out unseen.
    if (!players.some(({ id }) => id === sheet.playerId)) {
      sheet.playerId = null
      store.update('sheets', sheet.id, { playerId: null })
    }
    if (!sheet.photo || sheet.status !== 'read' || sheet.readFor === key) continue
    sheet.status = 'waiting'
    store.update('sheets', sheet.id, { status: 'waiting' })
  }
  const result = record.round.closedAt === null ? null : judge(referee, record)
  store.update('tables', record.table.id, { result })
  store.update('rounds', roundId, {
    scores: result && Object.fromEntries(result.players.map(({ id, score }) => [id, score])),
    provisional: result !== null && (result.provisional || record.sheets.some(isPending)),
  })
}

/** Runs a change to a round, then judges again whatever it reaches, other rounds included. */
function change(referee: Referee, roundId: number, work: (record: RoundRecord) => void): void {
  const { store } = referee
  write(referee, () => {
    const record = loadRound(referee, roundId)
    const tournamentId = record.tournament.id
    const wideRulings = (): Row<'rulings'>[] => store.all('rulings', { tournamentId, scope: 'tournament' })
    const before = wideRulings()
    work(record)
    followUp(referee, roundId)

    const both = [...before, ...wideRulings()]
    const changed = both.filter(({ id }) => both.filter((other) => other.id === id).length === 1)
    if (changed.length === 0) return
    for (const { id } of store.all('rounds', { tournamentId })) {
      const judged = loadRound(referee, id).table.result?.players.flatMap((player) => player.entries) ?? []
      if (judged.some((entry) => changed.some(({ subject }) => subject === entry.subject)))
        followUp(referee, id)
    }
  })
}

/** The game master's change to a round, as one step that can be undone. */
export function editRound(
  referee: Referee,
  roundId: number,
  label: string,
  work: (record: RoundRecord) => void,
): void {
  const { store } = referee
  change(referee, roundId, (record) => {
    const changes = store.record(() => work(record))
    if (changes.length === 0) return
    for (const step of store.all('steps', { roundId, undone: true })) store.remove('steps', step.id)
    store.insert('steps', { roundId, label, changes, undone: false })
  })
}

export type Direction = 'undo' | 'redo'

export function nextStep(
  { store }: Referee,
  roundId: number,
  direction: Direction,
): Row<'steps'> | undefined {
  const [undone, order] = direction === 'undo' ? [0, 'DESC'] : [1, 'ASC']
  const sql = `SELECT * FROM steps WHERE roundId = ? AND undone = ? ORDER BY id ${order} LIMIT 1`
  return store.query<Row<'steps'>>(sql, roundId, undone)[0]
}

export function retrace(referee: Referee, roundId: number, direction: Direction): void {
  change(referee, roundId, () => {
    const step = nextStep(referee, roundId, direction)
    if (!step) throw new InputError(`There is nothing to ${direction} in this round.`)
    referee.store.update('steps', step.id, {
      changes: referee.store.revert(step.changes),
      undone: !step.undone,
    })
  })
}
