import { computed, ref, shallowRef } from 'vue'
import type { CameraView } from '../../main/referee/phones/master/master-view.ts'
import type { PlayerPhoneView } from '../../main/referee/phones/player-view.ts'
import { message, type Message, type PlainCode } from '../../shared/messages/message.ts'
import { laptopTimeHeader, phoneKeyHeader } from '../../shared/phone.ts'
import { dressPlayers } from '../common/players.ts'
import type { Player } from '../common/players.ts'
import { phoneKey } from './memory.ts'

/** A large room's phones ask less often, but for those that must see the timer start. */
function pollMilliseconds(): number {
  const now = view.value
  return now?.isCamera || now?.me?.pad ? 500 : Math.max(1000, 15 * (now?.players.length ?? 0))
}
export const token = new URLSearchParams(location.search).get('token') ?? ''

export const view = shallowRef<PlayerPhoneView | CameraView>()
/** Set for good once the laptop has refused the link. */
export const refusal = ref<{ title: PlainCode; why: Message }>()
/** Why the page is out of date. It keeps trying. */
export const outage = ref<Message>()

/** In milliseconds, against this phone's clock. */
export const laptopIsAheadBy = ref(0)

export const players = computed(() => dressPlayers(view.value?.players ?? []))
export const playersWith = (ids: readonly (number | null)[]): Player[] =>
  players.value.filter(({ id }) => ids.includes(id))
export const namesOf = (ids: readonly (number | null)[]): string[] => playersWith(ids).map(({ name }) => name)

const refusals: Record<number, PlainCode> = { 401: 'phone.linkIsWrong', 410: 'phone.linkHasEnded' }

export interface Answer<Body> {
  body?: Body
  problem?: Message
  /** Sending the same again would get the same answer. */
  isFinal?: boolean
  tag?: string | null
}

interface Sending {
  json?: unknown
  photo?: File
  onProgress?: (share: number) => void
  /** How many milliseconds to wait for the answer. */
  patience?: number
  /** Of the answer that the page has. If it still holds, the new one has no body. */
  tag?: string | null
}

const credentials = { Authorization: `Bearer ${encodeURIComponent(token)}`, [phoneKeyHeader]: phoneKey }

export const fetchPicture = (path: string): Promise<Blob | undefined> =>
  fetch(`/phone/${path}`, { headers: credentials })
    .then((answer) => (answer.ok ? answer.blob() : undefined))
    .catch(() => undefined)

/** The laptop read its clock between `sentAt` and now. Within those bounds the old lead stands, so the time never jitters. */
function followLaptopClock(laptopTime: number, sentAt: number): void {
  if (!laptopTime) return
  laptopIsAheadBy.value = Math.min(
    laptopTime - sentAt,
    Math.max(laptopTime - Date.now(), laptopIsAheadBy.value),
  )
}

/** Not `fetch`, which cannot tell how far an upload has got. */
export function request<Body>(method: string, path: string, sending: Sending = {}): Promise<Answer<Body>> {
  const { json, photo, onProgress, tag, patience = photo ? 300_000 : 20_000 } = sending
  const sentAt = Date.now()
  return new Promise((resolve) => {
    const call = new XMLHttpRequest()
    call.open(method, `/phone/${path}`)
    for (const [name, value] of Object.entries(credentials)) call.setRequestHeader(name, value)
    if (json) call.setRequestHeader('Content-Type', 'application/json')
    if (tag) call.setRequestHeader('If-None-Match', tag)
    call.responseType = 'json'
    call.timeout = patience
    if (onProgress) call.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total)
    call.onloadend = () => {
      followLaptopClock(Number(call.getResponseHeader(laptopTimeHeader)), sentAt)
      if (call.status === 304) return resolve({})
      if (call.status === 200 && call.response)
        return resolve({ body: call.response as Body, tag: call.getResponseHeader('ETag') })
      const problem = (call.response as { error?: Message } | null)?.error ?? message('phone.unreachable')
      const title = refusals[call.status]
      if (title) refusal.value = { title, why: problem }
      resolve({ problem, isFinal: [400, 403, 413].includes(call.status) })
    }
    call.send(json ? JSON.stringify(json) : photo)
  })
}

let shown: { turn: number; tag?: string | null } = { turn: 0 }
let asked = 0

async function refresh(): Promise<void> {
  const turn = ++asked
  const { body, problem, tag } = await request<typeof view.value>('GET', 'state', { tag: shown.tag })
  if (turn < shown.turn) return
  shown = { turn, tag: tag ?? shown.tag }
  outage.value = problem
  if (body) view.value = body
}

export async function keepCurrent(): Promise<void> {
  if (!document.hidden || !view.value) await refresh()
  if (!refusal.value) setTimeout(() => void keepCurrent(), pollMilliseconds())
}

/** Resolves once the page shows the outcome. */
export async function tell<Body>(method: string, path: string, sending?: Sending): Promise<Answer<Body>> {
  const answer = await request<Body>(method, path, sending)
  if (!answer.problem || answer.isFinal) await refresh()
  return answer
}
