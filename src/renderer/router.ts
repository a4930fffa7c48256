import { createRouter, createWebHashHistory } from 'vue-router'

/** It is given its routes at the start, since the screens import it. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [],
})

// Enter is each screen's next step, so it must not land on the link that led there.
router.afterEach(() => {
  if (document.activeElement instanceof HTMLAnchorElement) document.activeElement.blur()
})

export const routeId = (name: 'tournamentId' | 'roundId' | 'tableId'): number | undefined =>
  Number(router.currentRoute.value.params[name]) || undefined
