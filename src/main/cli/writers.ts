import { InputError } from '../../shared/input-error.ts'
import { about, message, sentences, type Fact } from '../../shared/messages/message.ts'
import type { RoundFile, Seat } from '../files/round-file.ts'
import { matchSheets, type SheetClues, type SheetMatch } from '../reader/one-photo/match-sheets.ts'
import type { SheetPhoto, SheetReading } from '../reader/reader.ts'
import type { GivenPhoto, Warn } from './given-photos.ts'

export interface ReadSheet {
  given: GivenPhoto
  label: Fact
  photo: Omit<SheetPhoto, 'jpeg'>
  reading: Omit<SheetReading, 'turned'>
}

export interface OwnedSheet extends ReadSheet {
  writer: string
  /** False where the writer is only the likeliest. */
  sure: boolean
}

/** `earlier` is indexed by the ids that the reader was given. */
function cluesOf({ given, photo, reading }: ReadSheet, seats: Seat[], earlier: OwnedSheet[]): SheetClues {
  const { heading, samePage, mixed, entries } = reading
  const clue = (name: string | undefined, sure = false) => {
    const seat = seats.find((seat) => seat.name === name)
    return seat && { playerId: seat.id, sure }
  }
  const before = samePage && earlier[samePage.id]
  const named = mixed ? undefined : clue(heading?.name, heading?.sure)
  const pageOf = clue(before?.writer, samePage?.sure && before?.sure)
  // A player's photo may catch a neighbour's sheet too.
  const isNeighbours = photo.among > 1 && (named?.sure || pageOf?.sure)
  const givenTo = isNeighbours ? undefined : given.owner?.id
  return {
    givenTo,
    named,
    pageOf,
    picture: `${given.path} ${photo.page}`,
    place: photo.place,
    readings: entries,
  }
}

const reasons = {
  name: 'cli.takenByName',
  page: 'cli.takenByPage',
  elimination: 'cli.takenByElimination',
  hand: 'cli.takenByHand',
  place: 'cli.takenByPlace',
} as const

/** Says how a sheet came by its writer where that is not plain, and whether it is to be judged. */
function accountFor(
  { given: { owner }, photo, reading }: ReadSheet,
  writer: Seat,
  match: SheetMatch,
  warn: Warn,
): boolean {
  const { heading, mixed } = reading
  const { name } = writer
  if (owner && photo.among > 1) {
    const facts = { owner: owner.name, sheets: photo.among }
    warn(
      writer === owner
        ? message('cli.takenForOwners', facts)
        : message('cli.neighboursSheet', { ...facts, name }),
    )
    if (writer !== owner) return false
  } else if (owner && heading && heading.name !== name && !mixed)
    warn(message('cli.otherNameOnTop', { name: heading.name, owner: name }))

  if (match.by !== 'given' && (!match.sure || match.by === 'elimination'))
    warn(message(reasons[match.by], { name }))
  else if (heading && !heading.sure && !mixed) warn(message('cli.firstLineIsName', { name: heading.name }))
  for (const warning of [...photo.warnings, ...reading.warnings]) warn(warning)
  if (reading.entries.length === 0) warn(message('cli.noWriting'))
  return true
}

/** Whose list each sheet is. One that only lay beside the sheet of the player whose photo it is, is left out. */
export function findWriters(
  round: RoundFile,
  sheets: ReadSheet[],
  earlier: OwnedSheet[],
  warn: Warn,
): OwnedSheet[] {
  const seats = round.players.map(({ seat }) => seat)
  const onPaper = round.players.filter(({ typed }) => typed.length === 0).map(({ seat }) => seat)
  const matches = matchSheets(
    sheets.map((sheet) => cluesOf(sheet, seats, earlier)),
    onPaper.map(({ id }) => id),
    earlier.flatMap(({ writer, photo, reading }) => {
      const seat = seats.find(({ name }) => name === writer)
      return seat ? { playerId: seat.id, place: photo.place, readings: reading.entries } : []
    }),
  )
  const owned = sheets.flatMap((sheet, at): OwnedSheet[] => {
    const { given, label, photo, reading } = sheet
    const match = matches[at]
    if (!match || (reading.mixed && !given.owner)) {
      const nameless = !reading.mixed && message('cli.noName')
      throw new InputError(about(label, sentences(nameless, ...photo.warnings, ...reading.warnings)))
    }
    const writer = seats.find(({ id }) => id === match.playerId)!
    const isJudged = accountFor(sheet, writer, match, (warning) => warn(about(label, warning)))
    return isJudged ? [{ ...sheet, writer: writer.name, sure: match.sure }] : []
  })
  for (const seat of seats) {
    const { name } = seat
    const own = owned.filter(({ writer }) => writer === name)
    const [first, second] = own.filter(({ given }) => !given.owner)
    if (first && second) warn(about(second.label, message('cli.secondSheet', { name, other: first.label })))
    if (round.photos.length > 0 && own.length === 0 && onPaper.includes(seat))
      warn(about(round.path, message('cli.noSheetOf', { name })))
  }
  return owned
}
