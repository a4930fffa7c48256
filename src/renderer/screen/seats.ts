import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import { editions } from '../../shared/games/boggle/editions.ts'
import { variants } from '../../shared/games/foggle/variants/index.ts'
import type { Player } from '../common/players.ts'

export type Seat = ScreenRound['seats'][number] & { player: Player }

export const seatsOf = (round: ScreenRound, players: Player[]): Seat[] =>
  round.seats.flatMap((seat) => {
    const player = players.find(({ id }) => id === seat.playerId)
    return player ? { ...seat, player } : []
  })

export function describeRound({ game, rules, edition }: ScreenRound): { label: string; rule: string } {
  if (game !== 'boggle') {
    const { label, rule } = variants[game].describe(rules)
    // The signs stay on one line.
    return { label, rule: rule.join(' ').replace(/ (?=[−×÷])/g, '\u00a0') }
  }
  const shared = rules.sharedCancel ? ' Shared words are struck out.' : ''
  return { label: editions[edition].label, rule: `Words of ${rules.minLength} letters or more.${shared}` }
}
