import type { Sources } from '../language.ts'

export const sources = {
  'an-array-of-french-words': ['license'],
  'dictionary-fr': ['license'],
  '@zxcvbn-ts/language-fr': ['LICENSE.txt', 'NOTICE.md'],
  'naughty-words': ['LICENSE'],
  cuss: ['license'],
} satisfies Sources
