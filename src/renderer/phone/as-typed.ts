/** For a field whose text the phone must neither correct, complete nor underline. */
export const asTyped = {
  autocapitalize: 'off',
  autocomplete: 'off',
  autocorrect: 'off',
  spellcheck: false,
  writingsuggestions: 'false',
} as const

/** In place of `v-model`, which misses a word for as long as Android's keyboard is still composing it. */
export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value
