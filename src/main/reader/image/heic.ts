import type { ColourImage } from './image.ts'
import { checkPixelCount, damagedPhoto } from './inspect.ts'

/** The library applies the file's rotation and mirroring. */
export async function decodeHeic(file: Buffer): Promise<ColourImage> {
  const { default: heic } = await import('heic-decode')
  const pictures = await heic.all({ buffer: file })
  try {
    const [picture] = pictures
    if (!picture) throw damagedPhoto()
    checkPixelCount(picture)
    return await picture.decode()
  } finally {
    pictures.dispose()
  }
}
