import { randomUUID } from 'node:crypto'
import type { EditionName, Family } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { languageFor, languages } from '../../../shared/languages/registry.ts'
import { message, sentences, type Message } from '../../../shared/messages/message.ts'
import { resolveRules } from '../../../shared/rules.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import type { Arrangement } from '../../../shared/tournament/arrangement.ts'
import { oneTable } from '../../../shared/tournament/arrangement.ts'
import type { Goal } from '../../../shared/tournament/goal.ts'
import { parsePlayers } from '../../files/players.ts'
import { roundsOf } from '../../ledger/queries/play.ts'
import type { ReaderName } from '../../reader/reader.ts'
import { languageOf } from '../core/dictionaries.ts'
import { noStep, write } from '../core/write.ts'
import { addGroup } from '../groups/groups.ts'
import { rearrange } from '../room/seating.ts'
import { joinTeams } from '../room/teams.ts'
import { chooseDictionary } from '../words/choices.ts'
import { enter } from './players.ts'
import type { Referee } from '../core/referee.ts'
import { changeLanguage } from '../games/boggle/change-language.ts'
import { addRound, type RoundAndTable } from './rounds.ts'
import { settingsFrom } from './tournament-view.ts'

export interface Settings {
  name?: string
  goal?: Goal
  arrangement?: Arrangement
  /** A built-in dictionary's name, or the hash of an imported one. */
  dictionary?: string
  options?: RuleOptions
  reader?: ReaderName
}

export interface NewTournament extends Settings {
  /** As typed or pasted, or already one by one. */
  players: string | string[]
  /** The group that it belongs to, and those of its players who take part besides. */
  groupId?: number | null
  memberIds?: number[]
  /** The name under which to save the players as a group. */
  newGroup?: string
  family?: Family
  edition?: EditionName
  /** A fixed referee who does not play. */
  referee?: string
  /** Each player's team, by the player's name. */
  teams?: Record<string, string>
}

export interface Started extends RoundAndTable {
  tournamentId: number
}

function defaultName({ words }: Referee, family: Family): string {
  const day = new Date().toLocaleDateString(words.locale, { day: 'numeric', month: 'long', year: 'numeric' })
  return `${gameOf(family).label}, ${day}`
}

function groupFor(referee: Referee, { groupId, newGroup }: NewTournament): number | null {
  if (groupId) return referee.store.get('groups', groupId).id
  return newGroup?.trim() ? addGroup(referee, newGroup) : null
}

export function startTournament(
  referee: Referee,
  wanted: NewTournament,
  uuid: string = randomUUID(),
): Started {
  const { family = 'boggle', edition = 'boggle', options = {}, reader = 'model' } = wanted
  const names = [
    ...(wanted.memberIds ?? []).map((id) => referee.store.get('players', id).name),
    ...(typeof wanted.players === 'string' ? parsePlayers(wanted.players) : wanted.players),
  ]
  if (names.length === 0)
    throw new InputError(wanted.groupId ? message('referee.tickOneName') : message('referee.typeOneName'))
  return write(referee, noStep, () => {
    const tournamentId = referee.store.insert('tournaments', {
      uuid,
      groupId: groupFor(referee, wanted),
      name: wanted.name?.trim() || defaultName(referee, family),
      family,
      edition,
      dictionaryId: gameOf(family).usesDictionary
        ? chooseDictionary(
            referee,
            wanted.dictionary ?? languages[languageFor(referee.words.locale)].dictionary,
          )
        : null,
      goal: wanted.goal ?? { kind: 'race', target: gameOf(family).raceTarget },
      arrangement: wanted.arrangement ?? oneTable,
      options,
      referee: wanted.referee?.trim() || null,
      reader,
      startedAt: Date.now(),
    })
    const teams = new Map(Object.entries(wanted.teams ?? {}))
    const members = names.map((name) => ({
      playerId: enter(referee, tournamentId, name).playerId,
      team: teams.get(name) ?? null,
    }))
    joinTeams(referee, tournamentId, members)
    return { tournamentId, ...addRound(referee, tournamentId) }
  })
}

const copyOf = <Columns>(row: Columns & { id: number }): Columns => ({ ...row, id: undefined })

/** A new tournament with another's game, rules, goal, tables and referee, for those who were there at its end. */
export function playAgain(referee: Referee, tournamentId: number): Started {
  const { store } = referee
  const past = store.get('tournaments', tournamentId)
  const entrants = store
    .all('entrants', { tournamentId, playing: true })
    .filter(({ playerId }) => !store.get('players', playerId).isErased)
  return write(referee, noStep, () => {
    const id = store.insert('tournaments', {
      ...copyOf(past),
      uuid: randomUUID(),
      name: defaultName(referee, past.family),
      startedAt: Date.now(),
    })
    for (const entrant of entrants) store.insert('entrants', { ...copyOf(entrant), tournamentId: id })
    return { tournamentId: id, ...addRound(referee, id, roundsOf(store, tournamentId)[0]?.game) }
  })
}

/** A closed table keeps its terms, and the other tables of its round play by the same. Says which rounds it reaches. */
export function changeSettings(referee: Referee, tournamentId: number, settings: Settings): Message {
  const { store } = referee
  const { name, goal, arrangement, options, reader, dictionary } = settings
  const before = store.get('tournaments', tournamentId)
  const rounds = roundsOf(store, tournamentId)
  const from = settingsFrom(rounds)
  return write(referee, { step: message('steps.changeSettings') }, () => {
    const dictionaryId =
      gameOf(before.family).usesDictionary && dictionary
        ? write(referee, noStep, () => chooseDictionary(referee, dictionary))
        : undefined
    store.update('tournaments', tournamentId, {
      ...{ goal, arrangement, options, reader, dictionaryId },
      name: name?.trim() || undefined,
    })
    for (const round of rounds.slice(from - 1).map(({ id }) => store.get('rounds', id))) {
      const rules = options && resolveRules(round.game, { ...options, ...round.options }, round.edition)
      store.update('rounds', round.id, { rules, dictionaryId })
      if (dictionaryId !== undefined) changeLanguage(referee, round, languageOf(referee, dictionaryId))
    }
    const isRearranged = !arrangement || rearrange(referee, tournamentId, before.arrangement)
    return sentences(
      message('referee.settingsReach', { round: from }),
      !isRearranged && from <= rounds.length && message('referee.tablesFollowLater'),
    )
  })
}
