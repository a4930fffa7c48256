import { hc } from 'hono/client'
import type { WindowRoutes } from '../../main/api/app.ts'
import { InputError, problemIn } from '../../shared/input-error.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import { say } from './words.ts'

export const api = hc<WindowRoutes>('/ui')

interface Answer<Body> {
  ok: boolean
  url?: string
  status: number
  json(): Promise<Body>
}

/** The answer's body, or an error with the referee's message. */
export async function ask<Body>(request: Promise<Answer<Body>>): Promise<Body> {
  const answer = await request.catch((cause: unknown) => {
    throw new InputError(message('window.notAnswering'), { cause })
  })
  if (answer.ok) return answer.json()
  const body = (await answer.json().catch(() => null)) as { error?: Message } | null
  throw new InputError(body?.error ?? message('window.refused', { status: answer.status }))
}

export const byId = (id: number): { param: { id: string } } => ({ param: { id: String(id) } })

/** Ids as a query string takes them. */
export const asQuery = <Name extends string>(
  ids: Partial<Record<Name, number | null>>,
): Partial<Record<Name, string>> =>
  Object.fromEntries(
    Object.entries(ids).flatMap(([name, id]) => (id ? [[name, String(id)]] : [])),
  ) as Partial<Record<Name, string>>

export const messageOf = (error: unknown): string => say(problemIn(error))

export const photoUrl = ({ hash }: { hash: string }): string => `/ui/photos/${hash}`
