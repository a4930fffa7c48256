export interface PlanePoint {
  x: number
  y: number
}

/** Carries points from one plane to another, as a camera does. */
export type Projection = (point: PlanePoint) => PlanePoint

/** Solves linear equations, each a row of coefficients and then its value, by Gauss-Jordan elimination. */
function solve(rows: number[][]): number[] {
  rows.forEach((_, column) => {
    rows.push(...rows.splice(column).sort((a, b) => Math.abs(b[column]!) - Math.abs(a[column]!)))
    const pivot = rows[column]!.map((value, _, row) => value / row[column]!)
    rows.forEach((row, index) => {
      rows[index] = index === column ? pivot : row.map((value, at) => value - row[column]! * pivot[at]!)
    })
  })
  return rows.map((row) => row.at(-1)!)
}

/** The projection that best carries the first point of each pair to its second. Needs four pairs. */
export function fitProjection(pairs: [PlanePoint, PlanePoint][]): Projection {
  // Measuring from the first pair keeps the equations well conditioned.
  const [start, end] = pairs[0]!
  const equations = pairs.flatMap(([from, to]) => {
    const [x, y, u, v] = [from.x - start.x, from.y - start.y, to.x - end.x, to.y - end.y]
    return [
      [x, y, 1, 0, 0, 0, -u * x, -u * y, u],
      [0, 0, 0, x, y, 1, -v * x, -v * y, v],
    ]
  })
  const product = (i: number, j: number) => equations.reduce((sum, row) => sum + row[i]! * row[j]!, 0)
  const normal = Array.from({ length: 8 }, (_, i) => Array.from({ length: 9 }, (_, j) => product(i, j)))
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = solve(normal)
  return (point) => {
    const [x, y] = [point.x - start.x, point.y - start.y]
    const depth = g * x + h * y + 1
    return { x: end.x + (a * x + b * y + c) / depth, y: end.y + (d * x + e * y + f) / depth }
  }
}
