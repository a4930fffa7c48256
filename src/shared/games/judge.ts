import { judgeBoggle } from './boggle/judge.ts'
import type { Lexicon } from './boggle/lexicon.ts'
import { judgeFoggle } from './foggle/judge/round.ts'
import type { Round } from '../round.ts'
import type { RoundResult } from '../verdicts/verdict.ts'

/** The one function that judges. A Boggle round needs its dictionary; the round's rulings are applied here. */
export function judgeRound(round: Round, lexicon?: Lexicon): RoundResult {
  const { setup } = round
  if (setup.game !== 'boggle') return judgeFoggle({ ...round, setup })
  if (!lexicon) throw new TypeError('A Boggle round cannot be judged without a dictionary')
  return judgeBoggle({ ...round, setup }, lexicon)
}
