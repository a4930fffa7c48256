/** Answers with a file to save. */
export function attachment(name: string, type: string, body: Uint8Array | ReadableStream): Response {
  const encoded = encodeURIComponent(name).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  return new Response(body as Uint8Array<ArrayBuffer> | ReadableStream, {
    headers: {
      'content-type': type,
      'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
      'cache-control': 'no-store',
    },
  })
}
