import { computed, reactive } from 'vue'
import { message } from '../../shared/messages/message.ts'
import { commandsDone } from '../common/command.ts'
import { shared } from '../common/shared.ts'
import { firstHoldUp } from '../room/room-step.ts'
import { router } from '../router.ts'
import {
  dueStep,
  missingAt,
  nextMove,
  unfinishedIn,
  wayOn,
  type Move,
  type Situation,
  type Way,
} from './next-move.ts'
import type { Step } from './paths.ts'
import { usePlace } from './place.ts'
import { useRound } from './round.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'

/** What the table in the address still needs, so that every screen's blue button agrees on it. */
export const useNextStep = shared(() => {
  const { playerOf } = useTournament()
  const { hasTables, pathTo, goTo } = usePlace()
  const { room, sharesBoard, timeLeft } = useRound()
  const { table } = useTable()
  /** The tables at which the game master has chosen not to wait for more sheets. */
  const goneOn = reactive(new Set<number | undefined>())

  const onward = computed((): Way | undefined => {
    if (!hasTables.value) return undefined
    const tables = room.value?.tables ?? []
    const here = tables.findIndex(({ id }) => id === table.value?.id)
    const holdUp = firstHoldUp(
      [...tables.slice(here + 1), ...tables.slice(0, Math.max(0, here))],
      sharesBoard.value,
    )
    // Dice that they all share are this table's too.
    return holdUp && !(sharesBoard.value && holdUp.step === 'board')
      ? holdUp
      : { step: 'room', label: message('play.backToRoom') }
  })
  const situation = computed(
    (): Situation | undefined =>
      table.value && { table: table.value, goesOnWithout: goneOn.has(table.value.id), onward: onward.value },
  )

  const follow = ({ step, tableId }: Way): Promise<unknown> => router.push(pathTo(step, tableId))

  async function goOn(): Promise<void> {
    await commandsDone()
    if (situation.value) await follow(wayOn(situation.value))
  }

  return {
    situation,
    /** The step that a round at one table has got to. */
    due: computed(() =>
      situation.value && !hasTables.value ? dueStep(situation.value, timeLeft.value === 0) : undefined,
    ),
    missing: computed(() => (table.value ? missingAt(table.value).map(playerOf) : [])),
    unfinished: computed(() => situation.value && unfinishedIn(situation.value)),
    moveOn: (step: Step): Move | undefined => situation.value && nextMove(step, situation.value),
    follow,
    goOn,
    /** Leaves the table for what comes after it. */
    leaveTable: (): Promise<unknown> => (onward.value ? follow(onward.value) : goTo('race')),
    goOnWithout(): Promise<void> {
      goneOn.add(table.value?.id)
      return goOn()
    },
  }
})
