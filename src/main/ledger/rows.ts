import type { DoubtfulDie } from '../../shared/games/boggle/photographed.ts'
import type { EditionName, Family, GameName } from '../../shared/games/names.ts'
import type { Box, PlacedReading } from '../../shared/reading.ts'
import type { Decision, SeatOptions, Setup } from '../../shared/round.ts'
import type { RuleOptions, Rules } from '../../shared/rules.ts'
import type { Arrangement } from '../../shared/tournament/arrangement.ts'
import type { Goal } from '../../shared/tournament/goal.ts'
import type { Scores } from '../../shared/tournament/standings.ts'
import type { Timer } from '../../shared/tournament/timer.ts'
import type { JudgedTeam, RoundResult } from '../../shared/verdicts/verdict.ts'
import type { ReaderName } from '../reader/reader.ts'

export const rulingScopes = ['round', 'tournament', 'house'] as const
export type RulingScope = (typeof rulingScopes)[number]

export interface StoredPhoto {
  hash: string
  width: number
  height: number
}

/** The photo that a board was read from, straightened, and the dice in it that no person has settled yet. */
export interface StoredTray {
  photo: StoredPhoto
  doubts: DoubtfulDie[]
}

export interface DatedDecision {
  subject: string
  decision: Decision
  madeAt: number
}

/** The reader sets the first three. The last two are a person's word, which no later reading overrides. */
export type EntryState = 'sure' | 'unsure' | 'crossed-out' | 'confirmed' | 'dropped'

/** Who said what a photographed entry is: the game master, or the player whose sheet it is on. */
export const answerers = ['master', 'writer'] as const
export type Answerer = (typeof answerers)[number]

export const revealStates = ['waiting', 'playing', 'over'] as const
export type RevealState = (typeof revealStates)[number]

export interface Arrival {
  /** The game master's phone may also be photographing the dice. */
  from: 'master' | 'player'
}

/** The phone's photo that a sheet was cut from. `phone` is a hash of that phone's key. */
export interface Shot {
  phone: string
  id: string
}

/** What a player said on their phone that they wrote. Null is no entry at all. */
export interface Claim {
  text: string | null
}

export type SheetQuery =
  /** Another photo seems to show the same sheet. */
  | { kind: 'twin'; sheetId: number }
  /** The name at the top is another player's. */
  | { kind: 'name'; playerId: number }
  /** Its entries fit the dice of the table with this number far better. */
  | { kind: 'table'; number: number }
  /** It has several names on it. */
  | { kind: 'mixed' }

/** One row's way back: the columns to restore, or null to delete it. */
export interface Change {
  table: TableName
  id: number
  columns: Record<string, unknown> | null
  /** The row was deleted, so `columns` is all of it. */
  whole?: true
}

export interface Columns {
  /** A saved class, club or family. */
  groups: { name: string }
  /** No two in a group share a name, whatever its case. Those of no group are like one more group. */
  players: {
    name: string
    groupId: number | null
    /** From 1. Null for one who has left the group, and keeps their history in it. */
    rosterPlace: number | null
  }
  dictionaries: { hash: string; label: string; count: number; imported: boolean }
  tournaments: {
    uuid: string
    /** Its players are all of this group. */
    groupId: number | null
    name: string
    family: Family
    edition: EditionName
    dictionaryId: number | null
    goal: Goal
    arrangement: Arrangement
    options: RuleOptions
    /** A fixed referee who does not play. */
    referee: string | null
    reader: ReaderName
    startedAt: number
  }
  /** In clockwise order by id. */
  entrants: {
    tournamentId: number
    playerId: number
    playing: boolean
    minLength: number | null
    team: string | null
  }
  rounds: {
    tournamentId: number
    number: number
    game: GameName
    edition: EditionName
    /** This round's own house rules, over the tournament's. */
    options: RuleOptions
    /** Every option resolved, so that a later change of a default cannot reach it. */
    rules: Rules
    dictionaryId: number | null
    masterId: number | null
    timer: Timer
    isFinal: boolean
  }
  tables: {
    roundId: number
    /** From 1 in each round. */
    number: number
    closedAt: number | null
    scores: Scores | null
    teams: JudgedTeam[] | null
    provisional: boolean
    /** No player is shown a verdict or a total of this table until it is `over`. */
    reveal: RevealState
    /** The app rolled the dice, so nobody has seen them before the start. */
    shaken: boolean
    /** Every doubtful reading is a question, whatever hangs on it. */
    checkEverything: boolean
    setup: Setup | null
    tray: StoredTray | null
    /** The house words in force when the table closed, or was exported. */
    houseWords: DatedDecision[] | null
    /** The verdicts of a closed table. */
    result: RoundResult | null
  }
  seats: { tableId: number; playerId: number; playing: boolean; options: SeatOptions }
  sheets: {
    tableId: number
    playerId: number | null
    label: string
    /** Null for a typed list. */
    photo: StoredPhoto | null
    /** The hash of the photo as it was handed in, before any turning. */
    fingerprint: string | null
    status: 'waiting' | 'read' | 'failed' | 'cancelled'
    message: string | null
    heading: { name: string; box?: Box } | null
    /** Set while `photo` is still the file as a phone sent it, which may show any number of sheets. */
    arrival?: Arrival | null
    shot?: Shot | null
    /** A warning about how it lay in its picture, such as under another sheet. */
    framing?: string | null
    /** What the game master must still answer about the sheet as a whole. */
    queries?: SheetQuery[] | null
    /** What it was read against. When that changes, it is read again. */
    readFor: string | null
    removed: boolean
  }
  entries: {
    sheetId: number
    position: number
    text: string
    state: EntryState
    reading: PlacedReading | null
    /** Of a reading that was confirmed or dropped. Format 1 did not say. */
    answeredBy?: Answerer | null
    /** While the entry is unanswered, it is a question for the game master. */
    claim?: Claim | null
  }
  rulings: DatedDecision & {
    tournamentId: number
    roundId: number
    text: string
    scope: RulingScope
    note: string
  }
  houseWords: DatedDecision & { note: string }
  /** What can be undone. A step on the house words has no tournament; one on the whole room has no table. */
  steps: {
    tournamentId: number | null
    roundId: number | null
    tableId: number | null
    label: string
    changes: Change[]
    undone: boolean
  }
}

export type TableName = keyof Columns
export type Row<T extends TableName> = Columns[T] & { id: number }

export const jsonColumns: ReadonlySet<string> = new Set([
  ...[
    'goal',
    'arrival',
    'shot',
    'claim',
    'queries',
    'arrangement',
    'teams',
    'options',
    'rules',
    'timer',
    'scores',
    'setup',
    'houseWords',
    'result',
  ],
  ...['photo', 'tray', 'heading', 'reading', 'changes'],
])

export const booleanColumns: ReadonlySet<string> = new Set([
  'imported',
  'playing',
  'isFinal',
  'provisional',
  'shaken',
  'checkEverything',
  'removed',
  'undone',
])
