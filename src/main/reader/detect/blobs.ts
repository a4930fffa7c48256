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

/** Spells out its neighbours, since a call for each would be most of its time. */
function claimBlob(unclaimed: Uint8Array, width: number, start: number): number[] {
  const blob = [start]
  unclaimed[start] = 0
  for (let index = 0; index < blob.length; index++) {
    const cell = blob[index]!
    const x = cell % width
    const before = x > 0 ? 1 : 0
    const after = x < width - 1 ? 1 : 0
    for (
      let row = cell < width ? cell : cell - width;
      row <= cell + width && row < unclaimed.length;
      row += width
    ) {
      for (let next = row - before; next <= row + after; next++) {
        if (unclaimed[next] === 0) continue
        unclaimed[next] = 0
        blob.push(next)
      }
    }
  }
  return blob
}

/** The groups of touching cells that are 1, each as a list of indices. */
export function blobsIn(mask: Uint8Array, width: number): number[][] {
  const unclaimed = mask.slice()
  const blobs: number[][] = []
  for (let start = unclaimed.indexOf(1); start >= 0; start = unclaimed.indexOf(1, start))
    blobs.push(claimBlob(unclaimed, width, start))
  return blobs
}

function markRow(map: Float32Array, threshold: number, mask: Uint8Array, start: number, end: number): void {
  for (let cell = start; cell < end; cell++) if (map[cell]! > threshold) mask[cell] = 1
}

/** The groups of touching cells whose value is above the threshold. */
export function findBlobs(map: Float32Array, width: number, threshold: number): number[][] {
  const mask = new Uint8Array(map.length)
  for (let start = 0; start < map.length; start += width) markRow(map, threshold, mask, start, start + width)
  return blobsIn(mask, width)
}
