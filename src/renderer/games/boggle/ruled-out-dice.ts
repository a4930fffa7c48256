import { reactive } from 'vue'

/** Boards that the game master has said are not the one on the table, so that no screen asks again. */
export const ruledOutDice = reactive(new Set<string>())
