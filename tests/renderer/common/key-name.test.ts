import { expect, test } from 'vitest'
import { nameOfKey } from '../../../src/renderer/common/key-name.ts'

const name = (key: string, code: string, held = '', isMac = false) =>
  nameOfKey(
    {
      key,
      code,
      ctrlKey: held.includes('ctrl'),
      metaKey: held.includes('cmd'),
      altKey: held.includes('alt'),
      shiftKey: held.includes('shift'),
    },
    isMac,
  )

test('Alt with a letter is never that letter', () => {
  expect(name('h', 'KeyH', 'alt')).toBe('Alt+h')
  expect(name('f', 'KeyF', 'ctrl alt')).toBe('Alt+f')
  expect(name('ArrowLeft', 'ArrowLeft', 'alt', true)).toBe('Alt+ArrowLeft')
  expect(name('=', 'Equal', 'alt')).toBe('Alt+=')
})

test('AltGr and Option type their signs', () => {
  expect(name('#', 'Digit3', 'ctrl alt')).toBe('#')
  expect(name('[', 'Digit5', 'alt', true)).toBe('[')
})

test('shortcuts work on AZERTY and Cyrillic keyboards', () => {
  expect(name('&', 'Digit1', 'ctrl')).toBe('Mod+1')
  expect(name('5', 'Digit5', 'ctrl shift')).toBe('Mod+5')
  expect(name('z', 'KeyW', 'ctrl')).toBe('Mod+z')
  expect(name('Z', 'KeyZ', 'cmd shift', true)).toBe('Mod+Shift+z')
  expect(name('я', 'KeyZ', 'ctrl')).toBe('Mod+z')
})
