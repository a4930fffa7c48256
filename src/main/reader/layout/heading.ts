import { foldWord } from '../../../shared/games/boggle/word.ts'
import { cropPatch } from '../detect/crop.ts'
import { turnHalf } from '../detect/grey.ts'
import type { Survey } from '../detect/survey.ts'
import type { CropReader, Recognition } from './tools.ts'
import { median } from '../../../shared/numbers.ts'
import { indent, joinPatches, offset, type Patch } from '../detect/patch.ts'
import type { SheetRequest } from '../reader.ts'
import { isAnswer } from './answers.ts'
import type { Found, PatchReader } from './patch-reader.ts'

export interface Heading {
  name: string
  sure: boolean
  patch: Patch
}

function topLine(found: Found[], body: number): Found[] {
  const top = found.reduce((high, other) => (offset(high.patch, other.patch).drop < 0 ? other : high))
  return found
    .filter(({ patch }) => offset(top.patch, patch).drop < 1.1 * Math.max(body, top.patch.body))
    .sort((a, b) => a.patch.centre[0] - b.patch.centre[0])
}

/** Whether the top line is no part of the list: it heads no column, or only one of several, or stands well above. */
function standsApart(line: Found[], rest: Found[], body: number): boolean {
  if (rest.length < 2) return false
  const next = topLine(rest, body)
  const under = (patch: Patch) =>
    rest
      .filter((other) => Math.abs(indent(patch, other.patch)) < 2.5 * body)
      .map((other) => offset(patch, other.patch).drop)
      .filter((drop) => drop > body)
  const stepDown = ({ patch }: Found) => Math.min(...under(patch))
  const pitch = median(rest.map(stepDown).filter(Number.isFinite))
  if (!pitch) return false
  const isAloneAboveColumns =
    line.length === 1 && next.filter((found) => under(found.patch).length > 1).length > 1
  // Of a title in several words, one may happen to stand above an entry.
  const starts = line.filter((found, at) => !at || offset(line[at - 1]!.patch, found.patch).gap > 2.5 * body)
  return isAloneAboveColumns || starts.every((found) => stepDown(found) > 1.6 * pitch)
}

/** Each entry of the line, and each run of neighbours that could be one name in two or three words. */
function* candidates(line: Found[], body: number): Generator<Found[]> {
  for (const length of [3, 2, 1]) {
    for (let start = 0; start + length <= line.length; start++) {
      const run = line.slice(start, start + length)
      if (run.slice(1).every((found, index) => offset(run[index]!.patch, found.patch).gap < 2.5 * body))
        yield run
    }
  }
}

/** The letters to add, drop or change to make one text the other. */
function editsBetween(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, at) => at)
  for (const letter of one) {
    const next = [row[0]! + 1]
    for (const [at, cost] of row.slice(1).entries())
      next.push(Math.min(cost + 1, next[at]! + 1, row[at]! + Number(letter !== other[at])))
    row = next
  }
  return row.at(-1)!
}

/** A title is nearly always a player's name, so one clearly misshapen letter does not rule that out. */
function matchTitle({ matchName, free }: Recognition, names: string[]): ReturnType<Recognition['matchName']> {
  const match = matchName(names)
  const lettersOf = (text: string) => foldWord(text).replace(/[^a-z]/g, '')
  const [best, next] = names
    .map((name) => ({ name, edits: editsBetween(lettersOf(free.text), lettersOf(name)) }))
    .sort((a, b) => a.edits - b.edits)
  if (match?.sure || !best || best.edits > 1 || lettersOf(best.name).length < 4) return match
  const lead = (next?.edits ?? Infinity) - best.edits
  if (match) return { ...match, sure: match.name === best.name && lead >= 1 }
  return { name: best.name, sure: lead >= 2 && lettersOf(best.name).length > 4 }
}

/** Takes a player's name off the top of the sheet. What may be either a name or an answer is left for review. */
export async function takeHeading(
  found: Found[],
  {
    task,
    names,
    owner,
    body,
    read,
  }: Pick<SheetRequest, 'task' | 'names' | 'owner'> & { body: number; read: PatchReader },
): Promise<{ rest: Found[]; heading?: Heading }> {
  if (!found.length) return { rest: found }
  const line = topLine(found, body)
  const isApart = standsApart(
    line,
    found.filter((other) => !line.includes(other)),
    body,
  )
  const doubt = (doubted: Found[]) =>
    found.map((one) => (doubted.includes(one) ? { ...one, doubted: true } : one))

  const isStranger = (name: string) => owner !== undefined && name !== owner
  const matches = []
  for (const run of names.length ? candidates(line, body) : []) {
    const patch = joinPatches(run.map((one) => one.patch))
    const recognition = await read(patch)
    const match = isApart ? matchTitle(recognition, names) : recognition.matchName(names)
    if (!match) continue
    const { text, sure } = recognition.reading
    const isOtherAnswer = sure && foldWord(text) !== foldWord(match.name) && isAnswer(text, task)
    // On a player's own sheet, what merely looks like a neighbour's name is a word.
    if (isStranger(match.name) && (!match.sure || (!isApart && isAnswer(match.name, task)))) continue
    if (isApart || !isOtherAnswer) matches.push({ ...match, run, patch, isOtherAnswer })
  }
  const match = matches.find(({ sure }) => sure) ?? matches[0]
  // A sum is never a title, however it is placed.
  const titles = isApart
    ? line.filter(({ recognition }) => task.kind === 'words' || !recognition.reading.sure)
    : []
  if (!match) return { rest: doubt(titles) }

  const { name, sure, run, patch, isOtherAnswer } = match
  const isOnlyName = isApart ? !isOtherAnswer : sure && !isAnswer(name, task) && !isStranger(name)
  if (!isOnlyName) return { rest: doubt([...titles, ...run]), heading: { name, sure: false, patch } }
  const isLabel = (one: Found) => line.includes(one) && /^name\W*$/.test(one.recognition.free.text) && isApart
  const rest = doubt(titles).filter((_, index) => !run.includes(found[index]!) && !isLabel(found[index]!))
  return { rest, heading: { name, sure, patch } }
}

/** A name has this many times the room round it that the words of a list have. */
const ALONE = 1.35
const MOST_LOOKED_AT = 8

/** Players' names that stand by themselves, either way up, as the headings of further sheets would. */
export async function findOtherNames(
  found: Found[],
  {
    task,
    names,
    survey,
    readCrop,
  }: Pick<SheetRequest, 'task' | 'names'> & { survey: Survey; readCrop: CropReader },
): Promise<string[]> {
  if (names.length < 2) return []
  const roomRound = ({ patch }: Found) =>
    Math.min(
      ...found
        .filter((other) => other.patch !== patch)
        .map((other) =>
          Math.hypot(other.patch.centre[0] - patch.centre[0], other.patch.centre[1] - patch.centre[1]),
        ),
    )
  const rooms = found.map((one) => ({ ...one, room: roomRound(one) }))
  const usual = median(rooms.map(({ room }) => room))
  const alone = rooms.filter(({ room }) => room > ALONE * usual).sort((a, b) => b.room - a.room)
  const seen: string[] = []
  for (const { patch, recognition } of alone.slice(0, MOST_LOOKED_AT)) {
    const match =
      recognition.matchName(names) ?? (await readCrop(turnHalf(cropPatch(survey, patch)))).matchName(names)
    const { text, sure } = recognition.reading
    if (match?.sure && !(sure && isAnswer(text, task))) seen.push(match.name)
  }
  return seen
}
