// Apart from the registry, so that wording a verdict does not load a judge.
import type { Wording } from '../verdicts/facts.ts'
import { boggleReasonSchema, boggleWording, type BoggleReason } from './boggle/reasons.ts'
import { foggleReasonSchema, foggleWording, type FoggleReason } from './foggle/reasons.ts'

export type GameReason = BoggleReason | FoggleReason

export const gameReasonSchemas = [boggleReasonSchema, foggleReasonSchema] as const

export const gameWording: Wording<GameReason> = { ...boggleWording, ...foggleWording }
