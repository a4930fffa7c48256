import type { Lexicon } from '../games/boggle/lexicon.ts'
import { judgeRound } from '../games/judge.ts'
import { sameDice } from '../games/same-dice.ts'
import type { Round } from '../round.ts'

/**
 * A table with what its teams have at the round's `others`, for weighing its doubts. Those are taken as they were
 * read, since their own doubts are weighed against this table in turn.
 */
export function withTeamsElsewhere(round: Round, others: readonly Round[], lexicon?: Lexicon): Round {
  const teams = new Set(round.players.flatMap(({ team }) => team ?? []))
  const teamsElsewhere = others
    .filter(
      ({ setup, players }) =>
        sameDice(setup, round.setup) && players.some(({ team }) => team && teams.has(team)),
    )
    .flatMap((other) => {
      const players = other.players.map((player) => ({
        ...player,
        entries: player.entries.map((entry) => ({ ...entry, unsure: false })),
      }))
      return judgeRound({ ...other, players }, lexicon).teams ?? []
    })
    .filter(({ name }) => teams.has(name))
  return teamsElsewhere.length > 0 ? { ...round, teamsElsewhere } : round
}
