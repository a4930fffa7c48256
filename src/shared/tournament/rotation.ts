interface Place {
  playerId: number
  playing: boolean
}

/** The game master's role passes clockwise, past anyone who has left. */
export function nextMaster(clockwise: readonly Place[], previous: number | null): number | null {
  const start = clockwise.findIndex((place) => place.playerId === previous) + 1
  const order = [...clockwise.slice(start), ...clockwise.slice(0, start)]
  return order.find((place) => place.playing)?.playerId ?? null
}
