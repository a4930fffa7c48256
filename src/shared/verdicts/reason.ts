import { z } from 'zod'
import { gameReasonSchemas, gameWording, type GameReason } from '../games/reasons.ts'
import { decisions, type Decision } from '../round.ts'
import { coded, idFact, inTurn, textFact, type Names, type Wording } from './facts.ts'
import { message, someOf, verbatim, type Message } from '../messages/message.ts'

type CommonReason =
  /** A sentence from a round that was closed in format 1. */
  | { code: 'stored'; text: string }
  /** The same, cut at the players' names: one of them follows each piece but the last. */
  | { code: 'stored-around-names'; pieces: string[]; players: number[] }
  /** The reader doubts it. `because` is how it stands as read. */
  | { code: 'unsure-reading'; because?: Reason }
  | { code: 'maybe-crossed-out' }
  /** A fault that nobody has confirmed on the sheet, so its penalty waits. */
  | { code: 'unconfirmed-fault'; because: Reason }
  | { code: 'ruled'; decision: Decision; because?: Reason }
  | { code: 'only-finder'; player: number }
  | { code: 'shared'; players: number[] }
  /** `player` has the handicap. */
  | { code: 'kept-shared'; player: number; players: number[] }
  | { code: 'target-word'; bonus: number; because: Reason }
  | { code: 'teammates'; players: number[] }
  | { code: 'already-written'; player: number }
  | { code: 'charged-once'; because: Reason }

/** Why an entry has its verdict: a code with its facts. Only `explain` turns it into a message. */
export type Reason = CommonReason | GameReason

const because = z.lazy(() => reasonSchema)

export const reasonSchema: z.ZodType<Reason> = z.discriminatedUnion('code', [
  coded('stored', { text: textFact }),
  coded('stored-around-names', { pieces: z.array(textFact), players: z.array(idFact) }),
  coded('unsure-reading', { because: because.optional() }),
  coded('maybe-crossed-out', {}),
  coded('unconfirmed-fault', { because }),
  coded('ruled', { decision: z.enum(decisions), because: because.optional() }),
  coded('only-finder', { player: idFact }),
  coded('shared', { players: z.array(idFact) }),
  coded('kept-shared', { player: idFact, players: z.array(idFact) }),
  coded('target-word', { bonus: z.int(), because }),
  coded('teammates', { players: z.array(idFact) }),
  coded('already-written', { player: idFact }),
  coded('charged-once', { because }),
  ...gameReasonSchemas,
])

const wording: Wording<Reason> = {
  stored: ({ text }) => verbatim(text),
  'stored-around-names': ({ pieces, players }, names) =>
    pieces
      .flatMap((piece, at) => (at in players ? [piece, names.player(players[at]!)] : piece))
      .reduce<Message>((start, rest) => message('verdicts.storedPieces', { start, rest }), verbatim('')),
  'unsure-reading': ({ because }, names) =>
    inTurn(message('verdicts.unsureReading'), because && explained(because, names)),
  'maybe-crossed-out': () => message('verdicts.maybeCrossedOut'),
  'unconfirmed-fault': ({ because }, names) =>
    inTurn(explained(because, names), message('verdicts.unconfirmedFault')),
  ruled: ({ decision, because }, names) =>
    inTurn(
      message(decision === 'allow' ? 'verdicts.allowed' : 'verdicts.refused'),
      because && explained(because, names),
    ),
  'only-finder': ({ player }, names) => message('verdicts.onlyFinder', { name: names.player(player) }),
  shared: ({ players }, names) =>
    message('verdicts.alsoFoundBy', { names: someOf(players.map(names.player)) }),
  'kept-shared': ({ player, players }, names) =>
    message('verdicts.keptShared', { names: someOf(players.map(names.player)), name: names.player(player) }),
  'target-word': ({ bonus, because }, names) =>
    inTurn(
      explained(because, names),
      bonus === 0 ? message('verdicts.targetWord') : message('verdicts.targetBonus', { bonus }),
    ),
  teammates: ({ players }, names) =>
    message('verdicts.alsoFoundByTeammates', { names: someOf(players.map(names.player)) }),
  'already-written': ({ player }, names) =>
    message('verdicts.alreadyWritten', { name: names.player(player) }),
  'charged-once': ({ because }, names) =>
    message('verdicts.chargedOnce', { reason: explained(because, names) }),
  ...gameWording,
}

/** The one place where a reason becomes a message, with the names as they are now. */
const explained = (reason: Reason, names: Names): Message =>
  (wording[reason.code] as (reason: Reason, names: Names) => Message)(reason, names)

export const explain = (reason: Reason, names: Names): Message => explained(reason, names)

/** The same reason for players and entries that have been given other ids. */
export function renumbered(reason: Reason, ids: Record<keyof Names, (id: number) => number>): Reason {
  return JSON.parse(JSON.stringify(reason), (fact, value) => {
    if (fact === 'player' || fact === 'entry') return ids[fact](value)
    return fact === 'players' ? value.map((id: number) => ids.player(id)) : value
  })
}
