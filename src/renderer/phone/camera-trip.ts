// Short of memory, Android closes the page behind the camera. It loads it again afterwards, without the photo.
import { ref } from 'vue'
import { recall, remember } from './memory.ts'

export const wasPhotoLost = ref(recall('isAtCamera') !== '')

export function leaveForCamera(): void {
  wasPhotoLost.value = false
  remember('isAtCamera', 'yes')
}

export const backFromCamera = (): void => remember('isAtCamera', '')

backFromCamera()
// Not every browser says that the camera was closed without a photo, but the page is then seen or touched again.
document.addEventListener('visibilitychange', () => document.hidden || backFromCamera())
document.addEventListener('pointerdown', backFromCamera)
