import { api, ask } from './api.ts'

/** Where the computer is set to be. The desktop's `navigator.language` is always English. */
export const systemLocale: string = await ask(api.computer.locale.$get()).catch(() => navigator.language)
