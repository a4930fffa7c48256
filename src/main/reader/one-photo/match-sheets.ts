import { sum } from '../../../shared/numbers.ts'
import type { Reading } from '../../../shared/reading.ts'
import { handOf, likenessOfHands } from './hand.ts'

interface Clue {
  playerId: number
  sure: boolean
}

/** All that says whose a sheet is. */
export interface SheetClues {
  /** The player whom a person, or their own phone, has given it to. */
  givenTo?: number
  /** The name at its top. */
  named?: Clue
  /** The player who had this very page in an earlier round. */
  pageOf?: Clue
  /** The same for the sheets of one picture. */
  picture?: number | string
  /** Its `SheetPhoto`'s. */
  place?: number
  readings: readonly Reading[]
}

export interface EarlierSheet extends Pick<SheetClues, 'place' | 'readings'> {
  playerId: number
}

/** One that is not sure is a proposal, for a person to confirm. */
export interface SheetMatch extends Clue {
  by: 'given' | 'name' | 'page' | 'elimination' | 'hand' | 'place'
}

/** The log-odds that each kind of clue is worth. A hand's are for each point of likeness beyond the other players'. */
const ODDS = { name: 6, page: 4, hand: 100, place: 2, placeWithoutBearings: 1 }
/** A player must lead the others by this to be proposed. */
const LEAD = 0.5

/** A fresh name outranks the page, which may have changed hands, but then a person is asked. */
function plainMatch({ givenTo, named, pageOf }: SheetClues): SheetMatch | undefined {
  if (givenTo !== undefined) return { playerId: givenTo, sure: true, by: 'given' }
  if (named?.sure) return { ...named, sure: !pageOf?.sure || pageOf.playerId === named.playerId, by: 'name' }
  return pageOf?.sure ? { ...pageOf, by: 'page' } : undefined
}

type Odds = Record<'name' | 'page' | 'hand' | 'place', number>

/** For one sheet, what speaks for each of the players. */
function weigh(
  sheet: SheetClues,
  playerIds: number[],
  earlier: readonly EarlierSheet[],
  neighbours: { playerId: number; place?: number }[],
): Odds[] {
  const sheetsOf = (id: number) => earlier.filter(({ playerId }) => playerId === id)
  const lastPlace = (id: number) => sheetsOf(id).find(({ place }) => place !== undefined)?.place
  // The sheets that are known show how far the camera has gone round the table.
  const turns = neighbours.map(({ playerId, place }) => place! - lastPlace(playerId)!).filter(Number.isFinite)
  const turn = Math.atan2(sum(turns.map(Math.sin)), sum(turns.map(Math.cos)))
  const placeOdds = turns.length ? ODDS.place : ODDS.placeWithoutBearings

  const hand = handOf(sheet.readings)
  const hands = playerIds.map((id) =>
    likenessOfHands(hand, handOf(sheetsOf(id).flatMap(({ readings }) => readings))),
  )
  const compared = hands.filter((likeness) => likeness !== undefined)
  const usual = sum(compared) / compared.length
  return playerIds.map((id, at) => ({
    name: sheet.named?.playerId === id ? ODDS.name : 0,
    page: sheet.pageOf?.playerId === id ? ODDS.page : 0,
    hand: ODDS.hand * (hands[at]! - usual) || 0,
    place: placeOdds * Math.cos(sheet.place! - turn - lastPlace(id)!) || 0,
  }))
}

const totalOf = (odds: Odds): number => sum(Object.values(odds))

const strongest = (odds: Odds): keyof Odds =>
  (Object.keys(odds) as (keyof Odds)[]).reduce((best, kind) => (odds[kind] > odds[best] ? kind : best))

/**
 * Whose each of a table's sheets is, or nothing where there is no telling. `playerIds` are those who may have one, and
 * `earlier` is newest first. Only a name, a page or a person gives one player a second sheet.
 */
export function matchSheets(
  sheets: readonly SheetClues[],
  playerIds: readonly number[],
  earlier: readonly EarlierSheet[] = [],
): (SheetMatch | undefined)[] {
  const matches = sheets.map(plainMatch)
  const isFree = (id: number) => !matches.some((match) => match?.playerId === id)
  const free = playerIds.filter(isFree)
  const beside = ({ picture }: SheetClues) =>
    sheets.flatMap((other, at) =>
      picture !== undefined && other.picture === picture && matches[at]
        ? { ...matches[at], place: other.place }
        : [],
    )
  const open = new Map(
    sheets.flatMap((sheet, at) => (matches[at] ? [] : [[at, weigh(sheet, free, earlier, beside(sheet))]])),
  )

  // A lone sheet with no name may as well be the second page of someone who has handed in.
  function isEliminated(sheet: SheetClues, playerId: number): boolean {
    const isLast = free.length === 1 && matches.filter((match) => !match?.sure).length === 1
    const hints = [sheet.named, sheet.pageOf].filter((hint) => hint !== undefined)
    return (
      isLast && (hints.length ? hints.every((hint) => hint.playerId === playerId) : beside(sheet).length > 0)
    )
  }

  // The clearest sheet goes first, which makes the next clearer.
  for (;;) {
    const [clearest] = [...open]
      .flatMap(([at, odds]) => {
        const [best, next] = free
          .map((playerId, index) => ({ playerId, odds: odds[index]! }))
          .filter(({ playerId }) => isFree(playerId))
          .sort((a, b) => totalOf(b.odds) - totalOf(a.odds))
        if (!best) return []
        const rivals = [...open].flatMap(([other, theirs]) =>
          other === at ? [] : totalOf(theirs[free.indexOf(best.playerId)]!),
        )
        const lead = totalOf(best.odds) - (next ? totalOf(next.odds) : Math.max(...rivals))
        return { at, ...best, lead }
      })
      .sort((a, b) => b.lead - a.lead)
    if (!clearest || clearest.lead < LEAD) break
    const { at, playerId, odds, lead } = clearest
    const by = lead === Infinity ? 'elimination' : strongest(odds)
    matches[at] = { playerId, by, sure: isEliminated(sheets[at]!, playerId) }
    open.delete(at)
  }
  return matches.map((match, at) => {
    const { named } = sheets[at]!
    return match ?? (named && { ...named, by: 'name' })
  })
}
