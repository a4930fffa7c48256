import { deserialize } from 'node:v8'
import type { Family } from '../../shared/games/names.ts'
import type { Box } from '../../shared/reading.ts'
import type { Decision, Rulings, SeatOptions, Setup } from '../../shared/round.ts'
import type { Rules } from '../../shared/rules.ts'
import type { Arrangement } from '../../shared/tournament/arrangement.ts'
import type { Goal } from '../../shared/tournament/goal.ts'
import type { Standing } from '../../shared/tournament/standings.ts'
import type { TeamStanding } from '../../shared/tournament/teams.ts'
import type { JudgedEntry, JudgedPlayer, JudgedTeam } from '../../shared/verdicts/verdict.ts'
import type { Message } from '../../shared/messages/message.ts'
import type { RulingScope } from '../ledger/rows.ts'

/** Where an entry stands in a photo. */
export interface InkPlace {
  file: string
  box: Box
}

export interface ReportEntry extends JudgedEntry {
  /** The reason, with the names as they are now. */
  explanation: Message
  source: 'typed' | 'photo'
  ink?: InkPlace
}

export interface ReportPlayer extends JudgedPlayer {
  seat: SeatOptions
  entries: ReportEntry[]
}

export interface ReportRuling {
  subject: string
  text: string
  decision: Decision
  scope: RulingScope
  note: string
  madeAt: number
  /** The points that each player has because of it. */
  effects: { playerId: number; name: string; points: number }[]
}

/** A closed round, as it was played at one table. */
export interface ReportRound {
  number: number
  /** Null where the round had only one. */
  table: number | null
  closedAt: number
  setup: Setup
  rules: Rules
  dictionary: { label: string; count: number; hash: string } | null
  /** For finding what nobody found, or why that cannot be done. */
  judgedWith: { rulings: Rulings; dictionaryFile?: string } | { problem: Message }
  master: string | null
  provisional: boolean
  /** False after the round that decided the tournament. */
  counts: boolean
  /** A final's points decide the top places, and are in no total. */
  isFinal: boolean
  /** What each team made at this table. */
  teams: Omit<JudgedTeam, 'finds'>[]
  /** In clockwise order. */
  players: ReportPlayer[]
  /** Those made in this round or on something written in it, oldest first, with their effects in this round. */
  rulings: ReportRuling[]
}

export interface ReportStanding extends Standing {
  name: string
  won: boolean
  team: string | null
}

export interface ReportTournament {
  uuid: string
  name: string
  family: Family
  goal: Goal
  startedAt: number
  /** Best first. */
  standings: ReportStanding[]
  /** Best first, and empty where nobody has one. */
  teams: TeamStanding[]
  arrangement: Arrangement
  decidedAfter: number | null
  /** A round that counts is provisional. */
  provisional: boolean
  /** The rounds that the report is about, once for each of their tables. */
  rounds: ReportRound[]
  /** The numbers of the rounds that are still open, and so in no report. */
  openRounds: number[]
}

/** Takes how much of a report is made, from 0 to 1. */
export type ReportProgress = (share: number) => void

/** Copying a whole tournament to a thread in one go would hold up requests, so each table is serialised first. */
export type PackedTournament = Omit<ReportTournament, 'rounds'> & { rounds: Uint8Array[] }

export const unpack = ({ rounds, ...rest }: PackedTournament): ReportTournament => ({
  ...rest,
  rounds: rounds.map((packed): ReportRound => deserialize(packed)),
})
