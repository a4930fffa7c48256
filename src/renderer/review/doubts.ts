/** Where the other guesses first part from the text, in order: the places most likely to be misread. */
export function doubtfulPlaces(text: string, guesses: readonly string[]): number[] {
  const places = guesses.map((guess) => [...text].findIndex((sign, index) => sign !== guess[index]))
  return [...new Set(places.filter((place) => place >= 0))]
}
