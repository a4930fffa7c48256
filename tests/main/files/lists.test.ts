import { describe, expect, test } from 'vitest'
import { parseList } from '../../../src/main/files/lists.ts'

describe('a Boggle list', () => {
  test.each([
    'spare\nquit\ncafé',
    'spare quit\tcafé\r\n\r\n',
    'spare, quit; café.',
    '1. spare\n2) quit\n(3) café',
    '1.spare 2.quit 3.café',
    '1\tspare\n2\tquit\n3\tcafé',
    'a) spare\nb) quit\nc) café',
    '• spare\n- quit\n*café',
    '- [x] spare\n- [ ] quit ✓\n– café!',
    `"spare","quit",'café'`,
    '“spare” ‘quit’ «café»',
    'My words:\nspare\nquit\ncafé',
    '\n\nNORTH,,\n,,\nspare,quit,café',
  ])('%j', (text) => expect(parseList(text, 'boggle', 'North')).toEqual(['spare', 'quit', 'café']))

  test('keeps what the judge must see', () => {
    expect(parseList("don't re-do sp4re a north north", 'boggle', 'North')).toHaveLength(6)
    expect(parseList('spare\nnorth', 'boggle', 'North')).toEqual(['spare', 'north'])
  })
})

describe('a Foggle list', () => {
  const sums = ['(3+1)x(5+2)=28', '3+1=4, 5+2=7; 4×7=28', '8:4+1']
  test.each([
    sums.join('\r\n'),
    `North\n${sums.map((sum, at) => `${at + 1}. ${sum}`).join('\n\n')}`,
    `Round 2:\n${sums.map((sum, at) => `${at + 9}) ${sum}`).join('\n')}\n12.`,
    sums.map((sum) => `- ${sum}`).join('\n'),
    sums.map((sum) => `- [x] ${sum}`).join('\n'),
    sums.map((sum, at) => `${at + 1}\t${sum}`).join('\n'),
    sums.map((sum, at) => `${'abc'[at]}) ${sum}`).join('\n'),
    sums.map((sum) => `"${sum}",,`).join('\n'),
  ])('%j', (text) => expect(parseList(text, 'foggle', 'North')).toEqual(sums))

  test('takes no part of a calculation for numbering', () => {
    expect(parseList('3.5+1\n4)x2\n-3+5+1', 'foggle', 'North')).toEqual(['3.5+1', '4)x2', '-3+5+1'])
  })
})

test('a list is held to the limits', () => {
  expect(() => parseList('1.'.repeat(2e6), 'boggle', 'North')).toThrow('limit of 500 characters')
  expect(parseList('spa '.repeat(2000), 'boggle', 'North')).toHaveLength(2000)
  expect(() => parseList('spa '.repeat(2001), 'boggle', 'North')).toThrow('at most 2,000 entries')
  expect(parseList('1'.repeat(500), 'foggle', 'North')).toHaveLength(1)
  expect(() => parseList('1'.repeat(501), 'foggle', 'North')).toThrow('limit of 500 characters')
})
