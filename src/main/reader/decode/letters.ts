import { tick } from '../recognise/alphabet.ts'
import type { Folding } from './lattice.ts'

const lookAlikes: Folding = {
  b: { 6: 0.2, 8: 0.2 },
  c: { '(': 0.2 },
  g: { 9: 0.4, 6: 0.2 },
  i: { 1: 0.4, '/': 0.2 },
  l: { 1: 0.4, '(': 0.2, '/': 0.2 },
  o: { 0: 0.8 },
  q: { 9: 0.4 },
  s: { 5: 0.6 },
  t: { '+': 0.6, 7: 0.2 },
  v: { [tick]: 0.2 },
  z: { 2: 0.6 },
}

/** Hyphens and apostrophes are kept, or CAN'T would score as CANT. */
export const letterFolding: Folding = {
  _: { _: 1, ' ': 0.1, '.': 0.5, ',': 0.5, '·': 0.3, [tick]: 0.7 },
  ...Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz'-"].map((c) => [c, { [c]: 1, ...lookAlikes[c] }])),
}
