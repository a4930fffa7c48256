import type { Context } from 'hono'
import { localeAmong } from '../../shared/messages/catalogues.ts'
import type { PlainCode } from '../../shared/messages/message.ts'
import { wordsIn } from '../../shared/messages/words.ts'

/** For a browser that gets no page of ours to word the refusal with. */
export const refuseInWords = (c: Context, status: 401 | 403 | 404, code: PlainCode): Response =>
  c.text(wordsIn(localeAmong((c.req.header('Accept-Language') ?? '').split(','))).say({ code }), status)
