export interface Dice {
  faces: readonly string[]
  /** The die that the next face is for. Past the last, there is none. */
  cursor: number | undefined
  /**
   * While the cursor goes from one doubtful die to the next: the faces typed so far. It ends when a person
   * moves the cursor, and from then on typing goes by rows.
   */
  answers?: readonly string[]
}

/**
 * No face that is typed is dropped or misplaced: more of them than there are `doubtful` dice can only be the
 * whole board, so they are laid out from the first die. `typed` are the dice that now hold what a person said.
 */
export function typeFace(
  { faces, cursor, answers }: Dice,
  face: string,
  doubtful: readonly number[],
): Dice & { typed: number[] } {
  const after = (die: number): number | undefined => (die + 1 < faces.length ? die + 1 : undefined)
  if (cursor !== undefined) {
    const put = { faces: faces.with(cursor, face), typed: [cursor] }
    return answers
      ? { ...put, cursor: doubtful.find((die) => die !== cursor), answers: [...answers, face] }
      : { ...put, cursor: after(cursor) }
  }
  if (!answers) return { faces, cursor, typed: [] }
  const all = [...answers, face]
  return {
    faces: faces.map((_, die) => all[die] ?? ''),
    cursor: after(answers.length),
    typed: [...all.keys()],
  }
}
