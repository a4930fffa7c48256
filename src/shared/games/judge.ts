import type { Round } from '../round.ts'
import type { RoundResult } from '../verdicts/verdict.ts'
import type { Lexicon } from './boggle/lexicon.ts'
import { gameOf } from './registry.ts'

/** The one function that judges. A game of words needs its dictionary; the round's rulings are applied here. */
export const judgeRound = (round: Round, lexicon?: Lexicon): RoundResult =>
  gameOf(round.setup).judge(round, lexicon)
