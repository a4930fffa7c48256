import { t } from './words.ts'

/** Opens the system's file dialog. Resolves to nothing if it is cancelled. */
export function pickFiles(accept: string, multiple = true): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}

/** The files that lie directly in a chosen folder. Undefined if the dialog is cancelled. */
export function pickFolder(): Promise<File[] | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true })
  return new Promise((resolve) => {
    input.oncancel = () => resolve(undefined)
    input.onchange = () =>
      resolve([...(input.files ?? [])].filter((file) => file.webkitRelativePath.split('/').length === 2))
    input.click()
  })
}

/** Saves sending a file that would only be refused. */
export function sizeProblem(file: File, limit: number): string | undefined {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20)
  if (file.size <= limit) return undefined
  return t('window.fileTooLarge', { name: file.name, size: megabytes(file.size), limit: megabytes(limit) })
}
