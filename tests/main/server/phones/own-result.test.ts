import { expect, test } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { setTeams } from '../../../../src/main/referee/room/teams.ts'
import { handInList } from '../../../../src/main/referee/sheets/sheets.ts'
import { endReveal, startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { runTimer, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { handInReadings } from '../../../support/readings.ts'
import { board } from '../../../support/referee.ts'
import { inRoom, tableWithPhones } from './phone.ts'

const totalsIn = ({ standings, teams }) => [...standings.rows, ...teams].map(({ total }) => total)
const missedOn = async (phone) => JSON.parse((await phone.ask('/phone/missed')).body)

test('lists, missed words, totals and the winner wait for the end of the reveal', async () => {
  const { referee, game, phoneOf, scanCamera, north } = await tableWithPhones({
    goal: { kind: 'rounds', rounds: 1 },
  })
  setTeams(referee, game.tournamentId, [{ playerId: north, team: 'Owls' }])
  const phone = await phoneOf('North')
  setBoard(referee, game.tableId, board)
  handInReadings(referee, game.tableId, north, [{ trinket: 1 }, { star: 1 }, { horse: 0.6, house: 0.4 }])
  game.play({ East: 'star plant' })
  for (const early of [await phone.view(), await scanCamera().view()]) {
    expect([totalsIn(early), early.standings.winners]).toEqual([[0, 0, 0], []])
    expect(JSON.stringify(early)).not.toMatch(/trinket|star|plant/)
  }
  expect(await missedOn(phone)).toEqual([])
  const early = await Promise.all(
    ['explore', 'meaning?word=star', 'highlight'].map((path) => phone.ask(`/phone/${path}`)),
  )
  expect(early).toMatchObject([{ status: 400 }, { status: 400 }, { body: '{"said":null}' }])

  endReveal(referee, game.tableId)
  const view = await phone.view()
  expect([totalsIn(view), view.standings.winners]).toEqual([[5, 2, 5], [north]])
  expect(view.me.result).toMatchObject({
    round: 1,
    score: 5,
    entries: [
      { text: 'trinket', verdict: 'scored', points: 5 },
      { text: 'star', verdict: 'shared', why: expect.toSatisfy((why) => english.say(why).includes('East')) },
      { text: 'horse', unchecked: true },
    ],
  })
  expect(JSON.stringify(view)).not.toContain('plant')
  const missed = await missedOn(phone)
  expect(missed).toHaveLength(6)
  expect(missed).not.toContain('star')
  const explored = (await phone.ask('/phone/explore')).body
  expect([explored.includes('strikeout'), explored.includes('East')]).toEqual([true, false])
  const meanings = async (word) =>
    JSON.parse((await phone.ask(`/phone/meaning?word=${word}`)).body).definitions.length
  expect([(await meanings('star')) > 0, await meanings('zebra')]).toEqual([true, 0])
  expect(JSON.parse((await phone.ask('/phone/highlight')).body).said).not.toBeNull()
})

test('a round whose reveal nobody ended counts once the next is under way', async () => {
  const { referee, game, phone } = await tableWithPhones()
  game.play({ North: 'trinket' })
  const { roundId } = startRound(referee, game.tournamentId)
  expect(totalsIn(await phone.view())).toEqual([0, 0])
  runTimer(referee, roundId, 'start')
  expect(totalsIn(await phone.view())).toEqual([5, 0])
})

test('in a room of 200 a phone has its seat, and with one board its list waits for every table', async () => {
  const players = Array.from({ length: 200 }, (_, seat) => `Player ${seat + 1}`).join('\n')
  const { referee, game, scan } = await tableWithPhones({
    players,
    ...inRoom({ tableSize: 4, sharedBoard: true }),
  })
  const tableId = game.view().rounds[0].tables[2].id
  const seated = referee.store.all('seats', { tableId }).map(({ playerId }) => playerId)
  const phone = scan()
  await phone.claim(seated[0])
  expect((await phone.view()).me.table).toEqual({ number: 3, playerIds: seated })

  setBoard(referee, tableId, board)
  handInList(referee, tableId, seated[0], 'trinket')
  startReveal(referee, tableId)
  endReveal(referee, tableId)
  expect([(await phone.view()).me.result, await missedOn(phone)]).toEqual([null, []])

  const answers = await Promise.all(Array.from({ length: 400 }, () => scan().state()))
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]))
})
