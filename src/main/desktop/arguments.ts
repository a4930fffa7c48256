import { parseArgs } from 'node:util'

/** The value of `--data`, from among Chromium's own switches. */
export function dataArgument(): string | undefined {
  const { values } = parseArgs({
    args: process.argv.slice(1),
    options: { data: { type: 'string' } },
    strict: false,
  })
  return typeof values.data === 'string' ? values.data : undefined
}
