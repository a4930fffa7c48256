import { Readable } from 'node:stream'

/** Answers with a file to save. */
export function attachment(name: string, type: string, body: Uint8Array | Readable): Response {
  const encoded = encodeURIComponent(name).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  // Node's types and the DOM's, which the renderer sees through the typed client, disagree about streams.
  const content: unknown = body instanceof Readable ? Readable.toWeb(body) : body
  return new Response(content as ConstructorParameters<typeof Response>[0], {
    headers: {
      'content-type': type,
      'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
      'cache-control': 'no-store',
    },
  })
}
