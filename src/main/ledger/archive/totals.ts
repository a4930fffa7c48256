import { message, type Message } from '../../../shared/messages/message.ts'
import { sum } from '../../../shared/numbers.ts'
import { isTeamFind } from '../../../shared/tournament/teams.ts'
import { damagedArchive, type ArchivedRound, type TournamentRecord } from './record.ts'

function* faultsAt({ result, seats }: ArchivedRound['tables'][number]): Generator<Message, void> {
  if (!result) return
  const seatOf = new Map(seats.filter(({ playing }) => playing).map((seat) => [seat.playerId, seat]))
  if (seatOf.size !== result.players.length || !result.players.every(({ id }) => seatOf.has(id)))
    yield message('ledger.scorersNotSeated')
  for (const { name, score, bonus, entries } of result.players) {
    const total = sum(entries.map(({ points }) => points)) + bonus
    if (score !== total) yield message('ledger.scoreIsNotSum', { name, score, total })
  }
  for (const { name, score, bonus, finds } of result.teams ?? []) {
    const penalties = result.players
      .filter(({ id }) => seatOf.get(id)?.options.team === name)
      .flatMap(({ entries }) => entries.filter((entry) => !isTeamFind(entry)))
    const total = sum([...finds.map(([, points]) => points), ...penalties.map(({ points }) => points), bonus])
    if (score !== total) yield message('ledger.scoreIsNotSum', { name, score, total })
  }
}

/** Refuses totals that do not add up. The verdicts and their points stand, since another release may have given them. */
export function checkTotals({ rounds }: TournamentRecord): void {
  rounds.forEach(({ tables }, index) => {
    tables.forEach((table, at) => {
      const [fault] = faultsAt(table)
      if (!fault) return
      const round = index + 1
      throw damagedArchive(
        tables.length > 1
          ? message('ledger.faultAtTable', { round, table: at + 1, fault })
          : message('ledger.faultInRound', { round, fault }),
      )
    })
  })
}
