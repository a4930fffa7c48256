// eslint-disable-next-line strikeout/no-sentences -- a selector
const controls = 'button, a, summary'

/**
 * The first click of a double click often changes what lies under the pointer: the next row, a dialog, the next step.
 * So the second counts only in the field or text that had the first, or on a button marked `data-repeats`.
 */
function ignoreSecondClicks(): void {
  let first: Element | undefined
  function sift(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return
    const control = event.target.closest(controls)
    const target = control ?? event.target
    if (event.detail === 1 && event.type === 'mousedown') first = target
    if (event.detail < 2 || (target === first && (!control || control.hasAttribute('data-repeats')))) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  for (const name of ['mousedown', 'click', 'dblclick'] as const)
    addEventListener(name, sift, { capture: true })
}

export function listenForClicks(): void {
  ignoreSecondClicks()
  // After a click, Enter is still the screen's next step rather than that button again.
  addEventListener(
    'click',
    ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest<HTMLElement>(controls)?.blur()
    },
    { capture: true },
  )
}
