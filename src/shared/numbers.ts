export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value))

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit))

/** The value that a share of the values lie below. 0 when there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.floor(share * (values.length - 1))] ?? 0
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5)

/** The median where each item counts by its weight. 0 when there are none. */
export function weightedMedian<T>(
  items: T[],
  value: (item: T) => number,
  weight: (item: T) => number,
): number {
  let rest = sum(items.map(weight)) / 2
  const middle = items.toSorted((a, b) => value(a) - value(b)).find((item) => (rest -= weight(item)) <= 0)
  return middle === undefined ? 0 : value(middle)
}
