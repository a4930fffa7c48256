import { randomUUID } from 'node:crypto'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import type { ImportChoices, ImportFile, ImportPreview } from '../../dictionary/import.ts'
import { tooLarge } from '../../files/read.ts'
import { runJob } from '../../jobs/run.ts'
import { type DictionaryChoice } from '../core/dictionaries.ts'
import type { Referee } from '../core/referee.ts'
import { offerDictionary } from './choices.ts'

export type ImportSummary = Omit<ImportPreview, 'compiled'>

/** A word list between being chosen and being kept. */
interface Draft {
  id: string
  files: ImportFile[]
  /** Stops the preview that is being made. */
  stop: AbortController
  share: number
  preview?: ImportPreview
  expiry: NodeJS.Timeout
}

/** A window that is closed in mid-import says nothing, and a draft may hold much memory. */
const keptMilliseconds = 60 * 60_000

const drafts = new WeakMap<Referee, Draft>()

function draftOf(referee: Referee, id: string): Draft {
  const draft = drafts.get(referee)
  if (draft?.id !== id) throw new InputError(message('referee.importIsOver'))
  return draft
}

export function cancelImport(referee: Referee, id: string): void {
  const draft = drafts.get(referee)
  if (draft?.id !== id) return
  draft.stop.abort()
  clearTimeout(draft.expiry)
  drafts.delete(referee)
}

/** One import is open at a time. */
export function startImport(referee: Referee): string {
  const earlier = drafts.get(referee)
  if (earlier) cancelImport(referee, earlier.id)
  const id = randomUUID()
  const cancel = (): void => cancelImport(referee, id)
  const expiry = setTimeout(cancel, keptMilliseconds).unref()
  drafts.set(referee, { id, files: [], stop: new AbortController(), share: 0, expiry })
  referee.onClose.push(cancel)
  return id
}

export function addImportFile(referee: Referee, id: string, file: ImportFile): void {
  const { files } = draftOf(referee, id)
  const bytes = [...files, file].reduce((sum, { bytes }) => sum + bytes.length, 0)
  if (bytes > limits.wordListBytes) throw tooLarge('word-list', limits.wordListBytes)
  files.push(file)
}

/** Takes the place of any earlier preview, finished or not. */
export async function previewDraft(
  referee: Referee,
  id: string,
  choices: ImportChoices,
): Promise<ImportSummary> {
  const draft = draftOf(referee, id)
  draft.stop.abort()
  Object.assign(draft, { stop: new AbortController(), share: 0, preview: undefined })
  const options = { signal: draft.stop.signal, onProgress: (share: number) => (draft.share = share) }
  draft.preview = await runJob('previewWordList', { files: draft.files, choices }, options)
  const { kind, label, language, count, defined, sample, skipped, grid, cases } = draft.preview
  return { kind, label, language, count, defined, sample, skipped, grid, cases }
}

export const importProgress = (referee: Referee, id: string): number => draftOf(referee, id).share

/** Keeps the list just as its last preview showed it. */
export async function finishImport(referee: Referee, id: string, label: string): Promise<DictionaryChoice> {
  const { preview } = draftOf(referee, id)
  if (!preview?.count) throw new InputError(message('referee.noWordsToImport'))
  const { compiled } = preview
  const kept = await runJob('shelveWordList', { folder: referee.shelf.folder, label, compiled })
  // It may have been cancelled meanwhile.
  draftOf(referee, id)
  const choice = offerDictionary(referee, kept)
  cancelImport(referee, id)
  return choice
}
