import { message, type Message } from '../../shared/messages/message.ts'

/** The points that something gave or took, as "North +2, East −1". */
export const describeMoved = (moved: readonly { name: string; points: number }[]): Message =>
  message('play.moves', { moves: moved.map(({ name, points }) => message('play.moved', { name, points })) })
