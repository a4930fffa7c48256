import type { CameraView } from '../../../main/referee/phones/master/master-view.ts'
import type { QuestionView } from '../../../main/referee/phones/master/questions.ts'

export type Stage = 'start' | 'writing' | 'photo' | 'reading' | 'questions' | 'ready' | 'reveal' | 'standings'

/** What the game master has chosen on this phone in this round. */
export interface Choices {
  goesOnWithout: boolean
  /** The keys of the questions that they would rather answer piece by piece. */
  passed: readonly string[]
}

const awaitsSheets = ({ tables, reveal }: CameraView, { goesOnWithout }: Choices): boolean =>
  reveal === 'waiting' && !goesOnWithout && tables.some(({ missingIds }) => missingIds.length > 0)

/**
 * Other lists change what hangs on a word, so words wait for them. With an hourglass, only the game master's own
 * photo shows that they have stopped writing.
 */
export function questionsDue(view: CameraView, choices: Choices): QuestionView[] {
  const questions = view.questions.filter(({ key }) => !choices.passed.includes(key))
  if (!awaitsSheets(view, choices)) return questions
  const mayBeWriting = (view.clock?.timer.state ?? 'ready') === 'ready' && view.shots.length === 0
  return mayBeWriting ? [] : questions.filter(({ isAboutSheet }) => isAboutSheet)
}

export function stageOf(view: CameraView, choices: Choices): Stage {
  if (view.isWriting) return 'writing'
  if (view.isReading) return 'reading'
  if (questionsDue(view, choices).length > 0) return 'questions'
  if (view.reveal !== 'waiting') return view.reveal === 'playing' ? 'reveal' : 'standings'
  if (view.clock?.timer.state === 'ready' && !view.hasPaper && !choices.goesOnWithout) return 'start'
  return awaitsSheets(view, choices) || view.tables.some(({ problem }) => problem) ? 'photo' : 'ready'
}
