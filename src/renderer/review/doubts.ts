/** A guess in three parts: the middle one is where it differs from the text. */
export function splitAtDifference(guess: string, text: string): [string, string, string] {
  const shorter = Math.min(guess.length, text.length)
  let [start, end] = [0, 0]
  while (start < shorter && guess[start] === text[start]) start++
  while (start + end < shorter && guess.at(-1 - end) === text.at(-1 - end)) end++
  return [guess.slice(0, start), guess.slice(start, guess.length - end), guess.slice(guess.length - end)]
}

/** Where the other guesses first part from the text, in order: the places most likely to be misread. */
export function doubtfulPlaces(text: string, guesses: readonly string[]): number[] {
  const places = guesses.map((guess) => [...text].findIndex((sign, index) => sign !== guess[index]))
  return [...new Set(places.filter((place) => place >= 0))]
}
