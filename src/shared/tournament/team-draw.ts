import { english, type Words } from '../messages/words.ts'
import { shuffled } from './seating.ts'

type Namer = Pick<Words, 't'>

const animalsIn = ({ t }: Namer): string[] => t('tournament.teamNames').split(', ')
const numbered = (number: number, { t }: Namer): string => t('tournament.numberedTeam', { number })

/** A team's name is the users' own from then on, so it is made in their words. */
export function newTeamName(taken: readonly string[], words: Namer = english): string {
  const isFree = (name: string): boolean => !taken.some((team) => team.toLowerCase() === name.toLowerCase())
  let number = taken.length + 1
  while (!isFree(numbered(number, words))) number++
  return (isFree(numbered(1, words)) && animalsIn(words).find(isFree)) || numbered(number, words)
}

/** At random, into teams whose sizes differ by one at most. The names in use are kept. */
export function dealTeams<Member>(
  members: readonly Member[],
  count: number,
  inUse: readonly string[],
  random: () => number,
  words: Namer = english,
): [Member, string][] {
  const wanted = Math.min(Math.max(Math.floor(count), 2), members.length)
  const names =
    inUse.length === 0 && wanted > animalsIn(words).length ? [numbered(1, words)] : inUse.slice(0, wanted)
  while (names.length < wanted) names.push(newTeamName(names, words))
  return shuffled(members, random).map((member, index) => [member, names[index % wanted]!])
}

/** Where a newcomer goes, given each player's team. Null where there are no teams. */
export function smallestTeam(teams: readonly (string | null)[]): string | null {
  const bySize = [...Map.groupBy(teams, (team) => team)].sort(([, a], [, b]) => a.length - b.length)
  return bySize.find(([team]) => team !== null)?.[0] ?? null
}
