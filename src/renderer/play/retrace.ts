import type { Retracing } from '../../main/referee/history/retrace.ts'
import type { StepView } from '../../main/referee/history/step-view.ts'
import { about, message, type Message } from '../../shared/messages/message.ts'
import { api, asQuery } from '../common/api.ts'
import { command } from '../common/command.ts'
import { confirmFirst } from '../common/confirm.ts'
import { useNotices } from '../common/notices.ts'
import { say, t } from '../common/words.ts'
import { resume } from './resume.ts'
import { useTournament } from './tournament.ts'

const wording = {
  undo: {
    nothing: 'play.nothingToUndo',
    done: 'play.undone',
    doneWithOthers: 'play.undoneWithOthers',
    title: 'play.undoOthersTitle',
    text: 'play.undoOthersText',
    yes: 'play.undoOthers',
  },
  redo: {
    nothing: 'play.nothingToRedo',
    done: 'play.redone',
    doneWithOthers: 'play.redoneWithOthers',
    title: 'play.redoOthersTitle',
    text: 'play.redoOthersText',
    yes: 'play.redoOthers',
  },
} as const

export const nameOfStep = ({ label, where }: StepView): Message =>
  where ? message('play.stepWhere', { step: label, where }) : label

/** Takes a step back or restores it, and asks first where others must go with it. */
export async function retrace(tournamentId: number | undefined, json: Retracing): Promise<void> {
  const notices = useNotices()
  const { tournament } = useTournament()
  const { direction } = json
  const codes = wording[direction]
  const roundsBefore = tournament.value?.rounds.length ?? 0
  // Its button may be about the step that goes now.
  notices.dropNews()
  const outcome = await command(() => api.undo.$post({ query: asQuery({ tournamentId }), json }))
  if (!outcome) return
  if (outcome.kind === 'nothing') return notices.tell(message(codes.nothing))

  const { step, along } = outcome
  const count = along.length
  if (outcome.kind === 'done') {
    notices.tell(
      count > 0
        ? message(codes.doneWithOthers, { step: nameOfStep(step), count })
        : message(codes.done, { step: nameOfStep(step) }),
    )
    if (tournament.value && tournament.value.rounds.length > roundsBefore) await resume(tournament.value)
    return
  }
  const isAgreed = await confirmFirst({
    title: t(codes.title, { count }),
    text: t(codes.text, { step: step.label, count }),
    items: along.map((other) => say(about(other.by, nameOfStep(other)))),
    yes: t(codes.yes, { count }),
    no: t('play.changeNothing'),
  })
  if (isAgreed) await retrace(tournamentId, { direction, stepId: step.id, along: along.map(({ id }) => id) })
}
