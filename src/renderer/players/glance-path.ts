import type { Family } from '../../shared/games/names.ts'
import { asQuery } from '../common/api.ts'

/** The class at a glance: at its latest game and round, unless others are given. */
export const glancePath = (groupId: number | null, family?: Family, roundId?: number): string =>
  `/players?${new URLSearchParams({ ...asQuery({ group: groupId, round: roundId }), glance: family ?? '' })}`
