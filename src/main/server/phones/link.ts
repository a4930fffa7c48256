import { randomBytes } from 'node:crypto'
import { HTTPException } from 'hono/http-exception'
import { InputError } from '../../../shared/input-error.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { hasHandedIn, hearsPlayers, latestRound, tableOf } from '../../referee/phones/latest-round.ts'

export const newToken = (): string => randomBytes(16).toString('base64url')

const forbidden = (message: string): HTTPException => new HTTPException(403, { message })

/** One tournament's two tokens, and which phone has which player's name. */
export class PhoneLink {
  readonly tournamentId: number
  readonly playersToken = newToken()
  cameraToken = newToken()
  hasCamera = false
  checksOwn: boolean
  /** Player ids by phone. */
  readonly names = new Map<string, number>()
  readonly #referee: Referee

  constructor(referee: Referee, tournamentId: number, checksOwn: boolean) {
    this.#referee = referee
    this.tournamentId = tournamentId
    this.checksOwn = checksOwn
  }

  #holderOf(playerId: number): string | undefined {
    return [...this.names].find(([, id]) => id === playerId)?.[0]
  }

  /** A phone that could hop from name to name would see everyone's doubtful ink. Null gives the name up. */
  claim(phone: string, playerId: number | null): void {
    const latest = latestRound(this.#referee, this.tournamentId)
    const held = this.names.get(phone)
    if (held === playerId) return
    const record = held && tableOf(latest.tables, held)
    if (record && hearsPlayers(latest, record) && hasHandedIn(record, held)) {
      throw new InputError(
        'A sheet is in under this name. Take it back first, or ask the game master to release the name.',
      )
    }
    if (playerId === null) return void this.names.delete(phone)
    const player = latest.tournament.players.find(({ id }) => id === playerId)
    if (!player) throw new InputError('That player is not in this tournament.')
    if (this.#holderOf(playerId))
      throw forbidden(`Another phone has ${player.name}’s name. The game master can release it.`)
    this.names.set(phone, playerId)
  }

  release(playerId: number): void {
    this.names.delete(this.#holderOf(playerId) ?? '')
  }

  playerOf(phone: string): number {
    const playerId = this.names.get(phone)
    if (playerId === undefined) throw forbidden('Pick your name first.')
    return playerId
  }

  checkerOf(phone: string): number {
    if (!this.checksOwn) throw forbidden('The game master checks all the readings.')
    return this.playerOf(phone)
  }

  /** One phone may hand in for everyone who has none. */
  checkHandsIn(phone: string, playerId: number | undefined): void {
    if (playerId === undefined) throw forbidden('Pick whose sheet it is first.')
    if ((this.#holderOf(playerId) ?? phone) !== phone)
      throw forbidden('That player hands in from a phone of their own.')
  }
}
