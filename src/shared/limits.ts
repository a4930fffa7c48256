const megabyte = 1024 * 1024

export const limits = {
  players: 40,
  entriesPerPlayer: 2000,
  entryLength: 500,
  photoBytes: 50 * megabyte,
  photoPixels: 120_000_000,
  pdfPages: 100,
  wordListBytes: 100 * megabyte,
} as const
