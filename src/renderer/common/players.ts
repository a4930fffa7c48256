export interface Player {
  id: number
  name: string
  /** Tells players apart where there is no room for a name, so that colour is never the only sign. */
  initials: string
  /** For an element's `style`: gives it `--player` and `--player-wash`. */
  colour: { '--hue': number }
}

const hues = [255, 28, 150, 310, 75, 200, 350, 115]

const start = (name: string, length: number): string => [...name].slice(0, length).join('')

function initialsOf(name: string, others: string[]): string {
  const first = start(name, 1)
  if (!others.some((other) => start(other, 1).toLowerCase() === first.toLowerCase())) return first
  const last = name.split(' ').slice(1).at(-1)
  return last ? first + (/^\d\d?$/.test(last) ? last : start(last, 1)) : start(name, 2)
}

/** Colours follow the seating, so they hold for the whole tournament. */
export const dressPlayers = (clockwise: readonly { id: number; name: string }[]): Player[] =>
  clockwise.map(({ id, name }, seat) => ({
    id,
    name,
    initials: initialsOf(
      name,
      clockwise.filter((other) => other.id !== id).map((other) => other.name),
    ),
    colour: { '--hue': (hues[seat % hues.length] ?? 0) + 11 * Math.floor(seat / hues.length) },
  }))
