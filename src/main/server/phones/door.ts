import { InputError } from '../../../shared/input-error.ts'
import { reachesTournament } from '../../../shared/ledger-change.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { Refusal } from '../../api/refusal.ts'
import type { Referee } from '../../referee/core/referee.ts'
import { standingsOf } from '../../referee/tournament/tournament-view.ts'
import { isSameToken } from '../guards.ts'
import type { Admit } from './caller.ts'
import { newToken, PhoneLink } from './link.ts'
import { listenAt } from './listener.ts'
import type { Listener } from './listener.ts'
import { phoneNetworks } from './networks.ts'
import type { Network } from './networks.ts'
import { createPhoneSite } from './site.ts'
import { takeTurns } from './throttle.ts'

const minute = 60_000
/** After a win, the phones show the last lists and the winner for this long. */
const afterWin = 15 * minute
/** After the tokens have ended, the port stays open this long, only to tell the phones why. */
const farewell = minute

export interface PhoneStatus {
  networks: Network[]
  link:
    | (Pick<PhoneLink, 'tournamentId' | 'hasCamera' | 'checksOwn'> & {
        address: string
        url: string
        cameraUrl: string
        claimedIds: number[]
        /** Those whose phones wait for the game master's word before they show ink or a list. */
        waitingIds: number[]
        /** Those who may play on their phones. */
        typistIds: number[]
      })
    | null
}

/** The second listener and its link. Neither is stored, so a restart switches phones off. */
export class PhoneDoor {
  readonly #referee: Referee
  readonly #inTurn = takeTurns(1)
  /** Ended tokens, with what to tell their holders. */
  readonly #ended = new Map<string, Message>()
  #link: PhoneLink | undefined
  #checksOwn = true
  #listener: Listener | undefined
  #ending: NodeJS.Timeout | undefined
  #closing: NodeJS.Timeout | undefined

  constructor(referee: Referee) {
    this.#referee = referee
    referee.onClose.push(() => this.switchOff().then(() => this.#closePort()))
    referee.events.on(
      'event',
      (event) => event.kind === 'changed' && reachesTournament(event) && this.#followTournament(),
    )
  }

  status(): PhoneStatus {
    const networks = phoneNetworks()
    if (!this.#link || !this.#listener) return { networks, link: null }
    const { address, host } = this.#listener
    const { tournamentId, playersToken, cameraToken, hasCamera, checksOwn, names } = this.#link
    const [url, cameraUrl] = [`http://${host}/?token=${playersToken}`, `http://${host}/?token=${cameraToken}`]
    const claimedIds = [...names.values()]
    const typists = this.#referee.store.all('entrants', { tournamentId, playsOnPhone: true })
    return {
      networks,
      link: {
        tournamentId,
        address,
        url,
        cameraUrl,
        hasCamera,
        checksOwn,
        claimedIds,
        waitingIds: this.#link.waitingIds(),
        typistIds: typists.map(({ playerId }) => playerId),
      },
    }
  }

  /** Without an address it stays where it is, or takes the likeliest network. */
  switchOn(tournamentId: number, wanted?: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#stageOf(tournamentId) !== 'going-on')
        throw new InputError(message('referee.tournamentIsOver'))
      await this.#listen(this.#chooseAddress(wanted))
      if (this.#link?.tournamentId === tournamentId) return
      this.#end(message('phones.movedOn'))
      clearTimeout(this.#closing)
      this.#link = new PhoneLink(this.#referee, tournamentId, this.#checksOwn)
    })
  }

  switchOff(): Promise<void> {
    return this.#inTurn(async () => this.#end(message('phones.switchedOff')))
  }

  /** Whether players are shown their doubtful ink. The choice outlasts the link. */
  letCheckOwn(checksOwn: boolean): void {
    this.#checksOwn = checksOwn
    if (this.#link) this.#link.checksOwn = checksOwn
  }

  release(playerId: number): void {
    this.#link?.release(playerId)
  }

  trust(playerId: number): void {
    this.#link?.trust(playerId)
  }

  renewCamera(): void {
    if (!this.#link) return
    this.#ended.set(this.#link.cameraToken, message('phones.newCameraCode'))
    this.#link.cameraToken = newToken()
    this.#link.hasCamera = false
  }

  #chooseAddress(wanted: string | undefined): string {
    const offered = phoneNetworks().map(({ address }) => address)
    if (wanted && !offered.includes(wanted))
      throw new InputError(message('phones.notOnThatNetwork', { address: wanted }))
    const address = wanted ?? offered.find((each) => each === this.#listener?.address) ?? offered[0]
    if (!address) throw new InputError(message('phones.notOnANetwork'))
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

  #admit(given: string | undefined): ReturnType<Admit> {
    const link = this.#link
    if (link && isSameToken(given, link.playersToken)) return { link, isCamera: false }
    if (link && isSameToken(given, link.cameraToken)) return { link, isCamera: true }
    const why = this.#ended.get(given ?? '')
    if (why) throw new Refusal(410, why)
    throw new Refusal(401, message('phones.unknownCode'))
  }

  #closePort(): void {
    clearTimeout(this.#closing)
    this.#listener?.close()
    this.#listener = undefined
  }

  #end(why: Message): void {
    if (!this.#link) return
    for (const token of [this.#link.playersToken, this.#link.cameraToken]) this.#ended.set(token, why)
    clearTimeout(this.#ending)
    this.#link = this.#ending = undefined
    this.#closing = setTimeout(() => this.#closePort(), farewell).unref()
  }

  #stageOf(id: number): 'going-on' | 'won' | 'deleted' {
    const tournament = this.#referee.store.find('tournaments', { id })
    if (!tournament) return 'deleted'
    return standingsOf(this.#referee, tournament).winners.length > 0 ? 'won' : 'going-on'
  }

  #followTournament(): void {
    const stage = this.#link && this.#stageOf(this.#link.tournamentId)
    const end = (): void => this.#end(message('phones.thankYou'))
    if (stage === 'deleted') end()
    else if (stage === 'won') this.#ending ??= setTimeout(end, afterWin).unref()
    else this.#ending = void clearTimeout(this.#ending)
  }
}
