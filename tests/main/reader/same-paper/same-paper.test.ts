import { describe, expect, test } from 'vitest'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { sumsTask, wordsRequest, wordsTask } from '../requests.ts'
import { takePaper } from '../../../support/paper.ts'

const first = ['star', 'plane', 'rink', 'told', 'seat', 'lean']
const second = ['note', 'star', 'plate', 'tank']

async function read(image, earlier = [], task = wordsTask) {
  const earlierPages = earlier.map(({ ink }, id) => ({ id, ink }))
  const reading = await readPhoto({ ...wordsRequest(image), task, earlierPages }, () => {})
  const texts = (keep) => reading.entries.filter(keep).map(({ text }) => text)
  return {
    ...reading,
    fresh: texts(({ crossedOut, suspect }) => !crossedOut && !suspect),
    asked: texts(({ crossedOut, suspect, sure }) => suspect || (crossedOut && !sure)),
    old: texts(({ earlier, sure }) => earlier && sure),
  }
}

function afterFirstRound(style = 'capitals') {
  const paper = takePaper({ name: 'North', style })
  return { ...paper, boxes: paper.write(first) }
}

const before = await read(afterFirstRound().photo())
const again = { tilt: -4, seed: 2, size: 1400 }

describe('only the new ink is read', () => {
  test('in the next column, where a word that is written again is new', async () => {
    const paper = afterFirstRound()
    paper.write(second, { x: 450 })
    const reading = await read(paper.photo({ ...again, tilt: 95 }), [before])
    expect(reading).toMatchObject({ fresh: second, asked: [], samePage: { id: 0, sure: true } })
    expect(reading.old.toSorted()).toEqual(first.toSorted())

    paper.write(['pets', 'note'], { x: 800 })
    const third = await read(paper.photo({ tilt: 7, seed: 3 }), [before, reading])
    expect(third).toMatchObject({ fresh: ['pets', 'note'], asked: [], samePage: { id: 1, sure: true } })
    expect(third.old.toSorted()).toEqual([...first, ...second].toSorted())
  })

  test.each(['capitals', 'joined'])('below the last round, in %s writing', async (style) => {
    const paper = afterFirstRound(style)
    const earlier = style === 'capitals' ? before : await read(paper.photo())
    paper.write(second, { line: first.length })
    expect(await read(paper.photo(again), [earlier])).toMatchObject({ fresh: second, asked: [] })
  })

  test.each([
    ['some', 3],
    ['all', 6],
  ])('after %s of the old words were crossed out', async (_, count) => {
    const paper = afterFirstRound()
    paper.boxes.slice(0, count).forEach(paper.pen.crossOut)
    paper.write(second, { x: 450 })
    const reading = await read(paper.photo(again), [before])
    expect(reading).toMatchObject({ fresh: second, asked: [], samePage: { sure: true } })
    expect(reading.old).toHaveLength(first.length)
  })

  test('after the old list was ticked and added up', async () => {
    const paper = afterFirstRound()
    for (const [x, y, width] of paper.boxes.slice(0, 3))
      paper.stroke([x + width + 15, y + 12], [x + width + 25, y + 28], [x + width + 50, y - 6])
    paper.write(['1', '2', '11'], { x: 310, line: 3 })
    paper.write(['total 14'], { line: 6 })
    paper.write(second, { x: 550 })
    expect(await read(paper.photo(again), [before])).toMatchObject({ fresh: second, asked: [] })
  })

  test('in Foggle', async () => {
    const paper = takePaper({ name: 'North', style: 'sums' })
    paper.write(['5x4+8=28', '(3+1)x(5+2)=28', '4x7=28'])
    const earlier = await read(paper.photo(), [], sumsTask)
    paper.write(['24'], { line: 3 })
    paper.write(['6x4+4=28', '5x4+8=28'], { x: 650 })
    const { entries } = await read(paper.photo(again), [earlier], sumsTask)
    const judged = entries.filter(({ crossedOut }) => !crossedOut)
    expect(judged.map(({ text }) => text)).toEqual(['6×4+4=28', '5×4+8=28'])
  })
})

test('the back of the page is new, though it begins with the same words, and the front is known afterwards', async () => {
  const back = takePaper({ name: 'North', seed: 5 })
  const words = ['star', 'plane', 'tank', 'note', 'pets', 'loud']
  back.write(words)
  const onBack = await read(back.photo(again), [before])
  expect(onBack.old).toEqual([])
  expect([...onBack.fresh, ...onBack.asked].toSorted()).toEqual(words.toSorted())

  const front = afterFirstRound()
  front.write(second, { x: 450 })
  expect(await read(front.photo(again), [before, onBack])).toMatchObject({
    fresh: second,
    samePage: { id: 0 },
  })
})

describe('a person is asked about', () => {
  test('a word that was rubbed out and written over', async () => {
    const paper = afterFirstRound()
    paper.rubOut(paper.boxes[5])
    paper.write(['loan'], { x: 129, line: 5 })
    expect(await read(paper.photo(again), [before])).toMatchObject({ fresh: [], asked: ['loan'] })
  })

  test('a word amid the old ones that the earlier photo did not show', async () => {
    const hidden = afterFirstRound()
    hidden.rubOut(hidden.boxes[2])
    const earlier = await read(hidden.photo())
    expect(await read(afterFirstRound().photo(again), [earlier])).toMatchObject({
      fresh: [],
      asked: ['rink'],
    })
  })

  test('new ink at the head of a column that is a little like a name', async () => {
    const paper = afterFirstRound()
    paper.write(['wkst'], { x: 450 })
    paper.write(second, { x: 450, line: 3 })
    expect(await read(paper.photo(again), [before])).toMatchObject({
      fresh: second,
      asked: [expect.any(String)],
    })
  })

  test('the old words of a page that has too few to be known by', async () => {
    const paper = takePaper({ name: 'North' })
    paper.write(['plane'])
    const earlier = await read(paper.photo())
    paper.write(second, { line: 1 })
    const reading = await read(paper.photo(again), [earlier])
    expect(reading).toMatchObject({ fresh: second, asked: ['plane'], samePage: { sure: false } })
  })
})

test('damaged ink from an imported tournament is passed over', async () => {
  const reading = await read(afterFirstRound().photo(again), [{ ink: before.ink.slice(0, 200) }, before])
  expect(reading).toMatchObject({ fresh: [], samePage: { id: 1, sure: true } })
})
