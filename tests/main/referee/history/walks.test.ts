// Random walks over every command. STRIKEOUT_WALKS sets how many, and STRIKEOUT_WALK_SEED which.
import fc from 'fast-check'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { dictionaryById } from '../../../../src/main/referee/core/dictionaries.ts'
import { rulingsOf } from '../../../../src/main/referee/core/judging.ts'
import { hasHandedIn, loadTable } from '../../../../src/main/referee/core/table-record.ts'
import { listGroups, saveGroup } from '../../../../src/main/referee/groups/groups.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { openReferee, openRefereeToRead } from '../../../../src/main/referee/open.ts'
import { viewRoom } from '../../../../src/main/referee/room/room-view.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { listHouseWords } from '../../../../src/main/referee/words/house-words.ts'
import { tableScores } from '../../../../src/shared/tournament/standings.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { openTestReferee, retraceIn, temporaryFolder, tournamentOn } from '../../../support/referee.ts'
import { scriptedReader } from '../../../support/scripted-reader.ts'
import { seededRandom } from '../../../support/sheets-pen.ts'
import { commandsOn, untilQuiet } from './commands.ts'

const walks = Number(process.env.STRIKEOUT_WALKS ?? 12)
const seed = Number(process.env.STRIKEOUT_WALK_SEED ?? 1)

/** These say in their names that something goes. */
const removing = [
  'removeSheet',
  'phoneTakesBack',
  'phoneRetakes',
  'cancelRound',
  'undo',
  'redo',
  'takeBackAny',
  'restoreAny',
]
const answering = ['answer', 'phoneAnswers', 'phoneTypes', 'split', 'join']
/** Play is mostly these, so they are drawn more often. */
const usual = [
  'setDice',
  'typeList',
  'handInPhoto',
  'phoneSends',
  'answer',
  'rule',
  'finishRound',
  'startRound',
  'undo',
  'takeBackAny',
]

/** Walks that once failed. */
const examples = [
  [
    {
      family: 'boggle',
      tableSize: null,
      chance: 0,
      moves: [
        ['phoneRetakes', 0],
        ['setDice', 0],
        ['split', 2365],
        ['setDice', 246],
        ['setDice', 7980],
        ['takeBackAny', 2134],
      ],
    },
  ],
]

const tablesIn = (tournament) => tournament.rounds.flatMap(({ tables }) => tables)

/** All that the screens show. */
function shown(referee, tournamentId) {
  const tournament = viewTournament(referee, tournamentId)
  return JSON.parse(
    JSON.stringify({
      tournament,
      tables: tablesIn(tournament).map(({ id }) => viewTable(referee, id)),
      rooms: tournament.rounds.map(({ id }) => viewRoom(referee, id).tables),
      rulings: referee.store.all('rulings'),
      houseWords: listHouseWords(referee),
      players: referee.store.all('players'),
      groups: listGroups(referee),
    }),
  )
}

/** Less the timer and the reveal, which stay as people saw them. */
const decided = (state) =>
  JSON.parse(
    JSON.stringify(state, (key, value) =>
      ['timer', 'reveal', 'revealedAt', 'hasBegun', 'isCovered'].includes(key) ? undefined : value,
    ),
  )

/** What people have typed or answered, on the sheets that count. */
const enteredIn = ({ tables }) =>
  tables
    .flatMap(({ sheets }) => sheets.flatMap(({ entries }) => entries))
    .filter(({ state }) => state === 'confirmed')
    .map(({ id, text }) => `${id} ${text}`)

/** Judged as `strikeout score` would judge a round file that held what the screens show. */
function expectScoredAsShown(referee, { tournament, tables }) {
  for (const { id, round, seats, setup, result, closedAt } of tables) {
    if (closedAt !== null || !result) continue
    const isReached = round.number >= tournament.settingsFrom
    const players = seats
      .filter(({ playing }) => playing)
      .map(({ playerId, options }) => {
        const { name, minLength, team } = tournament.players.find((player) => player.id === playerId)
        const terms = isReached && {
          minLength: minLength ?? undefined,
          team: (!round.isFinal && team) || undefined,
        }
        const { entries } = result.players.find((player) => player.id === playerId)
        const written = entries.map(({ id, text, verdict }) => ({
          ...{ id, text, unsure: verdict === 'unsure' },
          machineRead: referee.store.get('entries', id).state !== 'confirmed',
        }))
        return { ...options, ...terms, id: playerId, name, entries: written }
      })
    const rules = isReached
      ? resolveRules(round.game, { ...tournament.options, ...round.options }, round.edition)
      : round.rules
    const dictionaryId = isReached ? tournament.dictionaryId : round.dictionaryId
    const rulings = rulingsOf(referee, loadTable(referee, id))
    const scored = judgeRound(
      { setup, rules, players, rulings },
      dictionaryId ? dictionaryById(referee, dictionaryId) : undefined,
    )
    const present = players.filter((player) => hasHandedIn(loadTable(referee, id), player.id))
    expect([tableScores(result.players), result.teams]).toEqual([
      tableScores(scored.players.filter((player) => present.some((each) => each.id === player.id))),
      scored.teams?.filter(({ name }) => present.some(({ team }) => team === name)),
    ])
  }
}

