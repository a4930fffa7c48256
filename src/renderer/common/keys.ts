import { inject, onScopeDispose, provide, shallowRef } from 'vue'
import type { InjectionKey, Ref } from 'vue'
import type { PlainCode } from '../../shared/messages/message.ts'
import { nameOfKey } from './key-name.ts'
import { t } from './words.ts'

/** Says what a key does here, if anything. `nameOfKey` gives the keys their names. */
export type Binding = (key: string, event: KeyboardEvent) => (() => unknown) | undefined

interface Layer {
  element: Readonly<Ref<HTMLElement | null>>
}

interface Listener {
  binding: Binding
  layer: Layer | undefined
  everywhere: boolean
}

/** The open dialogs. Only the top one hears keys. */
export const layers = shallowRef<Layer[]>([])
const layerKey: InjectionKey<Layer> = Symbol('layer')
const listeners = new Set<Listener>()

const isMac = navigator.userAgent.includes('Mac')
export const keyOf = (event: KeyboardEvent): string => nameOfKey(event, isMac)
export const modLabel = isMac ? '⌘' : `${t('window.keyControl')}+`

const keyNames: Record<string, PlainCode> = {
  Escape: 'window.keyEscape',
  Delete: 'window.keyDelete',
  Enter: 'window.keyEnter',
  Space: 'window.keySpace',
  Backspace: 'window.keyBackspace',
  Tab: 'window.keyTab',
}

/** What is printed on a key. */
export function keyLabel(key: string): string {
  const name = keyNames[key]
  return name ? t(name) : key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()).replace('Mod+', modLabel)
}

function listen(listener: Listener): void {
  listeners.add(listener)
  onScopeDispose(() => listeners.delete(listener))
}

export function provideLayer(element: Layer['element'], binding: Binding): void {
  const layer = { element }
  listen({ binding, layer, everywhere: false })
  provide(layerKey, layer)
  layers.value = [...layers.value, layer]
  onScopeDispose(() => (layers.value = layers.value.filter((other) => other !== layer)))
}

/** A component that renders a dialog is outside it, and gives the dialog its keys as the `keys` prop instead. */
export function useKeys(binding: Binding, { everywhere = false } = {}): void {
  listen({ binding, everywhere, layer: inject(layerKey, undefined) })
}

/** A field keeps what is typed into it, and a focused control keeps the keys that work it. */
function belongsToFocus(key: string, target: Element): boolean {
  if (key === 'Escape' || target.hasAttribute('data-passes-keys')) return false
  if (target.matches('input[type=radio], input[type=checkbox]'))
    return key === 'Space' || key.startsWith('Arrow')
  if (target.matches('select')) return !key.startsWith('Mod+') && key !== 'Enter'
  if (target.matches('input, textarea')) {
    const isEmpty = (target as HTMLInputElement).value === ''
    return !key.startsWith('Mod+') || (!isEmpty && /^Mod\+(Shift\+)?[zy]$/.test(key))
  }
  return target.matches('button, a, summary') && (key === 'Enter' || key === 'Space')
}

function dispatch(event: KeyboardEvent): void {
  const key = keyOf(event)
  if (event.defaultPrevented || event.isComposing) return
  if (event.target instanceof Element && belongsToFocus(key, event.target)) return
  // Typing into a field does not count, and nor does a modifier on its way to the system.
  if (!/Shift$|Control|Alt|Meta/.test(key)) document.documentElement.dataset.keyboard = ''
  const top = layers.value.at(-1)
  for (const { binding, layer, everywhere } of [...listeners].reverse()) {
    const action = everywhere || layer === top ? binding(key, event) : undefined
    if (!action) continue
    event.preventDefault()
    // A step's key takes the screen away, and a field that saves when it is left must do so first.
    if (/^Mod\+\d/.test(key) && event.target instanceof HTMLElement) event.target.blur()
    // A key held down must not accept page after page unseen.
    if (!event.repeat || key.startsWith('Arrow')) action()
    return
  }
}

export function listenForKeys(): void {
  addEventListener('keydown', dispatch)
}
