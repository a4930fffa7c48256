import { english } from '../../shared/messages/words.ts'

/** The words of the menus and of the system's dialogs. */
export const { t, say } = english
