import { expect, it } from 'vitest'
import { judgeRound } from '../../../src/shared/games/judge.ts'
import { gameOf } from '../../../src/shared/games/registry.ts'
import { resolveRules } from '../../../src/shared/rules.ts'
import { builtInFile } from '../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../src/main/dictionary/dictionary.ts'
import { board } from '../../support/referee.ts'

function play(fields, options, lists: [team: string | undefined, entries: string][]) {
  const setup = gameOf(fields).parseSetup(fields)
  const players = lists.map(([team, list], id) => ({
    ...{ id, team, name: `Player ${id}` },
    entries: list.split(' ').map((text, at) => ({ id: 100 * id + at, text })),
  }))
  const result = judgeRound(
    { setup, rules: resolveRules(setup.game, options), players },
    openDictionary(builtInFile('en-us')),
  )
  return {
    players: result.players.map(({ score }) => score),
    teams: result.teams?.map(({ name, score }) => [name, score]),
  }
}

const words = { game: 'boggle', board }
const sums = { game: 'key-number', board: '8534/3125/6498/2607', key: 28 }

it('lets teammates keep a word that only they have, once for the team', () => {
  expect(
    play(words, { invalidPoints: -1 }, [
      ['Reds', 'planet star plart'],
      ['Reds', 'planet plart'],
      ['Blues', 'star told'],
      [undefined, 'seat'],
    ]),
  ).toEqual({
    players: [2, 2, 1, 1],
    teams: [
      ['Reds', 1],
      ['Blues', 1],
    ],
  })
})

it('scores every valid word in the classroom, and one more for a word that no other side has', () => {
  const { classroom } = gameOf('boggle').presets
  expect(
    play(words, classroom, [
      [undefined, 'planet star star'],
      [undefined, 'star'],
    ]),
  ).toEqual({ players: [5, 1], teams: undefined })
  expect(
    play(words, classroom, [
      ['Reds', 'planet star'],
      ['Reds', 'planet'],
      ['Blues', 'star'],
    ]),
  ).toEqual({
    players: [5, 4, 1],
    teams: [
      ['Reds', 5],
      ['Blues', 1],
    ],
  })
})

it('counts a solution once for its team however it is written, and gives the bonus to the team with most', () => {
  const lists = [
    ['Reds', '(3+1)*(5+2)'],
    ['Reds', '(5+2)*(1+3)'],
    ['Reds', '(2+5)*(3+1)'],
    ['Blues', '8*3+4'],
    ['Blues', '8*5-3*4'],
  ]
  for (const sharedCancel of [false, true])
    expect(play(sums, { sharedCancel }, lists)).toEqual({
      players: [12, 12, 12, 12, 12],
      teams: [
        ['Reds', 2],
        ['Blues', 14],
      ],
    })
})
