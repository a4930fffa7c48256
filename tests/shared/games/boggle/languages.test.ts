import { expect, test } from 'vitest'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { boardWarning } from '../../../../src/shared/games/boggle/editions.ts'
import { solveBoard } from '../../../../src/shared/games/boggle/solve.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'

const open = (language) => openDictionary(builtInFile(language))

/** Each entry as it is shown, with its verdict and points. */
function judge(language, board, ...lists) {
  const players = lists.map((list, id) => {
    return { id, name: `P${id}`, entries: list.split(' ').map((text, at) => ({ id: 100 * id + at, text })) }
  })
  const round = { setup: parseBoard(board, undefined, language), rules: resolveRules('boggle'), players }
  return judgeRound(round, open(language)).players.map(({ entries }) =>
    entries.map(({ text, proper, verdict, points }) => `${proper ?? text} ${verdict} ${points}`).join(', '),
  )
}

test('German counts an umlaut as two letters, however it is written', () => {
  expect(judge('de', 'BAER/SCHX/XNOX/XEXX', 'SCHÖN BAER Bär', 'SCHON bär')).toEqual([
    'SCHÖN scored 3, bär shared 0, Bär repeat 0',
    'SCHON scored 2, bär shared 0',
  ])
})

test('a French Q is plain, and words that differ by accents are one', () => {
  expect(judge('fr', 'CINQ/XXOC/XETX/XXEX', 'cinq coq ETE côte côté')).toEqual([
    'cinq scored 1, coq scored 1, été scored 1, côte scored 1, côté repeat 0',
  ])
})

test('the Spanish Ñ is a letter of its own', () => {
  expect(judge('es', 'AÑOX/NOXX/XXXX/XXXX', 'AÑO', 'ANO')).toEqual(['AÑO scored 1', 'ANO scored 1'])
  expect(judge('es', 'ANOX/XXXX/XXXX/XXXX', 'AÑO')).toEqual(['AÑO not-on-board 0'])
})

test.each([
  ['de', 'Q A B C/DEFG/HIJK/LMNO', 'qu a'],
  ['fr', 'Q A B C/DEFG/HIJK/LMNO', 'q a'],
  ['fr', 'Qu A B C/DEFG/HIJK/LMNO', 'qu a'],
  ['fr', 'QUAB/DEFG/HIJK/LMNO', 'q u'],
  ['es', 'QUABC/DEFG/HIJK/LMNO', 'qu a'],
  ['es', 'N\u0303ÁBC/DEFG/HIJK/LMNO', 'ñ a'],
  ['en', 'ÑÁBC/DEFG/HIJK/LMNO', 'n a'],
])('in %s the board %s starts with %s', (language, text, faces) => {
  expect(parseBoard(text, undefined, language).board.slice(0, 2).join(' ')).toBe(faces)
})

test('a letter that takes two dice is refused on a board', () => {
  expect(() => parseBoard('BÄR/DEFG/HIJK/LMNO', undefined, 'de')).toThrow('words take it as AE')
})

test('only a language with known dice warns of a board', () => {
  const warned = (language) => boardWarning(parseBoard('X'.repeat(16), undefined, language)) !== undefined
  expect(['en', 'de', 'fr', 'es'].filter(warned)).toEqual(['en', 'fr'])
})

test('the solver gives the proper form beside the dice', () => {
  const words = solveBoard(parseBoard('BAER/XXXX/XXXX/XXXX').board, open('de'), { minLength: 4 })
  expect(words).toContainEqual({ word: 'baer', proper: 'bär', points: 1, path: [0, 1, 2, 3] })
})
