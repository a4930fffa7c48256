/** For a field whose text the phone must neither correct, complete nor underline. */
export const asTyped = {
  autocapitalize: 'off',
  autocomplete: 'off',
  autocorrect: 'off',
  spellcheck: false,
  writingsuggestions: 'false',
} as const
