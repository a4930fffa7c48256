/** Calls `visit` with each of the eight neighbours of a cell that lie on the map. */
export function forNeighbours(
  cell: number,
  width: number,
  size: number,
  visit: (next: number) => void,
): void {
  const x = cell % width
  for (let row = cell - width; row <= cell + width; row += width) {
    if (row < 0 || row >= size) continue
    if (x > 0) visit(row - 1)
    if (row !== cell) visit(row)
    if (x < width - 1) visit(row + 1)
  }
}

/** The groups of touching cells whose value is above the threshold, each as a list of indices. */
export function findBlobs(map: ArrayLike<number>, width: number, threshold: number): number[][] {
  const seen = new Uint8Array(map.length)
  const blobs: number[][] = []
  for (let start = 0; start < map.length; start++) {
    if (map[start]! <= threshold || seen[start]) continue
    const blob = [start]
    seen[start] = 1
    const add = (next: number) => {
      if (seen[next] || map[next]! <= threshold) return
      seen[next] = 1
      blob.push(next)
    }
    for (const cell of blob) forNeighbours(cell, width, map.length, add)
    blobs.push(blob)
  }
  return blobs
}
