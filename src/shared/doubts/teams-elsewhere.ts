import type { Lexicon } from '../games/boggle/lexicon.ts'
import { judgeRound } from '../games/judge.ts'
import type { Round, TeamFinds } from '../round.ts'

/**
 * What a table's teams have, for weighing the doubts at other tables with these dice. Its entries are taken as they
 * were read, since its own doubts are weighed against those tables in turn.
 */
export function teamFindsAsRead(round: Round, lexicon?: Lexicon): TeamFinds[] {
  const players = round.players.map((player) => ({
    ...player,
    entries: player.entries.map((entry) => ({ ...entry, unsure: false })),
  }))
  const { teams = [] } = judgeRound({ ...round, players }, lexicon)
  return teams.map(({ name, finds }) => ({ name, finds }))
}
