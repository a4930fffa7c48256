import { problemIn } from '../../shared/input-error.ts'
import { changesHeader, type LedgerChange } from '../../shared/ledger-change.ts'
import { about } from '../../shared/messages/message.ts'
import { ask } from './api.ts'
import { refreshAll, showChanges } from './live.ts'
import { useNotices } from './notices.ts'

type Request<Body> = () => Promise<Awaited<Parameters<typeof ask<Body>>[0]> & Pick<Response, 'headers'>>

const unanswered = 'no-answer'

/** Resolves once the screen shows the outcome. A failure becomes a notice, about `subject` if given, and undefined. */
export async function attempt<Body>(request: Request<Body>, subject?: string): Promise<Body | undefined> {
  const notices = useNotices()
  const answer = request()
  // One file that is taken does not mend another that was refused.
  const cause = await answer.then(
    ({ url }) => subject ?? url ?? unanswered,
    () => subject ?? unanswered,
  )
  try {
    const body = await ask(answer)
    notices.mended(cause)
    notices.mended(unanswered)
    const changes = JSON.parse((await answer).headers.get(changesHeader) ?? '[]') as LedgerChange[]
    // A command that wrote nothing may have changed something outside the ledger, such as the phones' switch.
    await (changes.length > 0 ? showChanges(changes) : refreshAll())
    return body
  } catch (error) {
    notices.complain(subject ? about(subject, problemIn(error)) : problemIn(error), cause)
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
