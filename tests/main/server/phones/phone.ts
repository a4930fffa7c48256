import { randomBytes } from 'node:crypto'
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import { createCanvas } from '@napi-rs/canvas'
import { expect, onTestFinished, vi } from 'vitest'
import { PhoneDoor } from '../../../../src/main/server/phones/door.ts'
import type { NewTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { phoneKeyHeader } from '../../../../src/shared/phone.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { openTestReferee, tournamentOn, untilRead } from '../../../support/referee.ts'
import { scriptedReader } from '../../../support/scripted-reader.ts'

/** A small picture, different for each seed. */
export function picture(seed: number) {
  const canvas = createCanvas(200 + seed, 200)
  canvas.getContext('2d').fillRect(20, 20, 50, 50)
  return canvas.toBuffer('image/jpeg')
}

export const newKey = () => randomBytes(16).toString('hex')

/** A refusal as the page would show it. */
const worded = (body: string) => (body.startsWith('{"error":') ? english.say(JSON.parse(body).error) : body)

export const refusal = (status: number, words: string) => ({ status, body: expect.stringContaining(words) })

/** A phone that has scanned this link. Not `fetch`, which will not set Host. */
export function phoneAt(link: string, key = newKey()) {
  const { hostname, port, searchParams } = new URL(link)
  const authorization = `Bearer ${searchParams.get('token')}`

  function begin(method: string, path: string, headers: OutgoingHttpHeaders = {}) {
    const call = request({
      host: hostname,
      port,
      method,
      path,
      agent: false,
      headers: { authorization, [phoneKeyHeader]: key, ...headers },
    })
    const answer = new Promise<IncomingMessage>((resolve, reject) =>
      call.on('response', resolve).on('error', reject),
    )
      .then(async (response) => ({ status: response.statusCode, body: worded(await text(response)) }))
      .finally(() => call.destroy())
    return { call, answer }
  }

  function ask(path: string, headers?: OutgoingHttpHeaders, body?: Buffer) {
    const { call, answer } = begin(body ? 'POST' : 'GET', path, headers)
    call.end(body)
    return answer
  }

  function tell(method: string, path: string, json?: unknown) {
    const { call, answer } = begin(method, `/phone/${path}`, { 'content-type': 'application/json' })
    call.end(JSON.stringify(json))
    return answer
  }

  const slot = (path: string, fields: object) =>
    `/phone/${path}?${new URLSearchParams({ id: newKey(), round: 1, ...fields })}`
  const state = () => ask('/phone/state')
  return {
    key,
    ask,
    slot,
    state,
    view: async () => JSON.parse((await state()).body),
    send: (playerId: number | null, photo: Buffer, more = {}) =>
      ask(slot('shots', { ...(playerId && { playerId }), ...more }), {}, photo),
    /** Leaves the upload open, for the test to finish. */
    beginSending: (playerId: number, headers?: OutgoingHttpHeaders) =>
      begin('POST', slot('shots', { playerId }), headers),
    sendDice: (tableId: number, photo: Buffer, more = {}) =>
      ask(slot('dice', { tableId, ...more }), {}, photo),
    takeBack: (id: string) => tell('DELETE', `shots/${id}`),
    claim: (playerId: number | null) => tell('PUT', 'name', { playerId }),
    answer: (id: number, text: string | null) => tell('PUT', `entries/${id}`, { text }),
    write: (text?: string, more = {}) => tell('PUT', 'list', { round: 1, text, ...more }),
    order: (order: object) => tell('POST', 'master/orders', { round: 1, order }),
    reply: (key: string, reply: object) => tell('PUT', `master/questions/${key}`, reply),
  }
}

export const fatesOn = async (phone) =>
  (await phone.view()).shots.flatMap(({ sheets }) => sheets.map(({ fate }) => fate))

/** From now on, time passes only by the function that it gives. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  return (milliseconds: number) => void vi.setSystemTime(Date.now() + milliseconds)
}

export const inRoom = (more: object) => ({ arrangement: { ...oneTable, ...more } })

/** A tournament with phones switched on, on loopback. */
export async function tableWithPhones(wanted?: Partial<NewTournament>) {
  vi.stubEnv('STRIKEOUT_PHONE_ADDRESS', '127.0.0.1')
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  const door = new PhoneDoor(referee)
  await door.switchOn(game.tournamentId)
  const scan = () => phoneAt(door.status().link!.url)
  const scanCamera = () => phoneAt(door.status().link!.cameraUrl)
  async function phoneOf(name: string) {
    const phone = scan()
    expect((await phone.claim(game.idOf(name))).status).toBe(200)
    return phone
  }
  return { referee, game, door, scan, scanCamera, phoneOf, phone: scan(), north: game.view().players[0].id }
}

/** The same, with a reader that sees what the test says. */
export async function scriptedTable(wanted?: Partial<NewTournament>) {
  const table = await tableWithPhones(wanted)
  const { reader, photoOf, withTray } = scriptedReader()
  await table.referee.reader.close()
  Object.assign(table.referee.reader, reader)
  const read = () => untilRead(table.referee, table.game.tableId)
  return { ...table, photoOf, withTray, read, camera: table.scanCamera() }
}
