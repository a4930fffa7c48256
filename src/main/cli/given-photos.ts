import { limits } from '../../shared/limits.ts'
import { about, message, type Fact, type Message } from '../../shared/messages/message.ts'
import { hashOf } from '../files/hash.ts'
import { readInput } from '../files/read.ts'
import type { RoundFile, Seat } from '../files/round-file.ts'
import type { SheetPhoto } from '../reader/reader.ts'

/** An index into the player's `photos`, or into the round's. */
export type PhotoIndex = { photo?: number; roundPhoto?: number }

export interface GivenPhoto {
  path: string
  index: PhotoIndex
  /** Nobody, for a photo of the round. */
  owner?: Seat
}

export type Warn = (warning: Message) => void

export const readPhoto = (path: string): Buffer => readInput(path, 'photo', limits.photoBytes)

function sayTwice({ owner }: GivenPhoto, first: GivenPhoto): Message {
  if (!first.owner) return message('cli.roundPhotoTwice')
  const [other, path] = [first.owner.name, first.path]
  if (!owner) return message('cli.roundHasPlayersPhoto', { other, path })
  return owner === first.owner
    ? message('cli.photoTwice', { name: owner.name })
    : message('cli.samePhotoAs', { name: owner.name, other, path })
}

/** A round's photos, without those that stand twice in one list. */
export function photosOf({ photos, players }: RoundFile, warn: Warn): GivenPhoto[] {
  const all: GivenPhoto[] = [
    ...players.flatMap(({ seat: owner, photos }) =>
      photos.map((path, photo) => ({ path, index: { photo }, owner })),
    ),
    ...photos.map((path, roundPhoto) => ({ path, index: { roundPhoto } })),
  ]
  const seen = new Map<string, GivenPhoto[]>()
  return all.filter((given) => {
    const hash = hashOf(readPhoto(given.path))
    const earlier = seen.get(hash) ?? []
    seen.set(hash, [...earlier, given])
    const repeated = earlier.find(({ owner }) => owner === given.owner)
    if (earlier[0]) warn(about(given.path, sayTwice(given, repeated ?? earlier[0])))
    return !repeated
  })
}

/** The file, and where in it a sheet lies. */
export function labelOf({ path }: GivenPhoto, photo: SheetPhoto, all: SheetPhoto[]): Fact {
  const { page, among } = photo
  const file = page ? message('cli.pageOfFile', { path, page }) : path
  const sheet = all.filter((other) => other.page === page).indexOf(photo) + 1
  return among > 1 ? message('cli.sheetOfPicture', { file, sheet, among }) : file
}
