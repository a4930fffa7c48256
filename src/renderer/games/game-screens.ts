import type { Component } from 'vue'
import type { GameName, Side } from '../../shared/games/names.ts'
import type { RuleField } from '../setup/rule-fields.ts'

/** A game's own parts of the screens that all games share. */
export interface GameScreens {
  /** On a new tournament's form, which is its `v-model`. */
  TournamentFields: Component
  houseRules: RuleField[]

  /** Where the dice are typed, and what stands beside it. `Board` exposes its dice's `entry`. */
  Board: Component
  BoardPanel: Component
  /** Takes `setup`, `rules`, `seats` and `path`. */
  Tray: Component
  /** Targets and seats are drawn around the dice, which leaves them less room. */
  framesDice: boolean
  hasOwnKeys(game: GameName): boolean
  /** Where players sit at the sides of the dice. */
  sideLabels?: Record<Side, string>
  /** Asks whether the dice were typed wrongly, when the lists suggest it. */
  DiceQuestion?: Component
  /** Asks about dice that were not read for sure. */
  DiceDoubts?: Component
  /** Asks whether a photo's dice are to replace the table's, above every step. */
  OtherDice?: Component

  /** Stands for a typed list. */
  sample: string
  /** Keys that end a typed entry, as Enter does. */
  separators: string[]
  /** An entry takes a line, so it is shown wide and mended a character at a time. */
  longEntries: boolean
  /** A key that starts a correction in Review. */
  startsEdit: RegExp

  /** Over a player's list, which it takes as `judged`. */
  Tally?: Component
  /** In the chosen entry's details, about its writer, whom it takes as `playerId`. */
  PlayerFacts?: Component
  /** Whether a list is sorted by verdict, or stays as it was written. */
  sortsLists: boolean
  /** Emits `point` with an answer's dice. */
  Missed: Component
  /** Over a fault on the big screen. */
  faultHeading: string
  /** Over a player's best finds. */
  bestHeading: string
  /** Says what a printed answer sheet is. */
  answerSheet: string
  /** The style that an entry is written in. */
  entryClass: 'word' | 'sum'
}
