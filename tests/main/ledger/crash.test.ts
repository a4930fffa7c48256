import { expect, it } from 'vitest'
import { crashRepeatedly } from '../../support/crash.ts'
import { temporaryFolder } from '../../support/referee.ts'

// `npm run check:crash` runs the same with 200 kills.
it.skipIf(process.platform === 'win32')(
  'keeps every acknowledged change when it is killed during writes',
  async () => {
    const { changes, photos } = await crashRepeatedly(temporaryFolder(), 8, 1)
    expect(changes).toBeGreaterThanOrEqual(16)
    expect(photos).toBeGreaterThanOrEqual(2)
  },
  300_000,
)
