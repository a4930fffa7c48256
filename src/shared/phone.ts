/** What a phone may send. The rates are for each device. */
export const phoneLimits = {
  photoBytes: 25 * 2 ** 20,
  photosPerPlayer: 6,
  photosPerMinute: 15,
  requestsPerMinute: 300,
} as const

export const phonePhotoTooLarge = `This photo is over the limit of ${phoneLimits.photoBytes / 2 ** 20} MB. Set the camera to a smaller size and take it again.`
