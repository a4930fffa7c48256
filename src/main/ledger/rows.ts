import type { DoubtfulDie } from '../../shared/games/boggle/photographed.ts'
import type { EditionName, Family, GameName } from '../../shared/games/names.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import type { Message } from '../../shared/messages/message.ts'
import type { Box, PlacedReading } from '../../shared/reading.ts'
import type { Board, Decision, SeatOptions, Setup, TeamFinds } from '../../shared/round.ts'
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

export interface SeenTray extends StoredTray {
  board: Board
}

export interface DatedDecision {
  subject: string
  decision: Decision
  madeAt: number
}

export interface HouseWord extends DatedDecision {
  language: LanguageName
}

/**
 * The reader sets the first four: `superseded` is ink that a later reading took into another entry. The last two are a
 * person's word, which no later reading overrides.
 */
export type EntryState = 'sure' | 'unsure' | 'crossed-out' | 'superseded' | 'confirmed' | 'dropped'

/** Who said what a photographed entry is: the game master, or the player whose sheet it is on. */
export const answerers = ['master', 'writer'] as const
export type Answerer = (typeof answerers)[number]

export const revealStates = ['waiting', 'playing', 'over'] as const
export type RevealState = (typeof revealStates)[number]

export interface Sender {
  /** A hash of the phone's key. */
  phone: string
  /** The phone's own name for the photo. */
  shotId: string
  /** It holds the game master's link. */
  isCamera: boolean
  /** The players whose names other phones held. A sheet reaches them only through the game master. */
  reservedIds: number[]
}

export const jobStates = ['waiting', 'failed', 'cancelled'] as const
export type JobState = (typeof jobStates)[number]

/** Who made a step: the game master at the laptop or on their phone, a player's phone, or the reader. */
export type Author = { kind: 'master' | 'camera' | 'reader' } | { kind: 'phone'; playerId: number | null }

/** What a step wrote, and what it relied on. */
export interface Footprint {
  reads: string[]
  writes: string[]
}

export interface MovedPoints {
  tableId: number
  playerId: number
  points: number
}

/** What a player said on their phone that they wrote. Null is no entry at all. */
export interface Claim {
  text: string | null
}