async function walk(folder, { family, tableSize, moves, chance }) {
  vi.spyOn(Math, 'random').mockImplementation(seededRandom(chance))
  const { reader, ...camera } = scriptedReader()
  const referee = openReferee({ dataDir: folder, reader })
  const troubles = []
  referee.events.on('event', (event) => event.kind === 'trouble' && troubles.push(english.say(event.message)))
  referee.store.database.pragma('synchronous = OFF')
  try {
    tournamentOn(referee, { players: 'Bob, North', family: 'foggle' })
    saveGroup(referee, null, { name: 'Club', joining: 'East', leavingIds: [] })
    const arrangement = { ...oneTable, tableSize }
    const { tournamentId } = tournamentOn(referee, {
      players: 'North, East, South, West',
      family,
      arrangement,
    })
    const commands = commandsOn(referee, tournamentId, camera)
    const look = async () => (await untilQuiet(referee), shown(referee, tournamentId))
    const lastStanding = () => listSteps(referee, tournamentId).steps.find(({ state }) => state === 'done')
    const start = await look()
    let before = start

    for (const [name, choice] of [['setDice', chance], ...moves]) {
      await commands.run(name, choice).catch((error) => {
        // The history itself never refuses.
        if (!(error instanceof InputError) || /^(undo|redo|takeBackAny|restoreAny)$/.test(name)) throw error
      })
      const now = await look()
      const afresh = openRefereeToRead(folder, reader)
      try {
        expect(shown(afresh, tournamentId)).toEqual(now)
      } finally {
        await afresh.close()
      }
      expectScoredAsShown(referee, now)
      const lost = enteredIn(before).filter((entry) => !enteredIn(now).includes(entry))
      if (!removing.includes(name)) expect(lost.length).toBeLessThanOrEqual(answering.includes(name) ? 2 : 0)

      const last = lastStanding()
      if (last) {
        retraceIn(referee, tournamentId, 'undo', last.id)
        await untilQuiet(referee)
        retraceIn(referee, tournamentId, 'redo')
        expect(decided(await look())).toEqual(decided(now))
      }
      before = await look()
    }

    let undone = 0
    for (let last = lastStanding(); last; last = lastStanding(), undone++)
      retraceIn(referee, tournamentId, 'undo', last.id)
    expect(decided(await look())).toEqual(decided(start))
    while (undone-- > 0) expect(retraceIn(referee, tournamentId, 'redo')).not.toBeNull()
    expect(decided(await look())).toEqual(decided(before))
    expect(troubles).toEqual([])
  } finally {
    await referee.close()
    vi.restoreAllMocks()
  }
}

test(
  'the history holds through random walks of every command',
  async () => {
    const root = temporaryFolder()
    const referee = openTestReferee()
    const { names } = commandsOn(referee, tournamentOn(referee).tournamentId)
    const plans = fc.record({
      family: fc.constantFrom('boggle', 'boggle', 'foggle'),
      tableSize: fc.constantFrom(null, 2),
      chance: fc.nat(9999),
      moves: fc.array(fc.tuple(fc.constantFrom(...names, ...usual, ...usual), fc.nat(9999)), {
        maxLength: 30,
        size: 'max',
      }),
    })
    await fc.assert(
      fc.asyncProperty(plans, async (plan) => {
        const folder = join(root, 'walk')
        await walk(folder, plan).finally(() => {
          for (const part of ['ledger.sqlite', 'backups', 'photos'])
            rmSync(join(folder, part), { recursive: true, force: true })
        })
      }),
      { numRuns: walks + examples.length, seed, unbiased: true, examples, endOnFailure: walks > 100 },
    )
  },
  60_000 + walks * 10_000,
)
