import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import { createCanvas } from '@napi-rs/canvas'
import { vi } from 'vitest'
import { PhoneDoor } from '../../../../src/main/server/phones/door.ts'
import type { NewTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { openTestReferee, tournamentOn } from '../../../support/referee.ts'

/** A small picture, different for each seed. */
export function picture(seed: number) {
  const canvas = createCanvas(200 + seed, 200)
  canvas.getContext('2d').fillRect(20, 20, 50, 50)
  return canvas.toBuffer('image/jpeg')
}

/** A phone that has scanned this link. Not `fetch`, which will not set Host. */
export function phoneAt(link: string) {
  const { hostname, port, searchParams } = new URL(link)
  const authorization = `Bearer ${searchParams.get('token')}`

  function begin(method: string, path: string, headers: OutgoingHttpHeaders = {}) {
    const call = request({
      host: hostname,
      port,
      method,
      path,
      agent: false,
      headers: { authorization, ...headers },
    })
    const answer = new Promise<IncomingMessage>((resolve, reject) =>
      call.on('response', resolve).on('error', reject),
    )
      .then(async (response) => ({ status: response.statusCode, body: await text(response) }))
      .finally(() => call.destroy())
    return { call, answer }
  }

  function ask(path: string, headers?: OutgoingHttpHeaders, body?: Buffer) {
    const { call, answer } = begin(body ? 'POST' : 'GET', path, headers)
    call.end(body)
    return answer
  }

  const slot = (playerId: number, round = 1) => `/phone/sheets?round=${round}&playerId=${playerId}`
  return {
    ask,
    state: () => ask('/phone/state'),
    send: (playerId: number, photo: Buffer, round?: number) => ask(slot(playerId, round), {}, photo),
    /** Leaves the upload open, for the test to finish. */
    beginSending: (playerId: number, headers?: OutgoingHttpHeaders) => begin('POST', slot(playerId), headers),
  }
}

/** A tournament with phones switched on, on loopback. */
export async function tableWithPhones(wanted?: Partial<NewTournament>) {
  vi.stubEnv('STRIKEOUT_PHONE_ADDRESS', '127.0.0.1')
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  const door = new PhoneDoor(referee)
  await door.switchOn(game.tournamentId)
  const scan = () => phoneAt(door.status().link!.url)
  return { referee, game, door, scan, phone: scan(), north: game.idOf('North') }
}
