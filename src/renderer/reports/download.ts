import { ref } from 'vue'
import { api, ask, messageOf } from '../common/api.ts'
import { useNotices } from '../common/notices.ts'
import { t } from '../common/words.ts'

/** Long enough for a large file to reach the disk. */
const keptFor = 10 * 60_000
const askEvery = 250

const tickets = api.reports.tickets[':ticket']

function nameOf(answer: Response): string {
  const header = answer.headers.get('content-disposition') ?? ''
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(header)?.[1]
  return encoded ? decodeURIComponent(encoded) : (/filename="([^"]+)"/i.exec(header)?.[1] ?? 'Strikeout')
}

/** Presents a file to `ask` as its body, so that a failure reads like any other. */
async function fetchFile(url: URL, signal: AbortSignal) {
  const answer = await fetch(url, { signal })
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
  const share = ref<number>()
  let stop = new AbortController()
  const cancel = (): void => stop.abort()

  /** Resolves to whether the file was offered. */
  async function download(url: string): Promise<boolean> {
    if (isBusy.value) return false
    isBusy.value = true
    share.value = undefined
    stop = new AbortController()
    const { signal } = stop
    const param = { ticket: crypto.randomUUID() }
    const address = new URL(url, location.href)
    address.searchParams.set('ticket', param.ticket)
    // On the desktop, a request that is given up does not reach the referee as such.
    signal.onabort = () => tickets.$delete({ param }).catch(() => {})
    const watching = setInterval(async () => {
      const progress = await ask(tickets.$get({ param })).catch(() => undefined)
      share.value = progress?.share ?? share.value
    }, askEvery)
    try {
      const file = await ask(fetchFile(address, signal))
      const href = URL.createObjectURL(file)
      Object.assign(document.createElement('a'), { href, download: file.name }).click()
      setTimeout(() => URL.revokeObjectURL(href), keptFor)
      return true
    } catch (error) {
      if (!signal.aborted) useNotices().complain(t('downloads.nothingSaved', { problem: messageOf(error) }))
      return false
    } finally {
      clearInterval(watching)
      isBusy.value = false
    }
  }

  return { isBusy, share, download, cancel }
}
