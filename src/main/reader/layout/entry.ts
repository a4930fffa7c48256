import { suspected, withoutGuess, type PlacedReading, type Reading } from '../../../shared/reading.ts'
import { boxOf, offset, widthOf, type Patch } from '../detect/patch.ts'
import { CLEAR_WRITING, LIKELY_SIGN, type Survey } from '../detect/survey.ts'
import type { Task } from '../reader.ts'
import type { Found } from './patch-reader.ts'

/** The map's chance that a word is crossed out. Heavy or slanted writing often gets a middling one. */
const STRUCK = { likely: 0.75, surely: 0.9 }

/** Grain and stains: the map's chance that they are writing, and the log-probability of whatever they spell. */
const STAIN = { writing: 0.35, score: -2 }
/** By the ink alone, the chance of a text that it cannot be said to spell. */
const UNSPELT = 0.01

/** In bodies: how far from its sum a sign may stand. */
const SIGN_REACH = 6

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0

/** A list mark looks much like the first of some widely spaced capitals. */
const mayBeLetter = ({ patch, recognition }: Found): boolean =>
  patch.mark < 0.85 && /^\p{L}+$/u.test(recognition.free.text)

/** A list number, bullet or tick. The map takes any lone sign of a sum for one. */
export function isListMark(found: Found, kind: Task['kind']): boolean {
  const { patch, recognition } = found
  const { text } = recognition.free
  if (recognition.isMark) return true
  if (patch.mark <= 0.5 || text.length > 3) return false
  return kind === 'words' ? !mayBeLetter(found) : !/[+x/÷=(]/.test(text)
}

/**
 * False for list marks, and for specks and scraps that are too small and spell too little to be an answer.
 * Ink of a word's size stays even if it spells nothing, since a reader may be blind to a hand.
 */
function couldBeEntry({ patch, recognition }: Found, body: number, isAlone: boolean): boolean {
  const length = widthOf(patch) / body
  const [letters, digits] = [count(recognition.free.text, /[\p{L}#]/gu), count(recognition.free.text, /\d/g)]
  const signs = letters + digits
  if (recognition.isMark) return patch.mark < 0.5 && length > 2.5
  if (patch.writing > 0 && patch.writing < STAIN.writing && recognition.free.score < STAIN.score) return false
  if (patch.mark > 0.5 && signs < 4 && length < 4) {
    // The map mistakes some small words for marks, but a mark stands beside something.
    const isWord = isAlone ? letters > 1 || (!digits && length > 1.5) : letters > 2
    if (!isWord) return false
  }
  if (patch.body < 0.4 * body) return signs >= 3 && patch.writing > CLEAR_WRITING
  if (patch.writing > CLEAR_WRITING) return length > 1.3 || signs >= 2
  const looksLikeWord = patch.struck > STRUCK.likely || (patch.writing > 0.6 && length > 2)
  return length > 1.2 && (signs >= 2 || looksLikeWord)
}

/** The entries and list marks among the pieces of one row. A sign that is neither may belong to the entry beside it. */
export function siftRow(
  pieces: Found[],
  kind: Task['kind'],
  body: number,
): { entries: Found[]; marks: Found[] } {
  const numbersNext = ({ recognition }: Found, at: number) =>
    kind === 'words' && at < pieces.length - 1 && /^\d{1,2}[.)]$/.test(recognition.free.text)
  const entries = pieces.filter(
    (piece, at) => !numbersNext(piece, at) && couldBeEntry(piece, body, pieces.length === 1),
  )
  const rest = pieces.filter((piece) => !entries.includes(piece))
  const isLostSign = (piece: Found | undefined, { patch }: Found) => {
    if (!piece || !rest.includes(piece)) return false
    if (kind === 'words') return piece.patch.writing > 0.6 && mayBeLetter(piece)
    const gap = Math.max(offset(patch, piece.patch).gap, offset(piece.patch, patch).gap)
    return gap < SIGN_REACH * body && !isListMark(piece, kind)
  }
  return {
    entries: entries.map((entry) => {
      const at = pieces.indexOf(entry)
      return [pieces[at - 1], pieces[at + 1]].some((piece) => isLostSign(piece, entry))
        ? { ...entry, doubted: true }
        : entry
    }),
    marks: rest.filter(
      (piece) => piece.recognition.isMark || (entries.length > 0 && isListMark(piece, kind)),
    ),
  }
}

/** The odds take ink to be writing, and so find a short word of the board in any smudge. */
const isImagined = ({ text, candidates }: Reading, { writing }: Patch): boolean =>
  writing < LIKELY_SIGN && (candidates?.find((one) => one.text === text)?.ink ?? 1) < UNSPELT

/** The map and the recogniser both look for crossing out. It is sure only where they agree. */
export async function toEntry(
  { patch, recognition, doubted }: Found,
  { view, photo }: Survey,
): Promise<PlacedReading> {
  const { crossedOut: readsAsStruck, ...reading } = await recognition.reconsider()
  const box = boxOf(patch, view, photo)
  if (readsAsStruck || patch.struck > (reading.sure ? STRUCK.surely : STRUCK.likely)) {
    const sure = patch.struck > STRUCK.surely && Boolean(readsAsStruck)
    return { ...reading, box, crossedOut: true, sure }
  }
  if (isImagined(reading, patch)) return suspected(withoutGuess({ ...reading, box }))
  return doubted || patch.writing === 0 ? suspected({ ...reading, box }) : { ...reading, box }
}
