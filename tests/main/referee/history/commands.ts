// Every command that changes a tournament, each taking its choices from one number.
import { setTimeout } from 'node:timers/promises'
import { waitingJobs } from '../../../../src/main/ledger/queries/sheets.ts'
import { rulingScopes } from '../../../../src/main/ledger/rows.ts'
import { tableToRead } from '../../../../src/main/referee/core/reading-task.ts'
import { loadTable } from '../../../../src/main/referee/core/table-record.ts'
import { problemOf } from '../../../../src/main/referee/core/trouble.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { answerOtherTray } from '../../../../src/main/referee/games/boggle/tray.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { rollKeys, setGrid, setSeat, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { moveTournament } from '../../../../src/main/referee/groups/groups.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { latestRound } from '../../../../src/main/referee/phones/latest-round.ts'
import { answerOwnInk, ownQuestions } from '../../../../src/main/referee/phones/own-ink.ts'
import { viewShots } from '../../../../src/main/referee/phones/shot-view.ts'
import { handInShot, takeBackShot } from '../../../../src/main/referee/phones/shots.ts'
import { changeList, letPlayOnPhone } from '../../../../src/main/referee/phones/typed-list.ts'
import { renamePlayer } from '../../../../src/main/referee/players/identity.ts'
import { movePlayer, seatArrival, setSitting } from '../../../../src/main/referee/room/moves.ts'
import { closeReadyTables } from '../../../../src/main/referee/room/room-view.ts'
import { renameTeam, setTeams } from '../../../../src/main/referee/room/teams.ts'
import { rule, withdrawRuling } from '../../../../src/main/referee/rulings/rulings.ts'
import { setCheckEverything, settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { proposalsAt } from '../../../../src/main/referee/sheets/owners.ts'
import { handInPhoto } from '../../../../src/main/referee/sheets/photos.ts'
import { addMissedEntry, joinEntry, splitEntry } from '../../../../src/main/referee/sheets/second-look.ts'
import {
  assignSheet,
  assignSheets,
  dismissQuery,
  handInList,
  handInNothing,
  removeSheet,
} from '../../../../src/main/referee/sheets/sheets.ts'
import { endReveal, startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import {
  cancelRound,
  reseat,
  runTimer,
  setRoundOptions,
  startRound,
} from '../../../../src/main/referee/tournament/rounds.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import { dealPrepared } from '../../../../src/main/referee/worksheets/prepare.ts'
import { foggleGames } from '../../../../src/shared/games/names.ts'
import { board, retraceIn } from '../../../support/referee.ts'
import { seededRandom } from '../../../support/sheets-pen.ts'

const names = ['North', 'East', 'South', 'West', 'Eve', 'Bob', 'Zoë']
const boards = [board, board.replace('A', 'I'), 'H O U S / B F Y E / W I N G / C A R D']
const grids = ['8534/3125/6498/2607', '8534/3125/6498/2617']
const written = {
  boggle: ['star', 'stir', 'seat', 'told', 'plart', 'planet', 'house', 'trinket', 'plant'],
  foggle: ['(3+1)x(5+2)=28', '5x4+8=28', '3+1x5+2=28', '8+5+3=16', '8x3+4', '9x9=28', '8+1-9'],
}

/** Draws several choices from one number. */
function chooser(seed: number) {
  const random = seededRandom(seed)
  const pick = (items) => items[Math.floor(random() * items.length)]
  return { pick, maybe: (chance = 0.5) => random() < chance }
}

export function commandsOn(referee, tournamentId: number, { photoOf, withTray } = {}) {
  const view = () => viewTournament(referee, tournamentId)
  const { family } = view()
  const texts = written[family]
  let shots = 0

  function context(seed: number) {
    const { pick, maybe } = chooser(seed)
    const tournament = view()
    const round = maybe(0.75) ? tournament.rounds.at(-1) : pick(tournament.rounds)
    const tableId = pick(round.tables).id
    const table = viewTable(referee, tableId)
    const playerId = pick(table.seats).playerId
    const sheet = pick(table.sheets)
    const inks = () =>
      [0, 1, 2].map(() => (maybe(0.4) ? { [pick(texts)]: 0.55, [pick(texts)]: 0.4 } : { [pick(texts)]: 1 }))
    const scripted = () => ({
      name: maybe() ? pick(tournament.players).name : undefined,
      isNameUnsure: maybe(0.3),
      inks: maybe(0.9) ? inks() : [],
    })
    const sheets = () => (maybe(0.7) ? photoOf(scripted()) : photoOf(scripted(), scripted()))
    const dice = () => pick(boards).toLowerCase().match(/[a-z]/g)
    const doubts = () => (maybe() ? [{ die: 5, faces: ['a', 'i'] }] : [])
    const handset = (isCamera = false) => ({
      ...{ tournamentId, isCamera, playerId, phone: isCamera ? 'camera' : `phone ${playerId}` },
      reservedIds:
        isCamera || maybe() ? [] : tournament.players.map(({ id }) => id).filter((id) => id !== playerId),
    })
    return {
      ...{ pick, maybe, tournament, round, tableId, table, playerId, sheet, handset },
      entry: sheet && pick(sheet.entries),
      photo: () => (maybe(0.3) ? withTray(sheets(), dice(), doubts()) : sheets()),
      shotOf: (phone) => pick(viewShots(referee, latestRound(referee, tournamentId), phone))?.id,
    }
  }

  function send({ handset, shotOf, photo, tournament, playerId }, isCamera: boolean, isRetake: boolean) {
    const phone = handset(isCamera)
    const order = {
      id: `shot ${++shots}`,
      round: tournament.rounds.length,
      playerId: isCamera ? undefined : playerId,
    }
    return handInShot(referee, phone, { ...order, replaces: isRetake ? shotOf(phone) : undefined }, photo())
  }

  function setDice({ pick, tableId, table }) {
    if (family === 'boggle') return setBoard(referee, tableId, pick(boards))
    setGrid(referee, tableId, pick(grids))
    if (table.round.game === 'key-number') setTargets(referee, tableId, { key: pick([28, 16]) })
    if (table.round.game === 'own-key')
      for (const { playerId, playing } of table.seats)
        if (playing) setSeat(referee, tableId, playerId, { key: pick([28, 16]) })
  }

  const anyStep = ({ pick }, state) =>
    pick(listSteps(referee, tournamentId).steps.filter((step) => step.state === state))

  const commands = {
    setDice,
    chooseGame: (c) => family === 'foggle' && chooseGame(referee, c.tableId, c.pick(foggleGames)),
    rollKeys: (c) => family === 'foggle' && rollKeys(referee, c.tableId, 2),
    foundNothing: (c) => handInNothing(referee, c.tableId, c.playerId),
    typeList: (c) => handInList(referee, c.tableId, c.playerId, [c.pick(texts), c.pick(texts)].join('\n')),
    handInPhoto: (c) =>
      handInPhoto(referee, c.tableId, { name: 'photo.jpg', bytes: c.photo() }, c.maybe() ? c.playerId : null),
    phoneSends: (c) => send(c, c.maybe(0.3), false),
    phoneRetakes: (c) => send(c, c.maybe(0.3), true),
    phoneTakesBack(c) {
      const phone = c.handset(c.maybe(0.3))
      takeBackShot(referee, phone, c.shotOf(phone) ?? '')
    },
    phoneAnswers(c) {
      const checker = { ...c.handset(), isTrusted: true }
      const question = c.pick(ownQuestions(referee, loadTable(referee, c.tableId), checker))
      if (question) answerOwnInk(referee, checker, { id: question.id, text: c.pick(texts) })
    },
    phoneTypes(c) {
      letPlayOnPhone(referee, tournamentId, c.playerId, true)
      const { id, number } = c.tournament.rounds.at(-1)
      runTimer(referee, id, 'reset')
      runTimer(referee, id, 'pause')
      const checker = { ...c.handset(), isTrusted: false }
      for (const text of [c.pick(texts), c.pick(texts)]) changeList(referee, checker, { round: number, text })
      if (c.maybe()) changeList(referee, checker, { round: number, text: c.pick(texts), isTakenBack: true })
      runTimer(referee, id, 'finish')
    },
    answer: (c) =>
      c.entry &&
      settleEntries(referee, c.tableId, [
        { id: c.entry.id, text: c.maybe(0.8) ? c.pick([c.entry.text, ...texts]) : null },
      ]),
    split: (c) => c.entry && splitEntry(referee, c.entry.id),
    join: (c) => c.entry && joinEntry(referee, c.entry.id),
    addMissed: (c) => c.sheet && addMissedEntry(referee, c.sheet.id, 400, c.pick([10, 200])),
    assign: (c) => c.sheet && assignSheet(referee, c.sheet.id, c.pick(c.tournament.players).id),
    agreeToOwners: (c) =>
      assignSheets(
        referee,
        [...proposalsAt(referee, c.tableId)].map(([sheetId, { playerId }]) => ({ sheetId, playerId })),
      ),
    answerTray: (c) => answerOtherTray(referee, c.tableId, c.maybe()),
    keepSheet: (c) => c.sheet?.query && dismissQuery(referee, c.sheet.id, c.sheet.query.kind),
    removeSheet: (c) => c.sheet && removeSheet(referee, c.sheet.id),
    checkEverything: (c) => setCheckEverything(referee, c.tableId, c.maybe()),
    rule(c) {
      const scope = family === 'boggle' ? c.pick(rulingScopes) : 'round'
      if (c.entry)
        rule(referee, c.tableId, { entryId: c.entry.id, decision: c.pick(['allow', 'refuse']), scope })
    },
    withdrawRuling(c) {
      const ruling = c.pick(referee.store.all('rulings', { tournamentId }))
      if (ruling) withdrawRuling(referee, ruling.id)
    },
    timer: (c) => runTimer(referee, c.round.id, c.pick(['finish', 'reset'])),
    reveal(c) {
      startReveal(referee, c.tableId)
      endReveal(referee, c.tableId)
    },
    close: (c) => closeTable(referee, c.tableId, true),
    closeReady: (c) => closeReadyTables(referee, c.round.id),
    finishRound(c) {
      for (const { id } of c.tournament.rounds.at(-1).tables) {
        const table = viewTable(referee, id)
        if (table.problem) setDice({ ...c, tableId: id, table })
        closeTable(referee, id, true)
      }
    },
    startRound: () => startRound(referee, tournamentId),
    cancelRound: (c) => cancelRound(referee, c.round.id),
    roundRules: (c) =>
      setRoundOptions(referee, c.round.id, { minLength: c.pick([3, 5]), wrongPoints: c.pick([0, -4]) }),
    prepared: (c) =>
      dealPrepared(referee, c.round.id, {
        dice: {
          game: c.round.game,
          board: c.pick(c.round.game === 'boggle' ? boards : grids),
          key: 28,
          start: 7,
        },
        options: { targetWords: [c.pick(written.boggle)], signs: c.pick(['+-', '+-x']) },
      }),
    settings: (c) =>
      changeSettings(referee, tournamentId, {
        options: { invalidPoints: c.pick([0, -1]), correctPoints: c.pick([2, 3]) },
      }),
    dictionary: (c) => changeSettings(referee, tournamentId, { dictionary: c.pick(['en-us', 'en-gb']) }),
    arrangement: (c) =>
      changeSettings(referee, tournamentId, {
        goal: { kind: 'rounds', rounds: c.pick([2, 9]) },
        arrangement: {
          ...c.tournament.arrangement,
          tableSize: c.pick([null, 2, 3]),
          sharedBoard: c.maybe(),
          finalists: c.pick([null, 2]),
        },
      }),
    joinLate: (c) => joinLate(referee, tournamentId, c.pick(names)),
    comeOrGo: (c) => changeEntrant(referee, tournamentId, c.playerId, { playing: c.maybe() }),
    handicap: (c) =>
      changeEntrant(referee, tournamentId, c.playerId, {
        minLength: c.pick([null, 5]),
        extraSeconds: c.pick([null, 60]),
        keepsShared: c.maybe(),
      }),
    teams: (c) =>
      setTeams(
        referee,
        tournamentId,
        c.tournament.players.map(({ id }) => ({ playerId: id, team: c.pick([null, 'Red', 'Blue']) })),
      ),
    renameTeam: (c) => renameTeam(referee, tournamentId, 'Red', c.pick(['Green', 'Gold'])),
    sit: (c) => setSitting(referee, c.tableId, c.playerId, c.maybe()),
    arrive: (c) => seatArrival(referee, c.round.id, c.playerId),
    move: (c) =>
      movePlayer(referee, c.round.id, {
        playerId: c.playerId,
        tableId: c.pick([null, ...c.round.tables.map(({ id }) => id)]),
      }),
    reseat: (c) => reseat(referee, c.round.id, 'random'),
    // One of the names has played before, so this also merges players and tells them apart.
    rename: (c) =>
      renamePlayer(referee, c.playerId, {
        name: c.pick(names),
        tournamentId,
        isSomeoneElse: c.maybe(),
        isNamesake: true,
      }),
    moveToGroup: (c) =>
      moveTournament(referee, tournamentId, c.pick([null, referee.store.all('groups')[0].id])),
    undo: () => retraceIn(referee, tournamentId, 'undo'),
    redo: () => retraceIn(referee, tournamentId, 'redo'),
    takeBackAny: (c) => anyStep(c, 'done') && retraceIn(referee, tournamentId, 'undo', anyStep(c, 'done').id),
    restoreAny: (c) =>
      anyStep(c, 'undone') && retraceIn(referee, tournamentId, 'redo', anyStep(c, 'undone').id),
  }

  return {
    names: Object.keys(commands),
    async run(name: string, seed: number) {
      await commands[name](context(seed))
    },
  }
}

/** Resolves once the reader has done all that it can. A sheet at a table without dice goes on waiting. */
export async function untilQuiet(referee) {
  const canRun = ({ uploadId, tableId }) =>
    uploadId !== null || !problemOf(() => tableToRead(referee, loadTable(referee, tableId)))
  while (waitingJobs(referee.store).some(canRun)) await setTimeout(1)
}
