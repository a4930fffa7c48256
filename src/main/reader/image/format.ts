export const formats = ['jpeg', 'png', 'webp', 'heic', 'pdf'] as const
export type Format = (typeof formats)[number]

const heifBrands = ['heic', 'heix', 'hevc', 'hevx', 'mif1', 'msf1']

/** Goes by the content, since a file's name is often wrong. */
export function formatOf(file: Buffer): Format | undefined {
  const start = file.toString('latin1', 0, 1024)
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg'
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png'
  if (start.startsWith('RIFF') && start.startsWith('WEBP', 8)) return 'webp'
  if (start.startsWith('ftyp', 4) && heifBrands.includes(start.slice(8, 12))) return 'heic'
  if (start.includes('%PDF-')) return 'pdf'
  return undefined
}
