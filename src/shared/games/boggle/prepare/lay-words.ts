// Packs words onto a board by ruin and repair: clear a few dice, lay whatever fits again, and keep the result
// unless it is much worse. Now and then it starts afresh, since the first words decide which others can follow.
import { below, pickOne, type Random } from '../../../chance.ts'
import { blank, Draft, type Chain } from './draft.ts'

export interface Laying {
  size: number
  chains: readonly Chain[]
  random: Random
  /** The words of a draft that must not be on any board. Slow, so it is asked only about the best. */
  findBanned(faces: Uint8Array): Chain[]
}

/** About half a second. */
const stepsInAll = 7_000_000
const startsInAll = 7
/** In words: how much worse a draft may well be, and still be worked on. */
const heat = 0.22
/** In words. A blank is room for another word. */
const worthOfBlank = 0.12
const draftsKept = 24

function ruin({ faces, neighbours }: Draft, random: Random): void {
  const place = below(faces.length, random)
  if (random() < 0.3) {
    const other = random() < 0.7 ? pickOne(neighbours[place]!, random) : below(faces.length, random)
    ;[faces[place], faces[other]] = [faces[other]!, faces[place]!]
    return
  }
  faces[place] = blank
  for (let more = below(3, random); more > 0; more--) faces[pickOne(neighbours[place]!, random)] = blank
}

/** Frees the dice that no word needs any more, and lays the missing words, the cheapest first by and large. */
function repair(draft: Draft, chains: readonly Chain[], random: Random): number {
  const isNeeded = new Uint8Array(draft.faces.length)
  const missing = chains.filter((chain) => {
    const way = draft.trace(chain, random)
    for (const place of way ?? []) isNeeded[place] = 1
    return !way
  })
  isNeeded.forEach((needed, place) => needed || (draft.faces[place] = blank))
  const left = missing
    .map((chain) => ({ chain, cost: draft.lacks(chain) + 2.5 * random() }))
    .sort((a, b) => a.cost - b.cost)
    .filter(({ chain }) => !draft.lay(chain, random))
  return chains.length - left.length
}

/** Drafts that each hold as many of the words as any that was found, and nothing banned. */
export function layWords({ size, chains, random, findBanned }: Laying): Uint8Array[] {
  const draft = new Draft(size)
  const banned: Chain[] = []
  let best = { words: 0, drafts: [draft.faces.slice()] }
  let kept = { worth: -Infinity, faces: draft.faces.slice(), isNoted: false }
  let starts = 0

  /** Each start gives few drafts, so that they differ enough to choose from. */
  function isFit(words: number): boolean {
    if (banned.some((chain) => draft.trace(chain, random))) return false
    const isWanted = !kept.isNoted && best.drafts.length < draftsKept
    if (words < best.words || (words === best.words && !isWanted)) return true
    const found = findBanned(draft.faces)
    banned.push(...found)
    draft.steps += 20 * size ** 4
    if (found.length > 0) return false
    best = { words, drafts: [...(words === best.words ? best.drafts : []), draft.faces.slice()] }
    return (kept.isNoted = true)
  }

  while (
    draft.steps < stepsInAll &&
    (best.words < chains.length || best.drafts.length < draftsKept) &&
    chains.length > 0
  ) {
    const isDone = kept.isNoted && best.words === chains.length
    if (isDone || draft.steps > ((starts + 1) * stepsInAll) / startsInAll) {
      kept = { worth: -Infinity, faces: new Uint8Array(size ** 2), isNoted: false }
      if (!isDone) starts++
    }
    draft.faces.set(kept.faces)
    ruin(draft, random)
    const words = repair(draft, chains, random)
    const worth = words + worthOfBlank * draft.blanks
    draft.steps += 50
    const isTaken = words > best.words || worth >= kept.worth + heat * Math.log(random())
    if (isTaken && isFit(words)) Object.assign(kept, { worth, faces: draft.faces.slice() })
  }
  return best.drafts
}
