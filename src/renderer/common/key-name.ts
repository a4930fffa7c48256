export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** A shortcut goes by the key's place where its sign is of no use: AZERTY's top row, or an alphabet other than Latin. */
function shortcutOf(key: string, { code, shiftKey }: KeyPress): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1]
  if (digit) return `Mod+${digit}`
  const letter = /^[^\0-\x7f]$/.test(key) ? /^Key(\w)$/.exec(code)?.[1]?.toLowerCase() : undefined
  return `Mod+${shiftKey ? 'Shift+' : ''}${letter ?? key}`
}

/** Letters come in lower case, `Mod+` is Ctrl or Cmd, and `Alt+` is left to the system's menus. */
export function nameOfKey(press: KeyPress, isMac: boolean): string {
  const key = press.key === ' ' ? 'Space' : press.key.length === 1 ? press.key.toLowerCase() : press.key
  if (!press.altKey) return press.metaKey || press.ctrlKey ? shortcutOf(key, press) : key
  // Signs are typed with Option on a Mac, and elsewhere with AltGr, which reports as Ctrl and Alt.
  const typesSign = (isMac || press.ctrlKey) && !press.metaKey && /^[^a-z\d]$/.test(key)
  return typesSign ? key : `Alt+${key}`
}
