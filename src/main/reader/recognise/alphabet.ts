import { manifests } from './manifest.ts'

export const tick = '✓'
export const crossedOut = '#'

/** The network's classes. Case is folded, and x is also the multiplication cross. */
export const { alphabet } = manifests.own

/** The letters beyond A to Z. A vowel with an acute accent stands for it under any accent that has no class. */
export const markedClasses: string[] = alphabet.match(/(?![a-z])\p{L}/gu) ?? []

/** For a small letter: È is read as é, and Ç as c. */
export function classOfLetter(letter: string): string | undefined {
  const bare = letter.normalize('NFD').charAt(0)
  const accented = bare === letter ? [] : [`${bare}\u0301`.normalize()]
  return [letter, ...accented, bare].find((one) => one.length === 1 && alphabet.includes(one))
}
