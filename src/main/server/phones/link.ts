import { randomBytes } from 'node:crypto'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { hasHandedIn, hearsPlayers, latestRound, tableOf } from '../../referee/phones/latest-round.ts'
import { Refusal } from './refusal.ts'

export const newToken = (): string => randomBytes(16).toString('base64url')

const forbidden = (problem: Message): Refusal => new Refusal(403, problem)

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
      throw new InputError(message('server.nameHasSheet'))
    }
    if (playerId === null) return void this.names.delete(phone)
    const player = latest.tournament.players.find(({ id }) => id === playerId)
    if (!player) throw new InputError(message('server.notInTournament'))
    if (this.#holderOf(playerId)) throw forbidden(message('server.nameOnAnotherPhone', { name: player.name }))
    this.names.set(phone, playerId)
  }

  release(playerId: number): void {
    this.names.delete(this.#holderOf(playerId) ?? '')
  }

  playerOf(phone: string): number {
    const playerId = this.names.get(phone)
    if (playerId === undefined) throw forbidden(message('server.pickNameFirst'))
    return playerId
  }

  checkerOf(phone: string): number {
    if (!this.checksOwn) throw forbidden(message('server.masterChecksAll'))
    return this.playerOf(phone)
  }

  /** One phone may hand in for everyone who has none. */
  checkHandsIn(phone: string, playerId: number | undefined): void {
    if (playerId === undefined) throw forbidden(message('server.pickWhoseSheet'))
    if ((this.#holderOf(playerId) ?? phone) !== phone) throw forbidden(message('server.hasOwnPhone'))
  }
}
