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

/** Named after the tournament, in a way that every file system takes. */
export function reportFile(
  tournament: string,
  what: string,
  extension: keyof typeof mediaTypes,
  bytes: Uint8Array,
): ReportFile {
  const plain = tournament
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
    .replace(/^[. -]+/, '')
  const stem = [...plain].slice(0, longestStem).join('').trim() || 'Strikeout'
  return { name: `${stem} - ${what}.${extension}`, type: mediaTypes[extension], bytes }
}
