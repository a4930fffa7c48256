import { expect, test } from 'vitest'
import { withStoredReasons } from '../../../../src/main/ledger/formats/format-1-reasons.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { explain, reasonSchema } from '../../../../src/shared/verdicts/reason.ts'

const names = ['a', 'Only', 'Bo and Jo', 'Di, Jr.', 'Ed', 'Flo']

test.each([
  ['Only a found it. Allowed by the game master', [], 'Only #0 found it. Allowed by the game master'],
  ['a already wrote it', [], '#0 already wrote it'],
  ['Only 3 letters: a needs at least 5', [], 'Only 3 letters: #0 needs at least 5'],
  ['Only 2 letters: a word needs at least 3', [], 'Only 2 letters: a word needs at least 3'],
  ['Also found by Only', [1], 'Also found by #1'],
  ['Also found by Only, Bo and Jo and Di, Jr.', [1, 2, 3], 'Also found by #1, #2 and #3'],
  [
    'Also found by Only, Bo and Jo, Di, Jr. and 2 others',
    [1, 2, 3, 4, 5],
    'Also found by #1, #2, #3 and 2 others',
  ],
  ['Ed and Flo found it too', [4, 5], '#4 and #5 found it too'],
  ['8×3+4 is 28, with dice from a diagonal', [4], '8×3+4 is 28, with dice from a diagonal'],
])('“%s” keeps its words, and its names follow a renaming', (sentence, sharedWith, renamed) => {
  const players = names.map((name, id) => ({
    id,
    name,
    entries: id ? [] : [{ reason: sentence, sharedWith }],
  }))
  const reason = reasonSchema.parse(withStoredReasons({ players }).players[0].entries[0].reason)
  expect(english.say(explain(reason, { player: (id) => names[id] }))).toBe(sentence)
  expect(english.say(explain(reason, { player: (id) => `#${id}` }))).toBe(renamed)
})
