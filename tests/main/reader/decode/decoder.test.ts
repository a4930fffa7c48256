import { describe, expect, test } from 'vitest'
import { makeDecoder, readingOf } from '../../../../src/main/reader/decode/decoder.ts'
import { matchName } from '../../../../src/main/reader/decode/names.ts'
import { framesOf, sumTask, wordTask } from './frames.ts'

describe('words', () => {
  const read = (...parts) => makeDecoder(wordTask()).choose(framesOf(...parts))

  test('the board settles a doubtful letter', () => {
    expect(read('li', { u: 0.55, n: 0.45 }, 'es')).toMatchObject({ text: 'lines', sure: true })
  })

  test('a doubt between two words of the board goes to a person', () => {
    const { text, alternatives, sure } = read('s', { o: 0.6, i: 0.4 }, 'n')
    expect([text, alternatives[0], sure]).toEqual(['son', 'sin', false])
  })

  test('a clear word that is not on the board is read as written', () => {
    expect(read('mines')).toMatchObject({ text: 'mines', sure: true })
  })

  test.each(['linnes', 'nisp', "ten's", 'ten-s'])('%s is neither mended nor sure', (text) => {
    expect(read(text)).toMatchObject({ text, sure: false })
  })

  test('the board cannot outvote clear ink', () => {
    expect(read('li', { v: 0.003, n: 0.007, x: 0.99 }, 'es')).toMatchObject({ text: 'lixes', sure: false })
  })

  test('a word that a ruling allows can be sure', () => {
    const decoder = makeDecoder(wordTask(undefined, ['nisp']))
    expect(decoder.choose(framesOf('nisp'))).toMatchObject({ text: 'nisp', sure: true })
  })

  test.each(['12. line', '3)line', '(4) line', '7 line', '- line', '·line', 'line ✓', 'line,'])(
    '"%s" is the word alone',
    (text) => expect(read(text)).toMatchObject({ text: 'line', sure: true, kind: 'entry' }),
  )

  test('letters that look like digits are still letters', () => {
    expect(read('50n').text).toBe('son')
  })

  test.each(['12.', '3)', '·', '✓'])('"%s" is only a mark', (text) => expect(read(text).kind).toBe('mark'))

  test('ink that may be crossed out is never sure', () => {
    expect(read('#')).toMatchObject({ crossedOut: true, sure: false })
    const doubtful = read({ '#': 0.3, _: 0.7 }, 'line')
    expect([doubtful.text, doubtful.sure, doubtful.crossedOut]).toEqual(['line', false, undefined])
  })

  test('two words score better apart, and one word better whole', () => {
    expect(read('line').score + read('ten').score).toBeGreaterThan(read('line ten').score)
    expect(read('lines').score).toBeGreaterThan(read('li').score + read('nes').score)
  })

  test('the second model settles a doubt, and may propose a word of its own', () => {
    const choose = (own, second) => makeDecoder(wordTask()).choose(own, { second: framesOf(second) })
    expect(choose(framesOf('s', { o: 0.7, i: 0.3 }, 'n'), 'sin')).toMatchObject({ text: 'sin', sure: true })
    const { candidates, sure } = choose(framesOf('ten'), 'horse')
    expect([candidates.some(({ text }) => text === 'horse'), sure]).toEqual([true, false])
  })

  test('ink that matches nothing does not lead with a legal word', () => {
    const vague = (letter) => ({ [letter]: 0.01, '?': 0.99 })
    const choice = read(vague('t'), vague('e'), vague('n'))
    expect(choice.text).toBe('ten')
    expect(readingOf(choice)).toMatchObject({
      text: '',
      sure: false,
      alternatives: expect.arrayContaining(['ten']),
    })
  })

  test('views that disagree are not sure', () => {
    expect(makeDecoder(wordTask()).choose(framesOf('son'), { own: [framesOf('sin')] }).sure).toBe(false)
  })
})

