import { previewImport } from '../../src/main/dictionary/import.ts'
import { setBoard } from '../../src/main/referee/games/boggle/set-board.ts'
import { settleEntries } from '../../src/main/referee/sheets/entries.ts'
import { chooseGame } from '../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setTargets } from '../../src/main/referee/games/foggle/setup.ts'
import { handInPhoto } from '../../src/main/referee/sheets/photos.ts'
import { startRound } from '../../src/main/referee/tournament/rounds.ts'
import { offerDictionary } from '../../src/main/referee/words/choices.ts'
import { addHouseWord } from '../../src/main/referee/words/house-words.ts'
import type { Referee } from '../../src/main/referee/open.ts'
import { viewTable } from '../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../src/main/referee/table/tables.ts'
import { rule } from '../../src/main/referee/rulings/rulings.ts'
import { handInList } from '../../src/main/referee/sheets/sheets.ts'
import { viewTournament } from '../../src/main/referee/tournament/tournament-view.ts'
import { startTournament } from '../../src/main/referee/tournament/tournaments.ts'
import { english } from '../../src/shared/messages/words.ts'
import { explain } from '../../src/shared/verdicts/reason.ts'
import { namesOf } from '../../src/shared/verdicts/verdict.ts'

const board = 'S T R I / E A N K / P L O E / M D U T'
const words = 'strikeout trinket planet plant star seat told strike plan lone loud mole'

function table(referee: Referee, tableId: number) {
  const view = () => viewTable(referee, tableId)
  const idOf = (name: string) => view().seats.find((seat) => seat.name === name)!.playerId
  return {
    view,
    idOf,
    type: (name: string, list: string) => handInList(referee, tableId, idOf(name), list),
    entryId: (text: string) =>
      view()
        .sheets.flatMap(({ entries }) => entries)
        .find((entry) => entry.text === text)!.id,
  }
}

/** A closed round and an open one, with a photo, each kind of ruling, a house word and a small dictionary. */
export async function playBoggleStory(referee: Referee, photo: Uint8Array): Promise<number> {
  const bytes = Buffer.from(words.replaceAll(' ', '\n'))
  const { compiled } = previewImport({ files: [{ name: 'club.txt', bytes }] })
  const dictionary = offerDictionary(referee, referee.shelf.keepCompiled('Club words', compiled)).name
  const { tournamentId, tableId } = startTournament(referee, {
    name: 'Spring cup',
    players: 'North, East, Zoë',
    dictionary,
  })
  addHouseWord(referee, 'plart', 'allow', 'A family word')
  const first = table(referee, tableId)
  setBoard(referee, tableId, board)
  await handInPhoto(referee, tableId, { name: 'north.jpg', bytes: photo }, first.idOf('North'))
  while (first.view().sheets[0]!.status === 'waiting') await new Promise((resolve) => setTimeout(resolve, 50))
  settleEntries(
    referee,
    tableId,
    first
      .view()
      .sheets[0]!.entries.slice(0, 1)
      .map(({ id }) => ({ id, text: 'planet' })),
  )
  first.type('East', 'star plart plant plant pant')
  first.type('Zoë', 'strikeout star lane told')
  rule(referee, tableId, {
    entryId: first.entryId('pant'),
    decision: 'allow',
    scope: 'round',
    note: 'Of a dog',
  })
  rule(referee, tableId, { entryId: first.entryId('lane'), decision: 'allow', scope: 'tournament' })
  closeTable(referee, tableId, true)

  const secondId = startRound(referee, tournamentId).tableId
  const second = table(referee, secondId)
  setBoard(referee, secondId, board)
  second.type('North', 'plart lane seat')
  second.type('East', 'plant sent')
  rule(referee, secondId, { entryId: second.entryId('plant'), decision: 'refuse', scope: 'house' })
  return tournamentId
}

/** A closed key-number round with a penalty and a repeat, then an open lure. */
export function playFoggleStory(referee: Referee): number {
  const { tournamentId, tableId } = startTournament(referee, {
    name: 'Sums night',
    players: 'East, West',
    family: 'foggle',
  })
  const first = table(referee, tableId)
  setGrid(referee, tableId, '8534/3125/6498/2607')
  setTargets(referee, tableId, { key: 28 })
  first.type('East', '(3+1)*(5+2)\n(5+2)*(1+3)\n8*3+4')
  first.type('West', '8*5-3*4\n8+5+3')
  closeTable(referee, tableId)

  const secondId = startRound(referee, tournamentId).tableId
  chooseGame(referee, secondId, 'lure')
  setGrid(referee, secondId, '8534/3125/6498/2607')
  setTargets(referee, secondId, { firstToFinish: table(referee, secondId).idOf('West') })
  return tournamentId
}

/** All that the screens show of a tournament, with names and places for ids, so that two ledgers can be compared. */
export function portrait(referee: Referee, tournamentId: number) {
  const { name, uuid, goal, options, startedAt, dictionary, players, rounds, standings } = viewTournament(
    referee,
    tournamentId,
  )
  const who = (id?: number | null) => players.find((player) => player.id === id)?.name ?? null
  const roundPortrait = ({ id }: { id: number }) => {
    const { round, closedAt, setup, seats, sheets, result, problem } = viewTable(referee, id)
    const { number, game, rules, timer, masterId } = round
    const entryIds = sheets.flatMap(({ entries }) => entries.map(({ id }) => id))
    return {
      ...{
        number,
        game,
        rules,
        timer,
        closedAt,
        problem: problem && english.say(problem),
        master: who(masterId),
      },
      setup: setup && { ...setup, firstToFinish: who('firstToFinish' in setup ? setup.firstToFinish : null) },
      seats: seats.map(({ name, playing, options }) => ({ name, playing, options })),
      sheets: sheets.map(({ playerId, label, photo, status, entries }) => ({
        ...{ player: who(playerId), label: english.say(label), photo, status },
        entries: entries.map(({ id, text, state, box, looksCrossedOut }) => {
          const { reading } = referee.store.get('entries', id)
          const guesses = reading ? [reading.text, ...reading.alternatives].filter(Boolean) : []
          return { id: entryIds.indexOf(id), text, state, box, guesses, looksCrossedOut }
        }),
      })),
      result: result?.players.map((player) => ({
        ...player,
        id: who(player.id),
        entries: player.entries.map((entry) => ({
          ...entry,
          id: entryIds.indexOf(entry.id),
          reason: english.say(explain(entry.reason, namesOf(result.players))),
          sharedWith: entry.sharedWith?.map(who),
          repeatOf: entry.repeatOf && entryIds.indexOf(entry.repeatOf),
        })),
      })),
    }
  }
  return {
    ...{ name, uuid, goal, options, startedAt, dictionary: dictionary?.hash },
    standings: standings.rows.map((row) => ({ ...row, playerId: who(row.playerId) })),
    rounds: rounds.flatMap(({ tables }) => tables.map(roundPortrait)),
    rulings: referee.store
      .all('rulings', { tournamentId })
      .toReversed()
      .map(({ roundId, text, decision, scope, note, madeAt }) => ({
        roundNumber: referee.store.get('rounds', roundId).number,
        ...{ text, decision, scope, note, madeAt },
      })),
  }
}

/** As plain JSON, and without what is judged afresh in an open round, whose wording a later version may change. */
export function storedPortrait(referee: Referee, tournamentId: number): unknown {
  const whole = portrait(referee, tournamentId)
  const rounds = whole.rounds.map((round) =>
    round.closedAt ? round : { ...round, problem: null, result: round.result?.map(({ score }) => score) },
  )
  return JSON.parse(JSON.stringify({ ...whole, rounds }))
}
