import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { renamePlayer } from '../../../src/main/referee/players/identity.ts'
import { openTestReferee, temporaryFolder, tournamentOn } from '../../support/referee.ts'
import { expectRefusal, json, strikeout } from './run.ts'

const fixture = (name) => join(import.meta.dirname, '../../fixtures/format-1', name)

test('a ledger of format 1 gives its tournaments, with the reasons that it stored', () => {
  const dataDir = temporaryFolder()
  cpSync(fixture('data'), dataDir, { recursive: true })
  const stored = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'))
  const reasonsOf = (players) => players.map(({ entries }) => entries.map(({ reason }) => reason))

  const { results } = json(['results', '--data', dataDir])
  expect(results.map(({ name, format }) => [name, format])).toEqual(
    stored.map(({ name }) => [name, 'strikeout-results']),
  )
  stored.forEach(({ standings, rounds }, index) => {
    expect(results[index].standings.map(({ player, total }) => [player, total])).toEqual(
      standings.map(({ playerId, total }) => [playerId, total]),
    )
    expect(results[index].rounds.map(({ players }) => reasonsOf(players))).toEqual(
      rounds.filter(({ closedAt }) => closedAt).map(({ result }) => reasonsOf(result)),
    )
  })
})

test('it reads beside a running Strikeout, and lists a tournament with no closed round', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { name: 'Cup', goal: { kind: 'rounds', rounds: 1 } })
  game.play({ North: 'strikeout star', East: 'star' })
  renamePlayer(referee, game.idOf('North'), { name: 'Nora' })
  tournamentOn(referee, { name: 'Just begun', players: ['South'] })

  const [cup, begun] = json(['results', '--data', referee.dataDir]).results
  expect(cup.rounds[0].players[1].entries[0].reason).toBe('Also found by Nora')
  expect(begun).toMatchObject({ rounds: [], openRounds: [1], standings: [{ player: 'South', total: 0 }] })
  expect(strikeout(['--data', referee.dataDir, 'results']).stdout).toMatch(
    /^Cup\nBoggle · One round · begun .+ · 1 round closed\n {2}1 {2}Nora {2}11 {2}winner\n {2}2 {2}East {3}0\n\nJust begun\n/,
  )
})

test('it makes no folder where there is none, and refuses a damaged ledger', () => {
  const folder = temporaryFolder()
  const missing = join(folder, 'mistyped')
  const { status, stdout, stderr } = strikeout(['results', '--json', '--data', missing])
  expect([status, stdout, existsSync(missing)]).toEqual([0, '', false])
  expect(stderr).toContain('There are no tournaments in')

  writeFileSync(join(folder, 'ledger.sqlite'), 'not a database'.repeat(100))
  expectRefusal(strikeout(['results', '--data', folder]), 'The ledger is damaged')
})
