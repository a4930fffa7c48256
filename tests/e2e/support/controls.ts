import type { Page } from '@playwright/test'

/** Runs in the page. Like things that are filled in together count as one: the dice, the players' keys, a page of cards. */
function namesOfControls() {
  const controls = [...document.querySelectorAll('button, a[href], input, select, textarea, summary')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map((control) => control.closest('.entry, .keys, .cards') ?? control)
  return [...new Set(controls)].map((each) => each.ariaLabel ?? each.textContent!.trim().slice(0, 30))
}

/** Every control that can be seen, the top bar's included. */
export const controlsOn = (page: Page) => page.evaluate(namesOfControls)
