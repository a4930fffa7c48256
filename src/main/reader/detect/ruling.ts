/** Ruling is darker where it crosses a word than the mean of a few pixels suggests. */
const GAIN = 1.25

/** Along one row or column: wherever it runs through the word, what is dark on both sides carries on beneath. */
function bridge(
  darkness: Float32Array,
  own: Float32Array,
  ruling: Float32Array,
  first: number,
  step: number,
  count: number,
): void {
  const last = first + (count - 1) * step
  const beside = (at: number, way: number) => {
    const further = at + way < first || at + way > last ? at : at + way
    return at < first || at > last ? 0 : (darkness[at]! + darkness[further]!) / 2
  }
  for (let at = first; at <= last; at += step) {
    if (own[at]! < 0.5) continue
    const start = at
    while (at <= last && own[at]! >= 0.5) at += step
    const level = GAIN * Math.min(beside(start - step, -step), beside(at, step))
    for (let under = Math.max(first, start - 2 * step); under <= Math.min(last, at + step); under += step) {
      if (level > ruling[under]!) ruling[under] = level
    }
  }
}

/** The darkness that ruled and squared lines add to a level crop, where `own` marks the word's strokes. */
export function findRuling(darkness: Float32Array, own: Float32Array, width: number): Float32Array {
  const height = darkness.length / width
  const ruling = new Float32Array(darkness.length)
  for (let y = 0; y < height; y++) bridge(darkness, own, ruling, y * width, 1, width)
  for (let x = 0; x < width; x++) bridge(darkness, own, ruling, x, width, height)
  return ruling
}
