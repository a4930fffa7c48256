import fc from 'fast-check'
import { expect, test } from 'vitest'
import { matchSheets } from '../../../../src/main/reader/one-photo/match-sheets.ts'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { wordsRequest } from '../requests.ts'

const players = [1, 2, 3, 4]
const sheet = (clues = {}) => ({ picture: 'table', readings: [], ...clues })
const named = (playerId, sure = true) => sheet({ named: { playerId, sure } })
const summary = (matches) =>
  matches.map((match) => match && `${match.playerId}${match.sure ? '' : '?'} ${match.by}`)

test.each([
  ['scruffy', named(3, false), '3 elimination'],
  ['illegible', sheet(), '3 elimination'],
  ['like someone else’s', named(1, false), '3? elimination'],
  ['missing, in a photo of its own', sheet({ picture: 'other' }), '3? elimination'],
])('a name that is %s among three clear ones', (_, last, expected) => {
  expect(summary(matchSheets([named(1), last, named(2), named(4)], players))[1]).toBe(expected)
})

test('nothing is known by elimination while two players lack a sheet', () => {
  expect(matchSheets([named(1), named(2), sheet()], players)[2]).toBeUndefined()
  expect(summary(matchSheets([named(1), named(2), named(3, false), sheet()], players)).slice(2)).toEqual([
    '3? name',
    '4? elimination',
  ])
})

test('a page keeps its player, unless a person or a fresh name says otherwise', () => {
  const pageOf = { playerId: 2, sure: true }
  const sheets = [sheet({ pageOf }), sheet({ pageOf, givenTo: 1 }), { ...named(3), pageOf }]
  expect(summary(matchSheets(sheets, players))).toEqual(['2 page', '1 given', '3? name'])
})

test('nameless sheets are proposed by their places, from whichever side the photo is taken', () => {
  const earlier = players.map((playerId) => ({ playerId, place: (playerId * Math.PI) / 2, readings: [] }))
  fc.assert(
    fc.property(fc.double({ min: -3, max: 3, noNaN: true }), (turn) => {
      const sheets = earlier.map(({ place }, at) => ({ ...(at ? sheet() : named(1)), place: place + turn }))
      const matches = matchSheets(sheets, players, earlier)
      expect(matches.map((match) => [match.playerId, match.sure])).toEqual(
        players.map((id) => [id, id === 1]),
      )
    }),
    { seed: 1 },
  )
})

test('nameless sheets are proposed by their writing', async () => {
  const readingsOf = async (style, entries) =>
    (await readPhoto(wordsRequest((await drawSheet({ style, entries, size: 1200 })).jpeg), () => {})).entries
  const [earlier, sheets] = [[], []]
  for (const [playerId, style] of ['print', 'child'].entries()) {
    earlier.push({ playerId, readings: await readingsOf(style, ['plate', 'strike', 'alone']) })
    sheets.unshift(sheet({ readings: await readingsOf(style, ['note', 'pastel', 'rink']) }))
  }
  const matches = matchSheets(sheets, [0, 1], earlier)
  expect(matches).toMatchObject([1, 0].map((playerId) => ({ playerId, sure: false })))
  expect(matches.map(({ by }) => by)).toContain('hand')
})
