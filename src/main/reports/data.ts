import type { MissedAnswers } from '../../shared/games/game.ts'
import type { Family } from '../../shared/games/names.ts'
import type { Box } from '../../shared/reading.ts'
import type { Decision, SeatOptions, Setup } from '../../shared/round.ts'
import type { Rules } from '../../shared/rules.ts'
import type { Goal } from '../../shared/tournament/goal.ts'
import type { Standing } from '../../shared/tournament/standings.ts'
import type { JudgedEntry, JudgedPlayer } from '../../shared/verdicts/verdict.ts'

/** Where an entry stands in a photo. */
export interface InkPlace {
  photo: string
  box: Box
}

export interface ReportEntry extends JudgedEntry {
  /** The reason in words. */
  explanation: string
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
  scope: 'round' | 'tournament' | 'house'
  note: string
  madeAt: number
  /** The points that each player has because of it. */
  effects: { playerId: number; name: string; points: number }[]
}

/** A closed round. */
export interface ReportRound {
  id: number
  number: number
  closedAt: number
  setup: Setup
  rules: Rules
  dictionary: { label: string; count: number; hash: string } | null
  master: string | null
  provisional: boolean
  /** False after the round that decided the tournament. */
  counts: boolean
  /** In clockwise order. */
  players: ReportPlayer[]
}

export interface RuledRound extends ReportRound {
  /** Those made in this round or on something written in it, oldest first, with their effects in this round. */
  rulings: ReportRuling[]
}

/** By round id. */
export type MissedByRound = ReadonlyMap<number, MissedAnswers>

export interface ReportStanding extends Standing {
  name: string
  /** The place in clockwise order. */
  seat: number
  won: boolean
}

export interface ReportTournament<Round extends ReportRound = ReportRound> {
  uuid: string
  name: string
  family: Family
  goal: Goal
  startedAt: number
  /** Best first. */
  standings: ReportStanding[]
  decidedAfter: number | null
  /** A round that counts is provisional. */
  provisional: boolean
  /** The rounds that the report is about. */
  rounds: Round[]
  /** The numbers of the rounds that are still open, and so in no report. */
  openRounds: number[]
}

/** Undefined where the photo is missing. */
export type ReadPhoto = (hash: string) => Promise<Uint8Array | undefined>
