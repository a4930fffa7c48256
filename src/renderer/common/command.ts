import { ask, messageOf } from './api.ts'
import { refreshAll } from './live.ts'
import { useNotices } from './notices.ts'

type Request<Body> = () => Parameters<typeof ask<Body>>[0]

/** Resolves once the screen shows the outcome. A failure becomes a notice, about `subject` if given, and undefined. */
export async function attempt<Body>(request: Request<Body>, subject?: string): Promise<Body | undefined> {
  try {
    const body = await ask(request())
    await refreshAll()
    return body
  } catch (error) {
    useNotices().complain(subject ? `${subject}: ${messageOf(error)}` : messageOf(error))
    return undefined
  }
}

let last: Promise<unknown> = Promise.resolve()

/** As `attempt`, but after the commands before it, so that quick keys take effect in order. */
export function command<Body>(request: Request<Body>, subject?: string): Promise<Body | undefined> {
  const outcome = last.then(() => attempt(request, subject))
  last = outcome
  return outcome
}

export const commandsDone = (): Promise<unknown> => last
