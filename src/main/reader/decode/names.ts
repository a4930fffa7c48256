import { foldWord } from '../../../shared/games/boggle/word.ts'
import { languages } from '../../../shared/languages/registry.ts'
import type { Frames } from '../recognise/frames.ts'
import { freeReading } from './free.ts'
import { foldFrames, makeScorer, type Folding } from './lattice.ts'
import { letterFolding } from './letters.ts'

/** Names have spaces, stops and hyphens that the hand may leave out, and some have digits. They lose their accents as French words do. */
const folding: Folding = {
  ...letterFolding(languages.fr),
  _: { _: 1, ' ': 1, '.': 1, ',': 1, ':': 1, '-': 1, "'": 1 },
  ...Object.fromEntries([...'0123456789'].map((digit) => [digit, { [digit]: 1 }])),
}

/** How far below the free reading a name may score, as a logarithm for each letter. */
const slack = { proposed: 1.6, sure: 0.7 }
const leadOverNextName = 4

/** The whole name, or only its first part. */
function spellingsOf(name: string): string[] {
  const parts = foldWord(name)
    .split(' ')
    .map((part) => part.replace(/[^a-z0-9]/g, ''))
  return [parts.join(''), parts[0]!].filter(Boolean)
}

/** The player whose name this ink is, if any. */
export function matchName(
  frames: Frames,
  names: readonly string[],
): { name: string; sure: boolean } | undefined {
  if (frames.count === 0) return undefined
  const score = makeScorer(foldFrames(frames, folding))
  const free = Math.max(score(freeReading(frames).text.replace(/[^a-z0-9]/g, '')), freeReading(frames).score)
  const matches = names
    .flatMap((name) =>
      spellingsOf(name).map((text) => {
        const shortfall = free - Math.max(score(text), score(`name${text}`))
        return { name, shortfall, perLetter: shortfall / text.length }
      }),
    )
    .sort((a, b) => a.shortfall - b.shortfall)
  const [best] = matches
  if (!best || best.perLetter > slack.proposed) return undefined
  const next = matches.find(({ name }) => name !== best.name)?.shortfall ?? Infinity
  return { name: best.name, sure: best.perLetter <= slack.sure && next - best.shortfall >= leadOverNextName }
}