describe('sums', () => {
  const read = (...parts) => makeDecoder(sumTask()).choose(framesOf(...parts))

  test.each([
    ['(3+1)x(5+2)=28', '(3+1)×(5+2)=28'],
    ['[5+2]·[3+1]', '(5+2)×(3+1)'],
    ['28 = (1+3)(2+5)', '28=(1+3)(2+5)'],
    ['3+1=4; 5+2=7, 4*7=28', '3+1=4,5+2=7,4×7=28'],
    ['2. 5x4+8=28 ✓', '5×4+8=28'],
    ['11) 5x4+8=28', '5×4+8=28'],
    ['(4) 5x4+8=28', '5×4+8=28'],
  ])('%s is sure', (written, text) => expect(read(written)).toMatchObject({ text, sure: true }))

  test('the signs for division do not compete', () => {
    expect(read('8', { '/': 0.3, ':': 0.2, '÷': 0.1, '+': 0.4 }, '4=2').text).toBe('8÷4=2')
  })

  test('a false sum stays first, however close the true one', () => {
    const { text, alternatives, sure } = read('5x4+', { 3: 0.52, 8: 0.48 }, '=28')
    expect([text, alternatives[0], sure]).toEqual(['5×4+3=28', '5×4+8=28', false])
  })

  test('the dice settle a doubtful digit, which is then not sure, and never a clear one', () => {
    expect(read('5x4+', { 0: 0.6, 8: 0.4 }, '=28')).toMatchObject({ text: '5×4+8=28', sure: false })
    expect(read('5x4+', { 0: 0.98, 8: 0.02 }, '=28').text).toBe('5×4+0=28')
  })

  test('the order and confidence of readings owe nothing to the target', () => {
    const frames = framesOf('5x4+', { 3: 0.3, 8: 0.7 }, '=2', { 3: 0.6, 8: 0.4 })
    const [a, b] = [23, 28].map((key) => ({ ...makeDecoder(sumTask(key)).choose(frames), sure: undefined }))
    expect(a).toEqual(b)
  })

  test('a doubt between two legal solutions goes to a person', () => {
    const decoder = makeDecoder(sumTask(7))
    expect(decoder.choose(framesOf('(5+2)x1=7')).sure).toBe(true)
    expect(decoder.choose(framesOf('(5+2)', { x: 0.75, '/': 0.25 }, '1=7')).sure).toBe(false)
  })

  test.each([
    [['91+78', { '-': 0.95, '=': 0.05 }, '63+41'], '91+78-63+41'],
    [['1', { 7: 0.95, '=': 0.05 }, '5'], '175'],
    [['5+1', { 1: 0.95, _: 0.05 }, '=16'], '5+11=16'],
  ])('the usual form does not overrule clear ink: %j', (parts, text) => {
    expect(read(...parts)).toMatchObject({ text, sure: false })
  })

  test('but it settles unclear ink', () => {
    expect(read('5x4+8', { '-': 0.6, '=': 0.4 }, '28').text).toBe('5×4+8=28')
  })

  test('a bracket that was never closed is not added', () => {
    expect(read('(5x4+8=28')).toMatchObject({ text: '(5×4+8=28', sure: false })
  })
})

describe('names', () => {
  const names = ['Zoë', 'Ann Lee', 'Ann Roy', 'Team 2', 'Team 3', '李']

  test.each([
    ['zoe', 'Zoë'],
    ['name: zoe', 'Zoë'],
    ['ann roy', 'Ann Roy'],
    ['team 3', 'Team 3'],
  ])('"%s" is %s', (text, name) => expect(matchName(framesOf(text), names)).toEqual({ name, sure: true }))

  test('a first name that two players share is not sure', () => {
    expect(matchName(framesOf('ann'), names).sure).toBe(false)
  })

  test('a word is nobody', () => expect(matchName(framesOf('stone'), names)).toBeUndefined())
})
