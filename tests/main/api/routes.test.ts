import { expect, it } from 'vitest'
import { createApi } from '../../../src/main/api/app.ts'
import { english } from '../../../src/shared/messages/words.ts'
import { openTestReferee, tournamentOn } from '../../support/referee.ts'

const json = (body: unknown, method = 'POST') => ({
  method,
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json' },
})

it.each([
  ['/ui/tables/999', {}, 'no longer'],
  ['/ui/tables/x', {}, 'names nothing'],
  ['/ui/photos/..%2Fledger.sqlite', {}, 'not the name of a photo'],
  ['/ui/tournaments', json({ players: ' ' }), 'at least one name'],
  ['/ui/tournaments', json({ players: 'A', options: { colour: 1 } }), 'colour'],
  ['/ui/tournaments', json({ players: 'A', dictionary: '/etc/hostname' }), 'no word list called'],
  ['/ui/tables/501/settle', json([{ id: 1, text: 'x'.repeat(501) }]), '500 characters'],
  ['/ui/tables/501/board', { ...json(0, 'PUT'), body: '{' }, 'could not make sense'],
  ['/ui/tables/501/photos?name=a', { method: 'POST', body: new Uint8Array(51 * 2 ** 20) }, 'limit of 50 MB'],
  ['/ui/dictionaries/imports/gone/preview', json({}), 'no longer open'],
])('answers bad input to %s with its cause', async (path, init, cause) => {
  const referee = openTestReferee()
  tournamentOn(referee)
  const answer = await createApi(referee).request(path, init)
  expect(answer.status).toBe(400)
  expect(english.say((await answer.json()).error)).toContain(cause)
  expect(referee.store.all('tournaments')).toHaveLength(1)
})
