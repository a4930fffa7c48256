import { randomBytes } from 'node:crypto'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { Refusal } from '../../api/refusal.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { announce } from '../../referee/core/write.ts'
import type { Checker, Handset } from '../../referee/phones/handset.ts'
import { latestRound } from '../../referee/phones/latest-round.ts'
import { awaitsTrust } from '../../referee/phones/player-view.ts'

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
  /** The phones that the game master has agreed belong to the name that they hold. */
  readonly #trusted = new Set<string>()
  readonly #referee: Referee

  constructor(referee: Referee, tournamentId: number, checksOwn: boolean) {
    this.#referee = referee
    this.tournamentId = tournamentId
    this.checksOwn = checksOwn
  }

  #holderOf(playerId: number): string | undefined {
    return [...this.names].find(([, id]) => id === playerId)?.[0]
  }

  /** Null gives the name up. */
  claim(phone: string, playerId: number | null): void {
    if (this.names.get(phone) === playerId) return
    if (playerId !== null) {
      const { players } = latestRound(this.#referee, this.tournamentId).tournament
      const player = players.find(({ id }) => id === playerId)
      if (!player) throw new InputError(message('server.notInTournament'))
      if (this.#holderOf(playerId))
        throw forbidden(message('server.nameOnAnotherPhone', { name: player.name }))
    }
    this.#trusted.delete(phone)
    if (playerId === null) this.names.delete(phone)
    else this.names.set(phone, playerId)
    announce(this.#referee, ['phones'])
  }

  release(playerId: number): void {
    const phone = this.#holderOf(playerId)
    if (phone) this.claim(phone, null)
  }

  trust(playerId: number): void {
    const phone = this.#holderOf(playerId)
    if (phone) this.#trusted.add(phone)
    announce(this.#referee, ['phones'])
  }

  handsetOf(phone: string, isCamera: boolean): Handset {
    const others = isCamera ? [] : [...this.names].filter(([holder]) => holder !== phone)
    return {
      ...{ phone, isCamera, tournamentId: this.tournamentId },
      playerId: this.names.get(phone) ?? null,
      reservedIds: others.map(([, playerId]) => playerId),
    }
  }

  checkerAt(phone: string): Checker {
    return {
      phone,
      tournamentId: this.tournamentId,
      playerId: this.playerOf(phone),
      isTrusted: this.#trusted.has(phone),
    }
  }

  /** The names whose phones would show ink or a list if the game master agreed. */
  waitingIds(): number[] {
    const waits = (phone: string): boolean =>
      awaitsTrust(this.#referee, this.checkerAt(phone), this.checksOwn)
    return [...this.names].filter(([phone]) => waits(phone)).map(([, playerId]) => playerId)
  }

  playerOf(phone: string): number {
    const playerId = this.names.get(phone)
    if (playerId === undefined) throw forbidden(message('server.pickNameFirst'))
    return playerId
  }

  checkerOf(phone: string): Checker {
    if (!this.checksOwn) throw forbidden(message('server.masterChecksAll'))
    return this.checkerAt(phone)
  }

  /** One phone may hand in for everyone who has none. */
  checkHandsIn(phone: string, playerId: number | undefined): void {
    if (playerId === undefined) throw forbidden(message('server.pickWhoseSheet'))
    if ((this.#holderOf(playerId) ?? phone) !== phone) throw forbidden(message('server.hasOwnPhone'))
  }
}
