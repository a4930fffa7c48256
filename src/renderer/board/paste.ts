import { layers } from '../common/keys.ts'
import { useWindowEvent } from '../common/window-event.ts'

/** A paste anywhere on the screen is a board, unless a dialog or another field takes it. */
export function useBoardPaste(setBoard: (text: string) => unknown): void {
  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain')
    const isInField = event.target instanceof Element && event.target.matches('input:not([data-passes-keys])')
    if (!text || isInField || layers.value.length > 0) return
    event.preventDefault()
    setBoard(text)
  })
}
