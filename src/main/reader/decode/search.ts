import { chanceOfWhole, emptyPrefix, extend, type Lattice, type Prefix } from './lattice.ts'

/** The texts that a search may find. */
export interface Grammar<State> {
  start: State
  /** Undefined when no text goes on with that symbol. */
  step(state: State, symbol: string): State | undefined
  accepts(state: State): boolean
}

/** Texts this many times less likely than the best cannot matter. */
const negligible = 1e-8

/** The chance that the frames spell a prefix, which has `ended` by each frame, then the row's symbol, then anything. */
function chanceOfStart(ended: number[], row: Float64Array): number {
  let chance = 0
  for (let t = 0; t < row.length; t++) chance += ended[t]! * row[t]!
  return chance
}

function peakOf(row: Float64Array): number {
  let peak = 0
  for (let t = 0; t < row.length; t++) if (row[t]! > peak) peak = row[t]!
  return peak
}

/** The likeliest texts of a grammar, best first, by a beam that grows one symbol at a time. */
export function search<State>(lattice: Lattice, grammar: Grammar<State>, width: number): string[] {
  let found: { text: string; chance: number }[] = []
  let beam = [{ prefix: emptyPrefix(lattice), state: grammar.start }]
  const symbols = Array.from(lattice.symbols, ([symbol, row]) => ({ symbol, row, peak: peakOf(row) }))
  symbols.sort((a, b) => b.peak - a.peak)
  const ended = Array.from(lattice.blank)
  const floor = () => (found[0]?.chance ?? 0) * negligible
  while (beam.length > 0) {
    let least = Math.max(floor(), found[width - 1]?.chance ?? 0)
    // Likeliest first.
    const steps: { prefix: Prefix; symbol: string; state: State; chance: number }[] = []
    for (const { prefix, state: before } of beam) {
      const { text, onInk, onBlank } = prefix
      const last = text.at(-1)
      let whenever = 0
      for (let t = 0; t < ended.length; t++) whenever += ended[t] = onBlank[t]! + onInk[t]!
      for (const { symbol, row, peak } of symbols) {
        // Most symbols are nowhere in the ink.
        if (whenever * peak <= least) break
        const chance = chanceOfStart(symbol === last ? onBlank : ended, row)
        const state = chance > least ? grammar.step(before, symbol) : undefined
        if (state === undefined) continue
        let at = Math.min(steps.length, width - 1)
        for (; at > 0 && steps[at - 1]!.chance < chance; at--) steps[at] = steps[at - 1]!
        steps[at] = { prefix, symbol, state, chance }
        least = steps[width - 1]?.chance ?? least
      }
    }
    beam = steps.map(({ prefix, symbol, state }) => ({ prefix: extend(lattice, prefix, symbol), state }))
    for (const { prefix, state } of beam) {
      if (grammar.accepts(state)) found.push({ text: prefix.text, chance: chanceOfWhole(prefix) })
    }
    found = found.sort((a, b) => b.chance - a.chance).slice(0, width)
  }
  return found.filter(({ chance }) => chance >= floor()).map(({ text }) => text)
}

export const anyText: Grammar<true> = { start: true, step: () => true, accepts: () => true }
