import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import type { TableView } from '../../main/referee/table/table-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { counted } from '../../shared/wording.ts'
import { commandsDone } from '../common/command.ts'
import { say } from '../common/words.ts'
import { firstHoldUp } from '../room/room-step.ts'
import { router } from '../router.ts'
import { usePlay } from './play.ts'
import type { Step } from './play.ts'

/** What would leave a table's scores provisional, and where it is put right. */
export function unsettledAt({
  problem,
  tray,
  questions,
  sheets,
  round,
}: TableView): { step: Step; label: string } | undefined {
  if (problem) return { step: 'board', label: 'Go to the board' }
  if (tray?.doubts.length) return { step: 'board', label: 'Check the dice' }
  // Its answer may do away with questions.
  if (sheets.some(({ query }) => query)) return { step: 'sheets', label: 'See to the sheets' }
  if (questions.length > 0)
    return { step: 'review', label: `Review ${counted(questions.length, gameOf(round).terms.entry)}` }
  if (sheets.some(({ status, playerId }) => status !== 'waiting' && (status !== 'read' || playerId === null)))
    return { step: 'sheets', label: 'See to the sheets' }
  return sheets.some(({ status }) => status === 'waiting') ? { step: 'review', label: 'Review' } : undefined
}

/** What the table still needs, so that every screen's blue button agrees on it. */
export const useNextStep = defineStore('next step', () => {
  const play = usePlay()
  /** The tables at which the game master has chosen not to wait for more sheets. */
  const goneOn = reactive(new Set<number | undefined>())

  const missing = computed(() =>
    play.seated.filter(({ id }) => !play.sheets.some(({ playerId }) => playerId === id)),
  )
  const awaitsSheets = computed(
    () => missing.value.length > 0 && play.table?.reveal === 'waiting' && !goneOn.has(play.table.id),
  )
  const isReading = computed(
    () => !play.table?.problem && play.sheets.some(({ status }) => status === 'waiting'),
  )

  const unsettled = computed(() => play.table && unsettledAt(play.table))
  const unfinished = computed(
    () =>
      unsettled.value ??
      (awaitsSheets.value ? ({ step: 'sheets', label: 'Hand in sheets' } as const) : undefined),
  )
  /** In a round of several tables: another that needs the game master, or else the room. */
  const onward = computed(() => {
    if (!play.hasTables) return undefined
    const tables = play.room?.tables ?? []
    const here = tables.findIndex(({ id }) => id === play.table?.id)
    const holdUp = firstHoldUp(
      [...tables.slice(here + 1), ...tables.slice(0, Math.max(0, here))],
      play.sharesBoard,
    )
    // Dice that they all share are this table's too.
    return holdUp && !(play.sharesBoard && holdUp.step === 'board')
      ? holdUp
      : ({ step: 'room', label: 'Back to the room', tableId: undefined } as const)
  })
  // The room closes only tables that have every sheet, so one that goes on without some is closed at its lists.
  const next = computed(
    () =>
      unfinished.value ??
      (missing.value.length === 0 && play.table?.closedAt === null ? onward.value : undefined) ??
      ({ step: 'strikeout', label: say(play.game.terms.reckon) } as const),
  )

  async function go(): Promise<void> {
    await commandsDone()
    await (next.value === onward.value ? goOnward() : play.go(next.value.step))
  }

  /** Leaves the table for what comes after it. */
  const goOnward = (): Promise<unknown> =>
    onward.value ? router.push(play.pathTo(onward.value.step, onward.value.tableId)) : play.go('race')

  return {
    missing,
    awaitsSheets,
    isReading,
    unfinished,
    label: computed(() => next.value.label),
    go,
    onward,
    goOnward,
    goOnWithout(): Promise<void> {
      goneOn.add(play.table?.id)
      return go()
    },
  }
})
