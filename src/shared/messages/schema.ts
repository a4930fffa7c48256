import { z } from 'zod'
import { englishCatalogue } from './en/index.ts'
import type { Code, Message } from './message.ts'

function isCode(code: unknown): code is Code {
  const [area = '', key = ''] = typeof code === 'string' ? code.split('.') : []
  const sentences = (englishCatalogue as Record<string, object>)[area] ?? {}
  return Object.hasOwn(sentences, key) || Object.hasOwn(sentences, `${key}_other`)
}

const fact = z.union([z.string().max(50_000), z.number(), z.lazy(() => messageSchema)])

/** For messages that come from a file. A code that a release has stored stays in the catalogue, with its facts. */
export const messageSchema: z.ZodType<Message> = z.object({
  code: z.custom<Code>(isCode),
  facts: z.record(z.string(), z.union([fact, z.array(fact)])).optional(),
})
