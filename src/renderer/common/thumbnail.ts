import { LRUCache } from 'lru-cache'
import type { StoredPhoto } from '../../main/ledger/rows.ts'
import type { Box } from '../../shared/reading.ts'
import { photoUrl } from './api.ts'

const longSide = 240
let last: Promise<string | undefined> = Promise.resolve(undefined)
/** A sheet is drawn again when it moves to its player, just as the reader needs the processor. */
const made = new LRUCache<string, string>({ max: 100 })

async function shrink(photo: StoredPhoto, box: Box): Promise<string> {
  const scale = longSide / Math.max(box[2], box[3])
  const [width, height] = [Math.ceil(box[2] * scale), Math.ceil(box[3] * scale)]
  const file = await (await fetch(photoUrl(photo))).blob()
  const picture = await createImageBitmap(file, ...box, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'medium',
  })
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(picture, 0, 0)
  picture.close()
  return canvas.toDataURL('image/jpeg')
}

/** One at a time, so that only one photo is ever decoded. A missing photo gives none; its sheet says why. */
export function makeThumbnail(
  photo: StoredPhoto,
  box: Box = [0, 0, photo.width, photo.height],
): Promise<string | undefined> {
  const key = `${photo.hash} ${box}`
  async function make(): Promise<string> {
    const thumbnail = made.get(key) ?? (await shrink(photo, box))
    made.set(key, thumbnail)
    return thumbnail
  }
  return (last = last.then(make).catch(() => undefined))
}
