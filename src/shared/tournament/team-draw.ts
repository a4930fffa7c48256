import { shuffled } from './seating.ts'

const animals = 'Badgers Bears Foxes Hares Hawks Lynxes Moles Otters Owls Seals Tigers Wolves'.split(' ')

export function newTeamName(taken: readonly string[]): string {
  const isFree = (name: string): boolean => !taken.some((team) => team.toLowerCase() === name.toLowerCase())
  let number = taken.length + 1
  while (!isFree(`Team ${number}`)) number++
  return (isFree('Team 1') && animals.find(isFree)) || `Team ${number}`
}

/** At random, into teams whose sizes differ by one at most. The names in use are kept. */
export function dealTeams<Member>(
  members: readonly Member[],
  count: number,
  inUse: readonly string[],
  random: () => number,
): [Member, string][] {
  const wanted = Math.min(Math.max(Math.floor(count), 2), members.length)
  const names = inUse.length === 0 && wanted > animals.length ? ['Team 1'] : inUse.slice(0, wanted)
  while (names.length < wanted) names.push(newTeamName(names))
  return shuffled(members, random).map((member, index) => [member, names[index % wanted]!])
}

/** Where a newcomer goes, given each player's team. Null where there are no teams. */
export function smallestTeam(teams: readonly (string | null)[]): string | null {
  const bySize = [...Map.groupBy(teams, (team) => team)].sort(([, a], [, b]) => a.length - b.length)
  return bySize.find(([team]) => team !== null)?.[0] ?? null
}
