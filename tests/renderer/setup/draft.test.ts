import fc from 'fast-check'
import { expect, test } from 'vitest'
import { nextTick, ref } from 'vue'
import { useDraft } from '../../../src/renderer/setup/draft.ts'

const settle = async () => {
  for (let turn = 0; turn < 5; turn++) await nextTick()
}

/** A field whose saves are answered in order, and only when the test says so. The ledger refuses 9. */
function slowField() {
  const stored = ref('1')
  const waiting: (() => void)[] = []
  const sent: string[] = []
  const draft = useDraft({
    stored: () => stored.value,
    accepts: (text) => text !== 'x',
    async save(text) {
      sent.push(text)
      await new Promise<void>((resolve) => waiting.push(resolve))
      if (text !== '9') stored.value = text
    },
  })
  async function answer() {
    waiting.shift()?.()
    await settle()
  }
  return { ...draft, stored, waiting, sent, answer }
}

test('the last text that was committed is stored, however typing and answers interleave', async () => {
  const acts = fc.array(fc.constantFrom('1', '2', '3', 'x', 'leave', 'answer'), { maxLength: 20 })
  const walk = fc.asyncProperty(acts, async (acts) => {
    const field = slowField()
    let [shown, committed] = ['1', '1']
    for (const act of acts) {
      if (act === 'answer') await field.answer()
      else if (act === 'leave') {
        field.commit()
        if (shown !== 'x') committed = shown
      } else field.type((shown = act))
      if (shown !== 'x') expect(field.text.value).toBe(shown)
    }
    while (field.waiting.length > 0) await field.answer()
    expect(field.stored.value).toBe(committed)
  })
  await fc.assert(walk, { seed: 19, numRuns: 500 })
})

test('Enter, the loss of focus and the field’s going send a text once', () => {
  const field = slowField()
  field.type('2')
  for (let way = 0; way < 3; way++) field.commit()
  expect(field.sent).toEqual(['2'])
})

test('a text that cannot be saved stays to be mended, and one that the ledger refuses gives way', async () => {
  const field = slowField()
  field.type('x')
  field.commit()
  expect([field.text.value, field.isRefused.value, field.sent]).toEqual(['x', true, []])
  field.type('9')
  field.commit()
  await field.answer()
  expect([field.text.value, field.isRefused.value]).toEqual(['1', false])
})
