// The app shakes dice and draws seats by Math.random, and fast-check seeds itself from the clock.
import fc from 'fast-check'
import { beforeEach } from 'vitest'

fc.configureGlobal({ seed: 1 })

beforeEach(() => {
  let state = 20_000
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
})
