import { expect, test } from 'vitest'
import { pageOf, read, textsOf, words } from '../detect/support.ts'

const showThrough = [{ code: 'reader.showThrough' }]

/** Pales all that is on the page so far. */
function fade(context) {
  context.fillStyle = '#faf7eebb'
  context.fillRect(0, 0, 1130, 1520)
}

function writeOnBack(pen, context) {
  context.save()
  context.setTransform(-1, 0, 0, 1, 1130, 0)
  words.forEach((word, row) => pen.write(word, 150, 200 + 80 * row))
  context.restore()
}

test('the back of a used sheet has no entries', async () => {
  const image = await pageOf((pen, context) => {
    writeOnBack(pen, context)
    fade(context)
  })
  expect(await read(image)).toMatchObject({ entries: [], warnings: showThrough })
})

test('what shows through is left out, but pencil that is as faint is read', async () => {
  const image = await pageOf((pen, context) => {
    writeOnBack(pen, context)
    pen.write('paint', 150, 500)
    fade(context)
    for (const [row, word] of ['spin', 'lend', 'rain'].entries()) pen.write(word, 150, 260 + 80 * row)
  })
  const { entries, quarterTurns, warnings } = await read(image)
  expect(textsOf(entries)).toEqual(['spin', 'lend', 'rain', 'paint'])
  expect({ quarterTurns, warnings }).toEqual({ quarterTurns: 0, warnings: showThrough })
})
