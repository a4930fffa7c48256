import { describeGoal } from '../../shared/tournament/goal.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import { message, sentences } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { holdsLedger } from '../ledger/open.ts'
import { LostLedger } from '../ledger/recovery.ts'
import { createReader } from '../reader/process/client.ts'
import { openRefereeToRead, type Referee } from '../referee/open.ts'
import { gatherTournament, isProvisional } from '../referee/reports/data.ts'
import { viewTournament, type TournamentView } from '../referee/tournament/tournament-view.ts'
import { unpack } from '../reports/data.ts'
import { exportResults } from '../reports/json.ts'
import { showDate } from '../reports/wording.ts'
import { dataFolder } from '../server/data-folder.ts'
import { makeTable, print, printJson, tell } from './output.ts'

const { say, t } = english

function describe(view: TournamentView): string[] {
  const { name, family, goal, startedAt, players, rounds, standings, teams } = view
  const closed = rounds.filter(({ closedAt }) => closedAt !== null)
  const facts = [
    gameOf(family).label,
    say(describeGoal(goal)),
    t('cli.begun', { date: showDate(startedAt, english) }),
    t('cli.roundsClosed', { count: closed.length }),
    ...(isProvisional(view) ? [t('cli.provisional')] : []),
  ]
  const rows = standings.rows.map(({ rank, playerId, total, places, final }) => [
    rank,
    players.find(({ id }) => id === playerId)?.name ?? '',
    total,
    [
      places && t('cli.placePoints', { count: places.total }),
      final !== undefined && t('cli.inFinal', { points: String(final) }),
      standings.winners.includes(playerId) && t('cli.winner'),
    ]
      .filter(Boolean)
      .join(', '),
  ])
  const teamRows = teams.map(({ rank, name, total }) => [rank, t('cli.team', { name }), total])
  return [name, facts.join(' · '), ...[rows, teamRows].flatMap(makeTable).map((line) => `  ${line}`)]
}

function open(dataDir: string): Referee {
  try {
    return openRefereeToRead(dataDir, createReader())
  } catch (cause) {
    if (!(cause instanceof LostLedger)) throw cause
    throw new InputError(sentences(cause.problem, message('cli.openToRecover')), { cause })
  }
}

/** Oldest first. */
export async function results({ data, json }: { data?: string; json?: boolean }): Promise<void> {
  const dataDir = dataFolder(data)
  const none = message('cli.noTournaments', { folder: dataDir })
  if (!holdsLedger(dataDir)) return tell(none)
  const referee = open(dataDir)
  try {
    const tournaments = referee.store.all('tournaments').sort((a, b) => a.startedAt - b.startedAt)
    if (tournaments.length === 0) tell(none)
    for (const [index, { id }] of tournaments.entries()) {
      if (json) printJson(exportResults(unpack(await gatherTournament(referee, id, { withRulings: true }))))
      else print([...(index > 0 ? [''] : []), ...describe(viewTournament(referee, id))])
    }
  } finally {
    await referee.close()
  }
}