export type SheetQuery =
  /** Another photo seems to show the same sheet. */
  | { kind: 'twin'; sheetId: number }
  /** The name at the top, or the page itself, is another player's. */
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
    /** On the group's list only because a tournament was moved there. */
    isGuest?: boolean
    /** All that remains of them is their words and points, under a stand-in name. */
    isErased?: boolean
  }
  dictionaries: { hash: string; label: string; count: number; imported: boolean; language?: LanguageName }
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
    /** Those that it brought along from another computer. */
    houseWords?: HouseWord[] | null
  }
  /** In clockwise order by id. */
  entrants: {
    tournamentId: number
    playerId: number
    playing: boolean
    minLength: number | null
    extraSeconds?: number | null
    keepsShared?: boolean
    /** The game master lets them type their list on a phone. */
    playsOnPhone?: boolean
    team: string | null
    /** Random, and printed on their sheets, so that it outlasts a new name and an export. */
    sheetCode?: string | null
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
    /** All its tables play the same dice. */
    sharedBoard: boolean
    /** Its dice have been put on paper, so its sheets may come back in any pile. */
    isWorksheet?: boolean
    language: LanguageName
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
    /** When the reveal began. */
    revealedAt?: number | null
    /** The scores as they stand, from the reveal on, by which a step's points are told. */
    tally?: Scores | null
    /** What its teams have on these dice at other tables, which bears on what a doubtful reading puts at stake. */
    teamsElsewhere?: TeamFinds[] | null
    /** The app rolled the dice, so nobody has seen them before the start. */
    shaken: boolean
    /** Every doubtful reading is a question, whatever hangs on it. */
    checkEverything: boolean
    setup: Setup | null
    tray: StoredTray | null
    /** A photo showed these dice in place of the board, and the game master has yet to say which count. */
    otherTray?: SeenTray | null
    /** The house words in force when the table closed, or was exported. */
    houseWords: DatedDecision[] | null
    /** The verdicts of a closed table. */
    result: RoundResult | null
  }
  seats: { tableId: number; playerId: number; playing: boolean; options: SeatOptions }
  /** A photo that a phone sent. It may show any number of sheets, and the dice. */
  uploads: {
    tableId: number
    /** Whose sheet it was sent as. */
    playerId: number | null
    title: Message
    /** Of the file as it came, less its metadata. Earlier formats did not keep it. */
    hash: string | null
    sender: Sender | null
    /** The upload of which it is a retake. */
    retakeOf: number | null
    /** Why it gave no sheet: it showed only the dice, had been handed in already, or is another round's worksheet. */
    outcome: 'dice' | 'repeat' | 'elsewhere' | null
    removed: boolean
  }
  /** A list of entries, typed or photographed. */
  sheets: {
    tableId: number
    playerId: number | null
    uploadId: number | null
    /** A hash of the key of the phone on which its player typed it. */
    typedOn?: string | null
    title: Message
    removed: boolean
  }
  /** The photo of a sheet, and what was seen on it. It has its sheet's id. */
  pages: {
    id: number
    photo: StoredPhoto
    /** The hash of the photo as it was handed in, before any turning. */
    fingerprint: string | null
    heading: { name: string; sure?: boolean; box?: Box } | null
    /** Among the several sheets of one picture: which way it lay from their middle, in radians. */
    place?: { picture: string; angle: number } | null
    /** The sheet of an earlier round that was written on this very page. It may have gone since. */
    samePage?: { sheetId: number; sure: boolean } | null
    /** All the ink on it, by which the reader knows the page again. It is as personal as the photo. */
    ink?: string | null
    /** Warnings about how it lay in its picture, such as under another sheet. */
    cutWarnings: Message[]
    /** All its warnings, as of its last reading. */
    warnings: Message[]
    /** What the game master must still answer about the sheet as a whole. */
    queries: SheetQuery[] | null
    /** What it was read against. When that changes, it is read again. */
    readFor: string | null
  }
  /** What the reader has yet to do: unpack an upload, or read a sheet. The row goes when that is done. */
  jobs: { uploadId: number | null; sheetId: number | null; status: JobState; problem: Message | null }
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
    /** A person said where this entry is, by a join, a split or a click, so no later reading redraws it. */
    isPlaced?: boolean
    /** What an unreadable sum that was allowed was meant to be. */
    meant?: string | null
    /** A typed sum that starts like its list's bullets, and is true only with that start. */
    markUnclear?: boolean
  }
  rulings: DatedDecision & {
    tournamentId: number
    roundId: number
    text: string
    /** The entry that it was made on. It may have gone since. */
    entryId?: number | null
    scope: RulingScope
    note: string
  }
  houseWords: HouseWord & { note: string }
  /** The history, in order of id. */
  steps: {
    /** Each is null where the step reaches several, or none. The round or table may have gone since. */
    tournamentId: number | null
    roundId: number | null
    tableId: number | null
    title: Message
    author: Author
    /** Earlier formats did not say. */
    madeAt: number | null
    /** One that has `lapsed` was undone, and a later step has taken its place for good. */
    state: 'done' | 'undone' | 'lapsed'
    /** Redo takes the highest. The game master's next step clears them all. */
    redoTurn: number | null
    moved: MovedPoints[]
    footprint: Footprint
    /** The way back, or once undone the way forward. */
    changes: Change[]
  }
}

export type TableName = keyof Columns
export type Row<T extends TableName> = Columns[T] & { id: number }

export const jsonColumns: ReadonlySet<string> = new Set([
  ...['otherTray', 'place', 'samePage'],
  ...['goal', 'arrangement', 'options', 'rules', 'timer'],
  ...['setup', 'tray', 'houseWords', 'result', 'scores', 'teams', 'tally', 'teamsElsewhere'],
  ...[
    'title',
    'sender',
    'photo',
    'heading',
    'cutWarnings',
    'warnings',
    'queries',
    'problem',
    'reading',
    'claim',
  ],
  ...['author', 'moved', 'footprint', 'changes'],
])

export const booleanColumns: ReadonlySet<string> = new Set([
  ...['imported', 'playing', 'isGuest', 'isErased', 'isFinal', 'sharedBoard', 'isWorksheet'],
  ...['provisional', 'shaken', 'checkEverything', 'removed', 'isPlaced', 'markUnclear', 'keepsShared'],
  'playsOnPhone',
])
