import { randomBytes } from 'node:crypto'
import { HTTPException } from 'hono/http-exception'
import { InputError } from '../../../shared/input-error.ts'
import { isGoingOn } from '../../referee/phones/phones.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { isSameToken } from '../guards.ts'
import { listenAt } from './listener.ts'
import type { Listener } from './listener.ts'
import { phoneNetworks } from './networks.ts'
import type { Network } from './networks.ts'
import { createPhoneSite } from './site.ts'
import { takeTurns } from './throttle.ts'

/** After the tournament, the listener stays this long to tell the phones that it is over. */
const farewellMilliseconds = 5 * 60_000

export interface PhoneStatus {
  networks: Network[]
  link: { tournamentId: number; address: string; url: string } | null
}

/** The second listener and its one token. Neither is stored, so a restart switches phones off. */
export class PhoneDoor {
  readonly #referee: Referee
  readonly #inTurn = takeTurns(1)
  /** Ended tokens, with what to tell their holders. */
  readonly #ended = new Map<string, string>()
  #link: { token: string; tournamentId: number } | undefined
  #listener: Listener | undefined
  #farewell: NodeJS.Timeout | undefined

  constructor(referee: Referee) {
    this.#referee = referee
    referee.onClose.push(() => this.switchOff())
    referee.events.on('event', ({ kind }) => kind === 'changed' && this.#endWithTournament())
  }

  status(): PhoneStatus {
    const networks = phoneNetworks()
    if (!this.#link || !this.#listener) return { networks, link: null }
    const { address, host } = this.#listener
    const { tournamentId, token } = this.#link
    return { networks, link: { tournamentId, address, url: `http://${host}/?token=${token}` } }
  }

  /** Without an address it stays where it is, or takes the likeliest network. */
  switchOn(tournamentId: number, wanted?: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!isGoingOn(this.#referee, tournamentId)) throw new InputError('This tournament is over.')
      await this.#listen(this.#chooseAddress(wanted))
      clearTimeout(this.#farewell)
      if (this.#link?.tournamentId === tournamentId) return
      this.#end('The game master has moved on to another tournament.')
      this.#link = { token: randomBytes(16).toString('base64url'), tournamentId }
    })
  }

  switchOff(): Promise<void> {
    return this.#inTurn(async () => {
      clearTimeout(this.#farewell)
      this.#end('The game master switched it off.')
      this.#listener?.close()
      this.#listener = undefined
    })
  }

  #chooseAddress(wanted: string | undefined): string {
    const offered = phoneNetworks().map(({ address }) => address)
    if (wanted && !offered.includes(wanted))
      throw new InputError(`This laptop is not on a network at ${wanted}.`)
    const address = wanted ?? offered.find((each) => each === this.#listener?.address) ?? offered[0]
    if (!address) throw new InputError('This laptop is not on a network.')
    return address
  }

  async #listen(address: string): Promise<void> {
    if (this.#listener?.address === address) return
    const listener = await listenAt(address, (host) =>
      createPhoneSite(this.#referee, host, (token) => this.#admit(token)),
    )
    this.#listener?.close()
    this.#listener = listener
  }

  #admit(given: string | undefined): number {
    this.#endWithTournament()
    if (this.#link && isSameToken(given, this.#link.token)) return this.#link.tournamentId
    const message = this.#ended.get(given ?? '')
    if (message) throw new HTTPException(410, { message })
    throw new HTTPException(401, { message: 'It is mistyped, or it is from an earlier game.' })
  }

  #end(why: string): void {
    if (this.#link) this.#ended.set(this.#link.token, why)
    this.#link = undefined
  }

  #endWithTournament(): void {
    if (!this.#link || isGoingOn(this.#referee, this.#link.tournamentId)) return
    this.#end('The tournament is over. Thank you for playing!')
    this.#farewell = setTimeout(() => void this.switchOff(), farewellMilliseconds).unref()
  }
}
