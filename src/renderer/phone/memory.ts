/** A browser that blocks storage throws, and then nothing outlasts the page. */
function storage(): Storage | undefined {
  try {
    return localStorage
  } catch {
    return undefined
  }
}

type Remembered = 'key' | 'player' | 'claimedWith' | 'isAtCamera' | 'list'

export const recall = (what: Remembered): string => storage()?.getItem(what) ?? ''
export const remember = (what: Remembered, value: string): void => storage()?.setItem(what, value)

/** 128 random bits. `randomUUID` needs HTTPS. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  )

/** It must outlast the page, which Android may load again behind the camera. */
export const phoneKey = recall('key') || newKey()
remember('key', phoneKey)
