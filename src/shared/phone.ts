import { message } from './messages/message.ts'

/** What a phone may send. The rates are for a minute. */
export const phoneLimits = {
  photoBytes: 25 * 2 ** 20,
  photosPerPlayer: 6,
  photosPerMinute: 40,
  requestsPerMinute: 400,
  /** A whole room's phones may sit behind one router. */
  requestsPerAddress: 20_000,
  inkAtOnce: 50,
  answerLength: 120,
} as const

/** Carries the secret that tells one phone from another. */
export const phoneKeyHeader = 'Strikeout-Phone'

/** Carries the laptop's clock, by which the time is up. A phone's own may be minutes out. */
export const laptopTimeHeader = 'Strikeout-Time'

export const phonePhotoTooLarge = message('phones.photoTooLarge', {
  megabytes: phoneLimits.photoBytes / 2 ** 20,
})
