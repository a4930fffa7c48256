import { placementsOf, type Supply } from '../../../shared/games/foggle/dice/supply.ts'
import { isLegalSolution } from '../../../shared/games/foggle/judge/round.ts'
import { puzzleOf } from '../../../shared/games/foggle/setup.ts'
import { onDiceOdds } from '../../../shared/reading.ts'
import type { Task } from '../reader.ts'
import { tick } from '../recognise/alphabet.ts'
import type { Folding } from './lattice.ts'
import { anyText, search, type Grammar } from './search.ts'
import type { Idiom } from './weigh.ts'

/** Signs that mean the same are one symbol, so that they do not compete. */
const folding: Folding = {
  _: { _: 1, ' ': 1, [tick]: 0.7, '.': 0.1, "'": 0.3 },
  0: { 0: 1, o: 0.8, d: 0.2 },
  1: { 1: 1, l: 0.6, i: 0.6 },
  2: { 2: 1, z: 0.8 },
  3: { 3: 1 },
  4: { 4: 1, y: 0.3, h: 0.2 },
  5: { 5: 1, s: 0.8 },
  6: { 6: 1, b: 0.5, g: 0.2 },
  7: { 7: 1 },
  8: { 8: 1, b: 0.2 },
  9: { 9: 1, g: 0.6, q: 0.8 },
  '+': { '+': 1, t: 0.6 },
  '-': { '-': 1 },
  '×': { x: 1, '*': 1, '·': 1, '.': 0.12 },
  '÷': { '÷': 1, '/': 1, ':': 1 },
  '=': { '=': 1 },
  '(': { '(': 1, '[': 1, c: 0.6 },
  ')': { ')': 1, ']': 1 },
  ',': { ',': 1, ';': 1 },
}

interface Place {
  after: 'start' | 'sign' | 'digit' | 'bracket'
  depth: number
}

const wellFormed: Grammar<Place> = {
  start: { after: 'start', depth: 0 },
  step({ after, depth }, symbol) {
    if (symbol >= '0' && symbol <= '9') return { after: 'digit', depth }
    if (symbol === '(') return { after: 'start', depth: depth + 1 }
    if (after === 'start') return symbol === '-' ? { after: 'sign', depth } : undefined
    if (after === 'sign') return undefined
    if (symbol === ')') return depth > 0 ? { after: 'bracket', depth: depth - 1 } : undefined
    if (symbol === '=' || symbol === ',') return depth === 0 ? { after: 'start', depth } : undefined
    return { after: 'sign', depth }
  },
  accepts: ({ after, depth }) => depth === 0 && (after === 'digit' || after === 'bracket'),
}

function isAccepted(text: string): boolean {
  let place: Place | undefined = wellFormed.start
  for (const symbol of text) place &&= wellFormed.step(place, symbol)
  return place !== undefined && wellFormed.accepts(place)
}

/** The log-odds of each unusual habit. They never look at a value or the target. */
const habits: [pattern: RegExp, odds: number][] = [
  [/\d(?=\d+[-+×÷()])|(?<=[-+×÷()]\d+)\d/g, -3],
  [/(?<=\d\d)\d/g, -1.5],
  [/\d(?=\()|\)(?=\d)/g, -2],
  [/(?<=^|[(=,])-/g, -2.5],
  [/\(\d+\)/g, -4],
  [/,|(?<==.*)=/g, -1.5],
  [/^[^=]*$/g, -2],
  [/^[^-+×÷(]*$/g, -5],
  [/(?<!\d)0(?=\d)/g, -3],
]

/** A sure reading outweighs all the others together. */
const shareOfAll = 0.5

/** Among the legal readings, the best must have this share, or the wrong solution might be credited. */
const shareOfLegal = 0.95

const prior = (text: string): number =>
  habits.reduce((sum, [pattern, odds]) => sum + odds * (text.match(pattern)?.length ?? 0), 0)

/** Whether a calculation in one step uses digits that no dice offer together. What it comes to is not looked at. */
function isOffDice(text: string, supplies: Supply[]): boolean {
  const [step, ...more] = text.split(/[=,]/).filter((side) => /\d\D+\d/.test(side))
  if (step === undefined || more.length > 0) return false
  const digits = step.match(/\d/g)!.map(Number)
  return supplies.every((supply) => placementsOf(digits, supply).length === 0)
}

export function sumIdiom({ setup, rules, seats }: Extract<Task, { kind: 'sums' }>): Idiom {
  const isLegal = (text: string): boolean => isLegalSolution(text, setup, rules, seats)
  const supplies = (seats.length > 0 ? seats : [{}]).map(
    (seat) => puzzleOf({ setup, rules, seats }, seat).supply,
  )
  return {
    kind: 'sums',
    folding,
    leadingMark: /^(\(?\d{1,2}[.)]+ |\d{1,2}\)|\d{1,2} (?=[\d(])|- |[·*.✓] ?)/,
    onlyMark: /^(\(?\d{1,2}[.)]|[·.,'✓])$/,
    propose: (lattice) => [...search(lattice, wellFormed, 16), ...search(lattice, anyText, 2)],
    writingsOf: (text) => [text],
    oddities: (text) => ({
      form: prior(text) + (isOffDice(text, supplies) ? -Math.log(onDiceOdds) : 0),
      illFormed: Number(!isAccepted(text)),
    }),
    isLegal,
    // The order is settled by now. A misreading is seldom legal, so legality can vouch for the first.
    isSure(lead, all) {
      if (lead.chance < shareOfAll || !isLegal(lead.text)) return false
      if (
        all.some(
          ({ text, ink }) => ink > lead.ink && text.length === lead.text.length && isOffDice(text, supplies),
        )
      )
        return false
      const legal = all.filter(({ text, chance }) => chance > 0.002 && isLegal(text))
      return lead.chance >= shareOfLegal * legal.reduce((sum, { chance }) => sum + chance, 0)
    },
  }
}
