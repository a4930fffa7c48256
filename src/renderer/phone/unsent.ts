// Photos that the laptop does not have yet, kept over a reload. Where storage is blocked or full they last as
// long as the page, so its failures are ignored.
import { del, set, values } from 'idb-keyval'
import { token } from './laptop.ts'

/** What a photo is of: a player's sheet, a table's dice, or with neither any sheets. */
export interface Subject {
  playerId?: number
  tableId?: number
  /** The shot of which it is a retake. */
  replaces?: string
}

export interface Unsent {
  id: string
  photo: File
  subject: Subject
  /** A second try is for the round of the first, even if another has begun. */
  round: number
}

type Kept = Unsent & { token: string; keptAt: number }

const day = 24 * 60 * 60 * 1000

async function ifStorageAllows<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use()
  } catch {
    return undefined
  }
}

export const keep = (unsent: Unsent): Promise<void> =>
  ifStorageAllows(() => set(unsent.id, { ...unsent, token, keptAt: Date.now() } satisfies Kept))

export const forget = (id: string): Promise<void> => ifStorageAllows(() => del(id))

/** This link's, oldest first. Another link's may belong to a page that is still open, so they get a day. */
export async function keptPhotos(): Promise<Unsent[]> {
  const all = (await ifStorageAllows(() => values<Kept>())) ?? []
  for (const kept of all) if (kept.token !== token && Date.now() - kept.keptAt > day) void forget(kept.id)
  return all.filter((kept) => kept.token === token).sort((a, b) => a.keptAt - b.keptAt)
}
