import fc from 'fast-check'
import { expect, test } from 'vitest'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { chooseGame } from '../../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setTargets } from '../../../../src/main/referee/games/foggle/setup.ts'
import { classGlance, classReport } from '../../../../src/main/referee/records/class-record.ts'
import { listHighlights } from '../../../../src/main/referee/records/highlights.ts'
import { playerProgress } from '../../../../src/main/referee/records/player-progress.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { gameOf } from '../../../../src/shared/games/registry.ts'
import { pseudoLocale } from '../../../../src/shared/messages/pseudo.ts'
import { english, wordsIn } from '../../../../src/shared/messages/words.ts'
import { highlightsOf } from '../../../../src/shared/progress/highlights.ts'
import { handInReadings } from '../../../support/readings.ts'
import { board, openTestReferee, retraceAt, tournamentOn } from '../../../support/referee.ts'
import { readCsv, readPdf } from '../../reports/support.ts'

/** Three Mondays in September. Cy misses the second, and Di never comes. */
function term() {
  const referee = openTestReferee()
  const options = { targetWords: ['Planet', 'told', 'zebra'] }
  const game = tournamentOn(referee, { players: 'Ana, Ben, Cy, Di', newGroup: 'Class 4', options })
  const weeks = [
    { Ana: 'star seat plart', Ben: 'star seat plart', Cy: 'star tot' },
    { Ana: 'star seat planet trinket', Ben: 'star planet sun st' },
    { Ana: 'star told', Ben: 'told plart' },
  ]
  const tableIds = weeks.map((lists, week) => {
    const { tableId } = startRound(referee, game.tournamentId)
    setBoard(referee, tableId, board)
    // Neither guess is on the board, so nobody is asked.
    if (week === 2)
      handInReadings(referee, tableId, game.idOf('Cy'), [{ horse: 0.6, house: 0.39 }, { plant: 0.999 }])
    game.play(lists)
    write(referee, noStep, () =>
      referee.store.update('tables', tableId, { closedAt: new Date(2026, 8, 7 + 7 * week, 12).getTime() }),
    )
    return tableId
  })
  return { referee, ...game, tableIds, span: { groupId: game.view().groupId!, family: 'boggle' as const } }
}

test('a player’s progress counts struck words, and follows a correction and its undo', async () => {
  const { referee, idOf, type, tableIds } = term()
  const rounds = async (name: string) =>
    (await playerProgress(referee, idOf(name))).boggle?.rounds.map(({ valid, accuracy, firstFinds }) => [
      valid,
      accuracy,
      firstFinds.join(),
    ])
  const ana = [
    [2, 67, 'STAR,SEAT'],
    [4, 100, 'TRINKET,PLANET'],
    [2, 100, 'TOLD'],
  ]
  expect(await rounds('Ana')).toEqual(ana)
  expect(await rounds('Cy')).toEqual([
    [1, 50, 'STAR'],
    [1, 100, 'PLANT'],
  ])
  expect(await rounds('Di')).toBeUndefined()
  const { bests } = (await playerProgress(referee, idOf('Ana'))).boggle!
  expect(bests.map(({ said }) => english.say(said)).slice(0, 2)).toEqual([
    'Most valid words in a round: 4',
    'Longest word: TRINKET',
  ])

  type(tableIds[0], { Ana: 'told' })
  expect((await rounds('Ana'))!.map((round) => round[2])).toEqual(['STAR,SEAT,TOLD', 'TRINKET,PLANET', ''])
  retraceAt(referee, tableIds[0], 'undo')
  expect(await rounds('Ana')).toEqual(ana)
})

test('a class’s mistakes go by how many made them, without unchecked readings or absences', async () => {
  const { referee, idOf, span } = term()
  const { mistakes, pupils, weeks } = await classGlance(referee, span)
  expect(mistakes[0]).toMatchObject({ kind: 'spelling', times: 3, examples: [{ text: 'PLART', players: 2 }] })
  expect(mistakes.flatMap(({ examples }) => examples.map(({ text }) => text)).sort()).toEqual([
    'PLART',
    'ST',
    'SUN',
    'TOT',
  ])
  expect(pupils.slice(2)).toMatchObject([
    { name: 'Cy', rounds: 2, validPerRound: 1, accuracy: 67, unchecked: 1 },
    { name: 'Di', rounds: 0, validPerRound: null, accuracy: null },
  ])
  const both = [idOf('Ana'), idOf('Ben')]
  expect(weeks[1]).toMatchObject({
    presentIds: both,
    words: [
      { text: 'PLANET', finderIds: both },
      { text: 'TOLD', finderIds: [] },
    ],
  })
})

