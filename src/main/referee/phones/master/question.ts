import type { Message } from '../../../../shared/messages/message.ts'
import type { Box } from '../../../../shared/reading.ts'
import type { SheetRecord } from '../../../ledger/queries/sheets.ts'
import type { StoredPhoto } from '../../../ledger/rows.ts'
import type { Referee } from '../../core/referee.ts'
import { listedOn } from '../../sheets/unclear.ts'

export interface Choice {
  /** What the phone sends back. It names the answer itself, so it cannot come to mean another. */
  id: string
  label: Message
  /** The answer that the reader expects. A toss-up has none. */
  isLikeliest?: boolean
  /** The label is a word, a sum or a die's face. */
  isWritten?: boolean
  isOnBoard?: boolean
  take(): void
}

export interface Exhibit {
  photo: StoredPhoto
  box: Box
  caption?: Message
}

/** Something that the game master is asked on their phone, with what each answer does. */
export interface Question {
  key: string
  /** It is about a whole photo or sheet, so it need not wait for the other lists. */
  isAboutSheet: boolean
  title: Message
  detail?: Message
  exhibits: Exhibit[]
  choices: Choice[]
  /** The answer may be any of these players. */
  players?: { ids: number[]; take(playerId: number): void }
  /** The answer may be typed. */
  typing?: { start: string; take(text: string): void }
  /** The questions after it ask the same piece by piece, and this passes on to them. */
  pass?: Message
}

export const choice = (id: string, label: Message, take: () => void): Choice => ({ id, label, take })

export const wholeOf = (photo: StoredPhoto): Exhibit => ({ photo, box: [0, 0, photo.width, photo.height] })

/** The name and the first few entries, which tell a sheet at a phone's size. */
export function topOf(referee: Referee, { id, photo, heading }: SheetRecord, caption?: Message): Exhibit[] {
  if (!photo) return []
  const written = listedOn(referee, id).flatMap(({ reading }) => (reading ? [reading.box] : []))
  const boxes = [...(heading?.box ? [heading.box] : []), ...written.slice(0, 3)]
  if (boxes.length === 0) return [{ ...wholeOf(photo), caption }]
  const [left, top] = [Math.min(...boxes.map(([x]) => x)), Math.min(...boxes.map(([, y]) => y))]
  const right = Math.max(...boxes.map(([x, , width]) => x + width))
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height))
  return [{ photo, caption, box: [left, top, right - left, bottom - top] }]
}
