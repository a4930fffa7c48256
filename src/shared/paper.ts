export const papers = ['a4', 'letter'] as const
export type Paper = (typeof papers)[number]

/** In millimetres. */
export const paperSizes: Record<Paper, { width: number; height: number }> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
}
