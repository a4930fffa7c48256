export interface Player {
  id: number
  name: string
  /** Tells players apart where there is no room for a name, so that colour is never the only sign. */
  initials: string
  /** For an element's `style`: gives it `--player` and `--player-wash`. */
  colour: { '--hue': number }
}

const hues = [255, 28, 150, 310, 75, 200, 350, 115]
const graphemes = new Intl.Segmenter()

const lettersOf = (text: string): string[] => [...graphemes.segment(text)].map(({ segment }) => segment)

/** Two-letter initials for a name, the most natural first. */
function pairsOf(name: string): string[] {
  const [first = '', ...rest] = lettersOf(name)
  const last = name.split(' ').slice(1).at(-1) ?? ''
  const seconds = [/^\d{1,3}$/.test(last) ? last : (lettersOf(last)[0] ?? ''), ...rest]
  return seconds.filter((second) => /^[\p{L}\p{N}]/u.test(second)).map((second) => first + second)
}

/** No two are alike, since a large room has more players than there are colours to tell apart. */
function initialsOf(names: string[]): string[] {
  const firsts = names.map((name) => lettersOf(name)[0] ?? '')
  const taken = new Set<string>()
  return names.map((name, seat) => {
    const first = firsts[seat] ?? ''
    const isAlone = firsts.filter((other) => other.toLowerCase() === first.toLowerCase()).length === 1
    const numbered = names.map((_, index) => first + (index + 2))
    const choices = isAlone ? [first] : [...pairsOf(name), ...numbered]
    const initials = choices.find((choice) => !taken.has(choice.toLowerCase())) ?? first
    taken.add(initials.toLowerCase())
    return initials
  })
}

/** Colours follow the seating, so they hold for the whole tournament. */
export function dressPlayers(clockwise: readonly { id: number; name: string }[]): Player[] {
  const initials = initialsOf(clockwise.map(({ name }) => name))
  return clockwise.map(({ id, name }, seat) => ({
    id,
    name,
    initials: initials[seat] ?? '',
    colour: { '--hue': (hues[seat % hues.length] ?? 0) + 11 * Math.floor(seat / hues.length) },
  }))
}
