import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { input } from '../../../src/main/api/input.ts'
import { ruleOptionsSchema } from '../../../src/shared/rules.ts'
import { goalSchema } from '../../../src/shared/tournament/goal.ts'

const schema = z
  .strictObject({
    goal: goalSchema,
    options: ruleOptionsSchema,
    name: z.string().max(200),
  })
  .partial()
const app = new Hono()
  .post('/', input('json', schema), (c) => c.text('taken'))
  .onError((error, c) => c.text(error.message))

test.each([
  [{ goal: { kind: 'race', target: 0 } }, 'The points to win must be 1 at least.'],
  [{ goal: { kind: 'rounds', rounds: 2.5 } }, 'The number of rounds must be a whole number.'],
  [{ goal: { kind: 'race', target: '' } }, 'The points to win must be a number.'],
  [{ goal: { kind: 'other' } }, '“kind” is not in a form that Strikeout knows.'],
  [{ options: { seconds: 1e6 } }, 'The seconds for a round must be 86,400 at most.'],
  [{ name: 'n'.repeat(201) }, 'The name must be 200 characters long at most.'],
  [{ unknown: 1 }, 'What was sent cannot hold “unknown”.'],
  [{ name: 'North' }, 'taken'],
])('%j is answered in plain words', async (json, message) => {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) }
  expect(await (await app.request('/', init)).text()).toBe(message)
})
