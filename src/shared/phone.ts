import { message } from './messages/message.ts'

/** What a phone may send. The rates are for a minute. */
export const phoneLimits = {
  photoBytes: 25 * 2 ** 20,
  photosPerPlayer: 6,
  photosPerMinute: 40,
  requestsPerMinute: 300,
  /** A whole room's phones may sit behind one router. */
  requestsPerAddress: 20_000,
  inkAtOnce: 50,
  answerLength: 120,
} as const

/** Carries the secret that tells one phone from another. */
export const phoneKeyHeader = 'Strikeout-Phone'

export const phonePhotoTooLarge = message('phones.photoTooLarge', {
  megabytes: phoneLimits.photoBytes / 2 ** 20,
})
