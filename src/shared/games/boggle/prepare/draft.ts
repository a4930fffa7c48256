import { below, type Random } from '../../../chance.ts'
import { neighboursOf } from '../dice.ts'

/** A word as the numbers of its faces. */
export type Chain = readonly number[]

/** The face of a place that has no die yet. */
export const blank = 0

/** One search gives up after this many steps: a word of very few different letters can wander for ever. */
const mostSteps = 1500

/** A board with blank places, which words are laid on. */
export class Draft {
  readonly faces: Uint8Array
  readonly neighbours: readonly (readonly number[])[]
  /** Counts all the work so far, so that a search can stop at the same point on every computer. */
  steps = 0

  readonly #inUse: Uint8Array
  readonly #supply = new Int8Array(256)
  readonly #path: number[] = []
  #stop = 0

  constructor(size: number) {
    this.faces = new Uint8Array(size ** 2)
    this.#inUse = new Uint8Array(size ** 2)
    this.neighbours = neighboursOf(Array(size ** 2).fill(''))
  }

  get blanks(): number {
    let count = 0
    for (const face of this.faces) if (face === blank) count++
    return count
  }

  /** How many of its faces the board lacks: the fewest blanks that the word could take. */
  lacks(chain: Chain): number {
    const supply = this.#supply
    for (const face of chain) supply[face] = 0
    for (const face of this.faces) supply[face]!++
    let lacking = 0
    for (const face of chain) if (supply[face]!-- <= 0) lacking++
    this.steps += 4
    return lacking
  }

  #extend(chain: Chain, place: number, blanks: number, turn: number): boolean {
    const face = this.faces[place]
    if (face === blank ? --blanks < 0 : face !== chain[this.#path.length]) return false
    if (this.#inUse[place] || ++this.steps > this.#stop) return false
    if (this.#path.push(place) === chain.length) return true
    this.#inUse[place] = 1
    const around = this.neighbours[place]!
    let isFound = false
    for (let at = 0; at < around.length && !isFound; at++)
      isFound = this.#extend(chain, around[(at + turn) % around.length]!, blanks, turn + at + 3)
    this.#inUse[place] = 0
    if (!isFound) this.#path.pop()
    return isFound
  }

  /** Some way for the word that takes at most this many blanks. It is good until the next search. */
  findWay(chain: Chain, blanks: number, random: Random): readonly number[] | undefined {
    const { length } = this.faces
    const [first, turn] = [below(length, random), below(120, random)]
    this.#path.length = 0
    this.#stop = this.steps + mostSteps
    for (let at = 0; at < length; at++)
      if (this.#extend(chain, (first + at) % length, blanks, turn)) return this.#path
    return undefined
  }

  /** The way of a word that is already there. */
  trace(chain: Chain, random: Random): readonly number[] | undefined {
    return this.lacks(chain) === 0 ? this.findWay(chain, 0, random) : undefined
  }

  /** Lays a word with as few new dice as it can. False if it does not fit. */
  lay(chain: Chain, random: Random): boolean {
    const fewest = this.lacks(chain)
    const most = Math.min(this.blanks, fewest + 3)
    for (let blanks = fewest; blanks <= most; blanks++) {
      const way = this.findWay(chain, blanks, random)
      way?.forEach((place, at) => (this.faces[place] = chain[at]!))
      if (way) return true
    }
    return false
  }
}
