/** One byte a pixel, by rows: 0 is black and 255 white. */
export interface GreyImage {
  width: number
  height: number
  data: Uint8Array
}

/** Four bytes a pixel, by rows: red, green, blue and an opaque alpha. */
export interface ColourImage {
  width: number
  height: number
  data: Uint8ClampedArray
}
