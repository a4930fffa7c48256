interface Plane<Pixels> {
  width: number
  height: number
  data: Pixels
}

/** Copies a piece into a larger image, half way up and starting at the column `left`. */
export function pasteAtHalfHeight<Pixels extends Uint8Array | Float32Array>(
  whole: Plane<Pixels>,
  { width, height, data }: Plane<Pixels>,
  left: number,
): void {
  const top = Math.floor((whole.height - height) / 2)
  for (let y = 0; y < height; y++) {
    whole.data.set(data.subarray(y * width, (y + 1) * width), (top + y) * whole.width + left)
  }
}
