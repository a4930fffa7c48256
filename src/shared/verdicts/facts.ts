// What a game needs to declare its reasons. They are stored, so a code keeps its facts once it is released.
import { z } from 'zod'
import { message, type Fact, type Message } from '../messages/message.ts'

/** What the ids in a reason stand for at the moment that it is shown. */
export interface Names {
  player(id: number): Fact
  /** An entry's text. */
  entry(id: number): Fact
}

/** A sentence for each code, without its full stop. */
export type Wording<Coded extends { code: string }> = {
  [Code in Coded['code']]: (reason: Extract<Coded, { code: Code }>, names: Names) => Message
}

/** Reasons one after another. At least one must be there. */
export const inTurn = (...parts: (Message | undefined | false)[]): Message =>
  parts.filter((part) => !!part).reduce((first, second) => message('verdicts.twoReasons', { first, second }))

/** Ids go in facts called `player`, `players` or `entry`, where an import finds and renumbers them. */
export const idFact = z.int().min(0)

/** Letters, a calculation or a number as it is written. Never a name. */
export const textFact = z.string().max(50_000)

export const coded = <Code extends string, Facts extends z.ZodRawShape>(code: Code, facts: Facts) =>
  z.object({ code: z.literal(code), ...facts })
