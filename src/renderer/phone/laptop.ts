import { ref, shallowRef } from 'vue'
import type { PhoneView } from '../../main/referee/phones/phones.ts'

const pollMilliseconds = 2000
const token = new URLSearchParams(location.search).get('token') ?? ''

export const view = shallowRef<PhoneView>()
/** Set for good once the laptop has refused the link. */
export const refusal = ref<{ title: string; why: string }>()
/** Why the page is out of date. It keeps trying. */
export const outage = ref<string>()

const refusals: Record<number, string> = { 401: 'This link does not work', 410: 'This link has ended' }
const unreachable =
  'The laptop is not answering. Check that you are on its Wi-Fi, and that handing in by phone is still on.'

interface Answer {
  body?: unknown
  problem?: string
  /** Sending the same again would get the same answer. */
  isFinal?: boolean
}

/** Not `fetch`, which cannot tell how far an upload has got. */
function request(path: string, photo?: File, onProgress?: (share: number) => void): Promise<Answer> {
  return new Promise((resolve) => {
    const call = new XMLHttpRequest()
    call.open(photo ? 'POST' : 'GET', path)
    call.setRequestHeader('Authorization', `Bearer ${encodeURIComponent(token)}`)
    call.responseType = 'json'
    call.timeout = photo ? 300_000 : 8000
    if (onProgress) call.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total)
    call.onloadend = () => {
      if (call.status === 200 && call.response) return resolve({ body: call.response })
      const problem = (call.response as { error?: string } | null)?.error ?? unreachable
      const title = refusals[call.status]
      if (title) refusal.value = { title, why: problem }
      resolve({ problem, isFinal: call.status === 400 })
    }
    call.send(photo)
  })
}

let asked = 0

async function refresh(): Promise<void> {
  const turn = ++asked
  const { body, problem } = await request('/phone/state')
  if (turn !== asked) return
  outage.value = problem
  if (body) view.value = body as PhoneView
}

export async function keepCurrent(): Promise<void> {
  if (!document.hidden || !view.value) await refresh()
  if (!refusal.value) setTimeout(() => void keepCurrent(), pollMilliseconds)
}

export async function sendPhoto(
  photo: File,
  { round, playerId }: { round: number; playerId: number },
  onProgress: (share: number) => void,
): Promise<Answer> {
  const answer = await request(`/phone/sheets?round=${round}&playerId=${playerId}`, photo, onProgress)
  if (!answer.problem) await refresh()
  return answer
}
