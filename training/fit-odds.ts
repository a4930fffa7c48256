import { logOdds, type Hypothesis, type Features } from '../src/main/reader/decode/weigh.ts'
import type { Weights } from '../src/main/reader/recognise/manifest.ts'

/** What the decoder thought of one crop, and what was written. That may be none of the hypotheses. */
export interface Example {
  text: string
  hypotheses: Hypothesis[]
}

const steps = 30
/** Draws each weight towards its start with the strength of a fraction of one example, for features that seldom occur. */
const pull = 0.2

const none: Features = { none: 1 }

function choicesOf({ text, hypotheses }: Example, weights: Weights) {
  const all = [...hypotheses.map(({ features }): Features => features), none]
  const logs = all.map((features) => logOdds(features, weights))
  const most = Math.max(...logs)
  const total = logs.reduce((sum, log) => sum + Math.exp(log - most), 0)
  const chances = logs.map((log) => Math.exp(log - most) / total)
  return { all, chances, written: hypotheses.findIndex((hypothesis) => hypothesis.text === text) }
}

/** The mean surprise at what was written, in nats. */
export function logLoss(examples: Example[], weights: Weights): number {
  const surprises = examples.map((example) => {
    const { chances, written } = choicesOf(example, weights)
    return -Math.log(chances.at(written)!)
  })
  return surprises.reduce((sum, surprise) => sum + surprise) / examples.length
}

/** Gauss-Seidel, which suits a matrix that is small and positive definite. */
function solve(matrix: number[][], right: number[]): number[] {
  const x = right.map(() => 0)
  for (let sweep = 0; sweep < 2000; sweep++) {
    matrix.forEach(
      (row, i) => (x[i]! += row.reduce((rest, value, j) => rest - value * x[j]!, right[i]!) / row[i]!),
    )
  }
  return x
}

/** Conditional logistic regression by Newton's method. Only the weights in `start` are fitted. */
export function fitWeights(examples: Example[], start: Weights, fixed: Weights = {}): Weights {
  const names = Object.keys(start)
  const weights = { ...start, ...fixed }
  for (let step = 0; step < steps; step++) {
    const slope = names.map((name) => pull * (start[name]! - weights[name]!))
    const curvature = names.map((_, i) => names.map((_, j) => (i === j ? pull : 0)))
    for (const example of examples) {
      const { all, chances, written } = choicesOf(example, weights)
      const means = names.map((name) => all.reduce((sum, one, k) => sum + chances[k]! * (one[name] ?? 0), 0))
      const offsetsOf = (features: Features): number[] =>
        names.map((name, i) => (features[name] ?? 0) - means[i]!)
      offsetsOf(all.at(written)!).forEach((offset, i) => (slope[i]! += offset))
      chances.forEach((chance, k) => {
        if (chance < 1e-6) return
        const offsets = offsetsOf(all[k]!)
        offsets.forEach((a, i) => offsets.forEach((b, j) => (curvature[i]![j]! += chance * a * b)))
      })
    }
    const change = solve(curvature, slope)
    // Far from the best fit, a whole step would overshoot it.
    const longest = Math.max(...change.map(Math.abs))
    names.forEach((name, i) => (weights[name]! += change[i]! * Math.min(step < 5 ? 0.5 : 1, 1 / longest)))
    if (longest < 1e-3) break
  }
  return Object.fromEntries(
    Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(2))]),
  )
}
