import type { Message } from '../../src/shared/messages/message.ts'
import { english } from '../../src/shared/messages/words.ts'

/** The program refused a request, as opposed to not answering at all. */
export class Refusal extends Error {}

export type Client = <Answer = unknown>(method: string, path: string, body?: unknown) => Promise<Answer>

/** Calls the window's routes of a running `strikeout serve`. Text and bytes go as they are, the rest as JSON. */
export function clientOf(address: string): Client {
  const { origin, searchParams } = new URL(address)
  const authorization = `Bearer ${searchParams.get('token')}`
  return async <Answer>(method: string, path: string, body?: unknown) => {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array
    const answer = await fetch(`${origin}/ui${path}`, {
      method,
      headers: { authorization, 'content-type': isRaw ? 'application/octet-stream' : 'application/json' },
      body: isRaw ? (body as string | Uint8Array<ArrayBuffer>) : JSON.stringify(body),
    })
    if (answer.headers.has('content-disposition')) return (await answer.bytes()) as Answer
    const json = (await answer.json()) as Answer & { error: Message }
    if (!answer.ok) throw new Refusal(english.say(json.error))
    return json
  }
}
