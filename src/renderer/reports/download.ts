import { ref } from 'vue'
import { ask, messageOf } from '../common/api.ts'
import { useNotices } from '../common/notices.ts'

/** Long enough for a large file to reach the disk. */
const keptFor = 10 * 60_000

function nameOf(answer: Response): string {
  const header = answer.headers.get('content-disposition') ?? ''
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(header)?.[1]
  return encoded ? decodeURIComponent(encoded) : (/filename="([^"]+)"/i.exec(header)?.[1] ?? 'Strikeout')
}

/** Presents a file to `ask` as its body, so that a failure reads like any other. */
async function fetchFile(url: string) {
  const answer = await fetch(url)
  const { ok, status } = answer
  const json = async (): Promise<File> =>
    ok
      ? new File([await answer.blob()], nameOf(answer), { type: answer.headers.get('content-type') ?? '' })
      : answer.json()
  return { ok, status, json }
}

/** Fetches a file whole before offering it, since a plain link would save the error in its place. */
export function useDownload() {
  const isBusy = ref(false)

  /** Resolves to whether the file was offered. */
  async function download(url: string): Promise<boolean> {
    if (isBusy.value) return false
    isBusy.value = true
    try {
      const file = await ask(fetchFile(url))
      const href = URL.createObjectURL(file)
      Object.assign(document.createElement('a'), { href, download: file.name }).click()
      setTimeout(() => URL.revokeObjectURL(href), keptFor)
      return true
    } catch (error) {
      useNotices().complain(`Nothing was saved. ${messageOf(error)}`)
      return false
    } finally {
      isBusy.value = false
    }
  }

  return { isBusy, download }
}
