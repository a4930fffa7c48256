import type { Family } from './names.ts'

/** Told to the players before they write, since it saves more questions than anything else. */
export const writingAdvice: Record<Family, string> = {
  boggle: 'Name on top, one word to a line; capitals read best',
  foggle: 'Name on top, one sum to a line; large, clear signs read best',
}
