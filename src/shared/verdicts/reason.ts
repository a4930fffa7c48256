import { z } from 'zod'
import { gameReasonSchemas, gameWording, type GameReason } from '../games/reasons.ts'
import { decisions, type Decision } from '../round.ts'
import { someNames } from '../wording.ts'
import { coded, idFact, textFact, type Names, type Wording } from './facts.ts'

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
  | { code: 'teammates'; players: number[] }
  | { code: 'already-written'; player: number }
  | { code: 'charged-once'; because: Reason }

/** Why an entry has its verdict: a code with its facts. Only `explain` turns it into words. */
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
  coded('teammates', { players: z.array(idFact) }),
  coded('already-written', { player: idFact }),
  coded('charged-once', { because }),
  ...gameReasonSchemas,
])

const followedBy = (sentence: string, reason: Reason | undefined, names: Names): string =>
  reason ? `${sentence}. ${explain(reason, names)}` : sentence

const wording: Wording<Reason> = {
  stored: ({ text }) => text,
  'stored-around-names': ({ pieces, players }, names) =>
    pieces.map((piece, at) => (at in players ? piece + names.player(players[at]!) : piece)).join(''),
  'unsure-reading': ({ because }, names) => followedBy('The handwriting needs a look', because, names),
  'maybe-crossed-out': () => 'It may be crossed out',
  'unconfirmed-fault': ({ because }, names) =>
    `${explain(because, names)}. It may be misread, so check the handwriting before it costs points`,
  ruled: ({ decision, because }, names) =>
    followedBy(`${decision === 'allow' ? 'Allowed' : 'Refused'} by the game master`, because, names),
  'only-finder': ({ player }, names) => `Only ${names.player(player)} found it`,
  shared: ({ players }, names) => `Also found by ${someNames(players.map(names.player))}`,
  teammates: ({ players }, names) =>
    `Also found by ${someNames(players.map(names.player))}, on the same team, so it counts once for the team`,
  'already-written': ({ player }, names) => `${names.player(player)} already wrote it`,
  'charged-once': ({ because }, names) => `${explain(because, names)} (counted once)`,
  ...gameWording,
}

/** The one place where a reason becomes a sentence, with the names as they are now. */
export const explain = (reason: Reason, names: Names): string =>
  (wording[reason.code] as (reason: Reason, names: Names) => string)(reason, names)

/** The same reason for players and entries that have been given other ids. */
export function renumbered(reason: Reason, ids: Record<keyof Names, (id: number) => number>): Reason {
  return JSON.parse(JSON.stringify(reason), (fact, value) => {
    if (fact === 'player' || fact === 'entry') return ids[fact](value)
    return fact === 'players' ? value.map((id: number) => ids.player(id)) : value
  })
}