test('the report over some days has a page for each pupil who played, and CSV with no 0 for an absence', async () => {
  const { referee, span: whole } = term()
  const span = { ...whole, from: '2026-09-14', to: '2026-09-21' }
  const { pages } = await readPdf(await classReport(referee, span, { kind: 'report', paper: 'a4' }))
  expect(pages.map(({ text }) => text.split(' ')[0])).toEqual(['The', 'Ana', 'Ben', 'Cy'])
  expect(pages[1].text).toMatch(
    /6 valid words in 2 rounds .* 3 words found for the first time TRINKET, PLANET, TOLD/,
  )
  expect(pages[1].text).not.toMatch(/Ben|Cy|PLART/)

  const csv = async (kind) => readCsv(await classReport(referee, span, { kind, separator: 'semicolon' }))
  expect((await csv('rounds')).filter(({ player }) => player === 'Cy')).toMatchObject([
    { date: '2026-09-14', absent: 'true', valid: '', accuracy: '', points: '', week_words: '' },
    { date: '2026-09-21', absent: 'false', valid: '1', mistakes: '0', unchecked: '1', week_words: '2' },
  ])
  expect(await csv('players')).toMatchObject([
    { player: 'Ana', rounds: '2', valid: '6', new_words: '3', week_words: '4', week_words_found: '2' },
    { player: 'Ben', accuracy: '50' },
    { player: 'Cy', rounds: '1', absent: '1' },
    { player: 'Di', rounds: '0', absent: '2', valid: '' },
  ])
  await expect(
    classReport(referee, { ...whole, from: '2026-09-22' }, { kind: 'report', paper: 'a4' }),
  ).rejects.toThrow('No round')

  referee.words = wordsIn(pseudoLocale)
  const { text } = await readPdf(await classReport(referee, whole, { kind: 'report', paper: 'letter' }))
  expect(text).not.toMatch(/\b(?:the|of|is|with|words?|rounds?)\b|\{\{|\[object/i)
})

test('an offensive word counts, and is not spelt out for the class', async () => {
  const referee = openTestReferee()
  const { play, tournamentId } = tournamentOn(referee, { goal: { kind: 'rounds', rounds: 1 } })
  const tableId = play({ North: 'shit', East: 'fuck' })
  setBoard(referee, tableId, 'S H I T / E A N K / P L O E / M D U T')
  const { mistakes, pupils } = await classGlance(referee, { family: 'boggle' })
  expect([mistakes[0].times, mistakes[0].examples, pupils[1].validPerRound]).toEqual([1, [], 1])
  expect(english.say((await listHighlights(referee, tournamentId))[0].said)).toBe('The longest word: •••')
})

test('wrong sums are told apart as a teacher would', async () => {
  const referee = openTestReferee()
  const kinds = {
    '3+1x5+2=28': 'order',
    '6+8x2=28': 'order',
    '8x3+5=28': 'arithmetic',
    '8x3+5=29': 'off-target',
    '9x3+1=28': 'not-in-line',
    '31-5+2=28': 'wrong-dice',
    '7x4=28': 'dice-count',
  }
  const players = Object.keys(kinds).map((_, at) => `Pupil ${at}`)
  const { tableId, type } = tournamentOn(referee, {
    family: 'foggle',
    players,
    options: { order: 'precedence' },
  })
  chooseGame(referee, tableId, 'key-number')
  setGrid(referee, tableId, '8534/3125/6498/2607')
  setTargets(referee, tableId, { key: 28 })
  type(tableId, Object.fromEntries(Object.keys(kinds).map((text, at) => [players[at], text])))
  closeTable(referee, tableId)
  const { mistakes } = await classGlance(referee, { family: 'foggle' })
  expect(
    Object.fromEntries(mistakes.flatMap(({ kind, examples }) => examples.map(({ text }) => [text, kind]))),
  ).toEqual(kinds)
})

test('the end of a game, and not before, names what each player did best', async () => {
  const referee = openTestReferee()
  const { play, tournamentId } = tournamentOn(referee, {
    players: 'Mum, Dad, Kid, Baby, Away',
    goal: { kind: 'rounds', rounds: 2 },
  })
  const said = async () => (await listHighlights(referee, tournamentId)).map(({ said }) => english.say(said))
  const lists = {
    Mum: 'strikeout ten net tea',
    Dad: 'planet plant star seat ten net told',
    Kid: 'ten net tea sea zzz',
    Baby: 'ten zzz',
  }
  play(lists)
  expect(await said()).toEqual([])
  play(lists)
  expect(await said()).toEqual([
    'The longest word: STRIKEOUT',
    'The most valid words: 14',
    'The most words of 3 letters: 8',
    'Their longest word: TEN',
  ])
})

test('every player has a highlight, and no superlative is beaten by another player', () => {
  const work = fc.record({
    points: fc.integer({ min: -4, max: 9 }),
    finds: fc.array(
      fc
        .record({ size: fc.integer({ min: 3, max: 6 }), isOwn: fc.boolean() })
        .map((find) => ({ ...find, text: 'x'.repeat(find.size) })),
      { maxLength: 5 },
    ),
    mistakes: fc.array(fc.constant({}), { maxLength: 2 }),
  })
  const finds = (works) => works.flatMap((each) => each.finds)
  const measures = {
    longestWord: (works) => Math.max(0, ...finds(works).map(({ size }) => size)),
    mostWords: (works) => finds(works).length,
    mostOwn: (works) => finds(works).filter(({ isOwn }) => isOwn).length,
    mostAccurate: (works) =>
      finds(works).length / (finds(works).length + works.flatMap((each) => each.mistakes).length) || 0,
    bestRound: (works) => Math.max(...works.map(({ points }) => points)),
    mostImproved: (works) => works.at(-1).finds.length - works[0].finds.length,
    mostOfLength: (works, { size }) => finds(works).filter((find) => find.size === size).length,
  }
  fc.assert(
    fc.property(
      fc.array(fc.array(work, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 5 }),
      (players) => {
        const highlights = highlightsOf(new Map(players.entries()), gameOf('boggle'))
        expect(highlights.size).toBe(players.length)
        for (const [id, said] of highlights) {
          const { code, facts } = said.facts?.feat ?? said
          const measure = measures[code.split('.')[1]]
          for (const other of measure ? players.toSpliced(id, 1) : [])
            expect(Math.sign(measure(players[id], facts) - measure(other, facts))).toBeGreaterThanOrEqual(
              said.facts.feat ? 0 : 1,
            )
        }
      },
    ),
    { seed: 1, numRuns: 200 },
  )
})
