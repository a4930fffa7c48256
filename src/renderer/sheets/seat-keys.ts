/**
 * Each seat's number, which depends on nothing that happens in a round. At a table of more than ten they all have
 * the same number of digits, so that none is the start of another.
 */
export const seatKeys = (count: number): string[] =>
  Array.from({ length: count }, (_, seat) =>
    count <= 10 ? String((seat + 1) % 10) : String(seat + 1).padStart(String(count).length, '0'),
  )
