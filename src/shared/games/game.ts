import type { LanguageName } from '../languages/names.ts'
import type { Round, SeatOptions, Setup, TypedEntry } from '../round.ts'
import type { PresetName, RuleOptions, Rules } from '../rules.ts'
import type { JudgedEntry, JudgedPlayer, RoundResult } from '../verdicts/verdict.ts'
import type { Lexicon, Vocabulary } from './boggle/lexicon.ts'
import type { Exploration } from './exploration.ts'
import type { EditionName, Family, GameName } from './names.ts'
import type { Message } from '../messages/message.ts'

/** A set-up as round files and exports spell it. */
export interface SetupFields {
  game: GameName
  /** The dice by rows. */
  board: string
  edition?: EditionName
  language?: LanguageName
  key?: number
  start?: number
  /** A player's id. */
  firstToFinish?: number
}

/** The dice, and the rules that they are played by. */
export type Deal<S extends Setup = Setup> = Pick<Round<S>, 'setup' | 'rules'>

/** A player or a team, with those who play for it and its number of scoring entries. */
export interface BonusSide {
  playerIds: number[]
  count: number
}

export interface MissedAnswer {
  text: string
  /** Where answers differ in worth. */
  points?: number
  /** Those whom it would have served, where that is not everyone. */
  playerIds?: number[]
}

/** What nobody found at a table. Never anything offensive. */
export interface MissedAnswers {
  best: MissedAnswer[]
  /** Everyday words or simple solutions. */
  toLearn: MissedAnswer[]
  /** A line about the search: what the board holds, or why the list may be short. */
  remark?: Message
}

/** All that the rest of the program knows of Boggle or of Foggle. It asks the registry for one. */
export interface Game<S extends Setup = Setup> {
  family: Family
  /** Its name, which is the same in every language. */
  label: string
  /** What a tournament starts with. */
  firstGame: S['game']
  raceTarget: number
  /** Its entries are words: it needs a dictionary, and a ruling can outlast the dice. */
  usesDictionary: boolean
  /** Its dice can be read from a photo. */
  readsDice: boolean
  /** Whether one entry can be worth more than another. */
  pointsDiffer: boolean
  /** An entry's points depend only on entries that say the same. */
  entriesStandAlone: boolean
  terms: {
    /** A code to choose a message by. */
    entry: 'word' | 'sum'
    /** The comparing of the lists, and the button that starts it. */
    reckoning: Message
    reckon: Message
  }
  /** Missed answers to hand back to a player: how many, and the line over them. */
  practice: { count: number; prompt: Message }

  presets: Record<PresetName, RuleOptions>

  parseSetup(fields: SetupFields): S
  fieldsOf(setup: S): SetupFields
  /** Throws an InputError that names whatever the game still needs. */
  checkSetup?(setup: S, rules: Rules, seats: readonly (SeatOptions & { name?: string })[]): void
  /** A sign, in the dice alone or in what the players wrote, that the dice were typed wrongly. */
  setupWarning?(setup: S): Message | undefined
  listsWarning?(round: Round<S>, lexicon: Lexicon): Message | undefined
  /** How many dice lie along a side, and what they show by rows. */
  sizeOf(edition: EditionName): number
  facesOf(setup: S): string[]

  /** The entries on one line of a typed list. */
  entriesOnLine(line: string): Iterable<string>
  /** Takes off the bullets and numbering that could be part of an entry, where the whole list has them. */
  shedListMarks?(entries: readonly string[]): TypedEntry[]
  /** An entry that was given on its own, without the marks around it. */
  tidyEntry(entry: string): string
  showEntry(text: string): string

  judge(round: Round<S>, lexicon?: Lexicon): RoundResult
  /** Higher for a scoring entry that is more to be proud of. */
  meritOf(entry: Pick<JudgedEntry, 'points' | 'subject' | 'path'>): number
  /** It searches, so it is slow. `result` may also hold those who played these dice at other tables. */
  missed(round: Round<S>, result: RoundResult, vocabulary?: Vocabulary): MissedAnswers
  /** The same search, for everything that the dice hold. */
  explore(round: Round<S>, result: RoundResult, vocabulary?: Vocabulary): Exploration
  /** The words of the week that these dice can spell. */
  targetsOn?(deal: Deal<S>): { subject: string; text: string }[]

  /** The game's name and its rule in brief, before the dice are shown. */
  introduce(round: { game: S['game']; rules: Rules; edition: EditionName; language?: LanguageName }): {
    label: Message
    rule: Message
  }
  /** The game, and what everyone was to make: "Key number: make 24". */
  describe(deal: Deal<S>): Message
  /** The rules in full, a paragraph each. */
  describeRules(deal: Deal<S>): Message[]
  /** What set a player apart, if anything. */
  describeSeat(setup: S, seat: SeatOptions): Message[]
  /** What the bonus is for, in a game that has one. */
  bonusName?(setup: S, player: JudgedPlayer): Message
}
