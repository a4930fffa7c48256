import { exampleGrid, parseGrid } from '../../../../src/shared/games/foggle/dice/grid.ts'
import { judgeFoggle } from '../../../../src/shared/games/foggle/judge/round.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { worded } from '../../../support/verdicts.ts'

const names = ['North', 'East', 'South', 'West']

/** A round on the rulebook's grid. A player is a list of entries, or a seat with `entries`. */
export function roundOf({ board, rules = {}, rulings = {}, game = 'key-number', ...setup }, ...players) {
  let id = 0
  return {
    setup: { game, grid: board ? parseGrid(board) : exampleGrid, ...setup },
    rules: resolveRules(game, rules),
    rulings: new Map(Object.entries(rulings)),
    players: players.map((player, index) => {
      const { entries, ...seat } = Array.isArray(player) ? { entries: player } : player
      const written = entries.map((entry) => ({
        id: ++id,
        ...(typeof entry === 'string' ? { text: entry } : entry),
      }))
      return { id: 101 + index, name: names[index], ...seat, entries: written }
    }),
  }
}

export const play = (table, ...players) => worded(judgeFoggle(roundOf(table, ...players)))
export const entriesOf = (table, player) => play(table, player).players[0].entries
export const entryOf = (table, entry) => entriesOf(table, [entry])[0]
export const verdictsIn = (result) =>
  result.players.map(({ entries }) => entries.map(({ verdict }) => verdict))
export const verdictsOf = (table, player) => verdictsIn(play(table, player))[0]
export const scoresIn = (result) => result.players.map(({ score }) => score)

/** The same table with a ruling on each of these judged entries. */
export const ruling = (table, decision, ...entries) => ({
  ...table,
  rulings: { ...table.rulings, ...Object.fromEntries(entries.map(({ subject }) => [subject, decision])) },
})

export const key28 = { key: 28 }
