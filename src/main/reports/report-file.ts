export const mediaTypes = {
  pdf: 'application/pdf',
  csv: 'text/csv; charset=utf-8',
  json: 'application/json',
} as const

export interface ReportFile {
  name: string
  type: string
  bytes: Uint8Array
}

const longestStem = 50

/** The tournament's name, in a way that every file system takes. */
export function fileStem(tournament: string): string {
  const plain = tournament
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
    .replace(/^[. -]+/, '')
  return [...plain].slice(0, longestStem).join('').trim() || 'Strikeout'
}

export function reportFile(
  tournament: string,
  what: string,
  extension: keyof typeof mediaTypes,
  bytes: Uint8Array,
): ReportFile {
  return { name: `${fileStem(tournament)} - ${what}.${extension}`, type: mediaTypes[extension], bytes }
}
