import { builtinModules } from 'node:module'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'
import { noCircle } from './scripts/lint/no-circle.ts'
import { noSentences } from './scripts/lint/no-sentences.ts'

/** The rooms of `src/main`, from the bottom up. None imports from a higher floor. */
const floors = [
  ['dictionary', 'answer-sheet', 'reader', 'ledger', 'files', 'reports'],
  ['jobs'],
  ['referee'],
  ['api'],
  ['server'],
  ['desktop', 'cli'],
]

const electron = { regex: '^electron(/|$)', message: 'Only src/main/desktop imports Electron.' }
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This code must run without Node.' }
const folders = (names, message) => ({ regex: `^(\\.\\./)+(.*/)?(${names.join('|')})/`, message })
const pages = folders(['renderer'], 'Nothing imports from the pages.')
const tooling = folders(['tests', 'scripts', 'training', 'bench'], 'The app does not import its tooling.')

const plainRename = {
  regex: '^node:fs',
  importNames: ['rename', 'renameSync'],
  message: 'Antivirus makes a rename fail for a moment. Use src/main/rename.ts, which retries.',
}

const restrict = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [tooling, plainRename, ...patterns] }] },
})

function restrictRoom(room, floor) {
  const above = floors.slice(floor + 1).flat()
  const closed = above.length > 0 ? above : floors[floor].filter((other) => other !== room)
  const upwards = {
    regex: `^(\\.\\./)+(${closed.join('|')})/`,
    message: `Imports from ${room} go downwards only.`,
  }
  return restrict([`src/main/${room}/**`], pages, upwards, ...(room === 'desktop' ? [] : [electron]))
}

const gameName = 'Literal[value=/^(boggle|foggle|key-number|own-key|zero|longest-row|lure|snail)$/]'
const comparesGame = {
  selector: `:matches(BinaryExpression, SwitchCase) > ${gameName}, MemberExpression[property.name="includes"] > ArrayExpression > ${gameName}`,
  message: 'A game’s name is compared only in its own folders. Ask the registry for the game.',
}

export default ts.config(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: globals.node }, rules: { 'no-eval': 'error', 'no-new-func': 'error' } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['src/renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },

  {
    files: ['src/**'],
    ignores: ['**/games/{boggle,foggle}/**', '**/games/{boggle,foggle,names}.ts'],
    rules: {
      'no-restricted-syntax': ['error', comparesGame],
      'vue/no-restricted-syntax': ['error', comparesGame],
    },
  },

  { plugins: { strikeout: { rules: { 'no-circle': noCircle, 'no-sentences': noSentences } } } },
  { files: ['src/**'], rules: { 'strikeout/no-circle': 'error' } },
  {
    files: ['src/**/*.{ts,vue}'],
    ignores: ['src/shared/messages/*/**', 'src/shared/languages/*/sources.ts'],
    rules: { 'strikeout/no-sentences': 'error' },
  },

  restrict(
    ['src/shared/**'],
    electron,
    node,
    pages,
    folders(['main'], 'The rules depend on nothing with an effect.'),
  ),
  {
    files: ['src/shared/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'fetch', 'console', 'window', 'document'],
    },
  },
  {
    files: ['src/main/referee/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['query', 'database'].map((property) => ({
          property,
          message: 'All SQL is in the ledger.',
        })),
      ],
    },
  },
  restrict(['src/main/**'], electron, pages),
  floors.flatMap((rooms, floor) => rooms.map((room) => restrictRoom(room, floor))),
  restrict(
    ['src/renderer/**'],
    electron,
    node,
    {
      regex: '^(\\.\\./)+main/',
      allowTypeImports: true,
      message: 'The pages take only types from src/main.',
    },
    {
      regex: '/shared/(.*/)?judge\\.ts$',
      allowTypeImports: true,
      message: 'The pages show verdicts and never compute one.',
    },
  ),
  // `import { type A }` would still load the module.
  { files: ['src/renderer/**'], rules: { '@typescript-eslint/no-import-type-side-effects': 'error' } },
)
