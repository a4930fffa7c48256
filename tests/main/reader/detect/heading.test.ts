import { expect, test } from 'vitest'
import { covered, read, sheetOf, textsOf, words } from './support.ts'

const readList = async (plan, names) => read((await sheetOf({ style: 'print', ...plan })).image, { names })

test.each(['Robert', 'Mary Ann'])('the name %s at the top is the heading and no entry', async (name) => {
  const { image, nameBox } = await sheetOf({ entries: words, name, style: 'print' })
  const { entries, heading } = await read(image, { names: ['Robert', 'Mary Ann', 'Chidi'] })
  expect(heading).toMatchObject({ name, sure: true })
  expect(covered([heading], [nameBox])).toEqual([[0]])
  expect(textsOf(entries)).toEqual(words)
})

test('a name that starts the list is the heading when it is no answer', async () => {
  const { entries, heading } = await readList({ entries: ['Robert', ...words.slice(0, 6)] }, ['Robert'])
  expect(heading).toMatchObject({ name: 'Robert', sure: true })
  expect(textsOf(entries)).toEqual(words.slice(0, 6))
})

test('a name that starts the list and is also an answer goes to review', async () => {
  const { entries, heading } = await readList({ entries: ['pane', ...words.slice(2, 8)] }, ['Pane'])
  expect(heading).toMatchObject({ name: 'Pane', sure: false })
  expect(entries[0]).toMatchObject({ text: 'pane', sure: false })
})

test('an answer that looks like a name stays an answer', async () => {
  const { entries, heading } = await readList({ entries: ['line', ...words.slice(3, 8)] }, ['Lina'])
  expect(heading).toBeUndefined()
  expect(entries[0]).toMatchObject({ text: 'line', sure: true })
})

test('a title that is no listed name goes to review, even if it would score', async () => {
  const { entries, heading } = await readList({ entries: words, name: 'Spine' }, ['Robert'])
  expect(heading).toBeUndefined()
  expect(entries).toContainEqual(expect.objectContaining({ text: 'spine', sure: false }))
})
