import { expect, onTestFinished, test, vi } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { endReveal } from '../../../../src/main/referee/table/reveal.ts'
import { deleteTournament } from '../../../../src/main/referee/tournament/deletion.ts'
import { PhoneDoor } from '../../../../src/main/server/phones/door.ts'
import { networksAmong, phoneNetworks } from '../../../../src/main/server/phones/networks.ts'
import german from '../../../../src/shared/messages/de.json' with { type: 'json' }
import { board, retraceAt, tournamentOn } from '../../../support/referee.ts'
import { phoneAt, picture, refusal, tableWithPhones } from './phone.ts'

test('phones are off until switched on, and the token is 128 random bits', async () => {
  const { referee, door, game } = await tableWithPhones()
  expect(new PhoneDoor(referee).status().link).toBeNull()
  const { url } = door.status().link!
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{22}$/)
  await door.switchOn(game.tournamentId)
  expect(door.status().link!.url).toBe(url)
})

test('a phone sees the standings, and nothing of the board or of any list', async () => {
  const { referee, game, phone } = await tableWithPhones()
  endReveal(referee, game.play({ North: 'trinket', East: 'plant' }))
  const { status, body } = await phone.state()
  expect(status).toBe(200)
  expect(JSON.parse(body).standings.rows.map(({ total }: { total: number }) => total)).toEqual([5, 2])
  expect(body).not.toMatch(/trinket|plant|"board|onBoard/i)

  const other = tournamentOn(referee, { players: 'South, West' })
  setBoard(referee, other.tableId, board)
  expect((await phone.send(other.idOf('South'), picture(1))).status).toBe(400)
  expect((await phone.state()).body).not.toContain('South')
})

test('an open round looks the same to a phone whatever has been typed', async () => {
  const { referee, game, phone } = await tableWithPhones()
  const before = await phone.state()
  setBoard(referee, game.tableId, board)
  game.type(game.tableId, { East: 'trinket plant' })
  expect(await phone.state()).toEqual(before)
})

test('the token opens none of the window’s routes', async () => {
  const { referee, game, phone, north } = await tableWithPhones()
  await phone.send(north, picture(1))
  const [{ hash }] = referee.store.all('uploads')
  const round = `/ui/tables/${game.tableId}`
  for (const path of [
    round,
    `${round}/words`,
    `/ui/photos/${hash}`,
    '/ui/events',
    '/ui/phones',
    '/index.html',
  ])
    expect((await phone.ask(path)).status, path).toBe(404)
  expect((await phone.ask(`${round}/undo`, {}, Buffer.from('{}'))).status).toBe(404)
  expect((await phone.ask('/')).body).toContain('<title>Strikeout')
})

test('a wrong token, another Host and another Origin are refused', async () => {
  const { referee, phone, north } = await tableWithPhones()
  const refused = [
    [{ authorization: '' }, 401],
    [{ authorization: 'Bearer wrong' }, 401],
    [{ 'Strikeout-Phone': 'short' }, 401],
    [{ host: 'strikeout.example' }, 403],
    [{ origin: 'http://strikeout.example' }, 403],
    [{ origin: 'null' }, 403],
  ] as const
  for (const [headers, status] of refused) {
    expect((await phone.ask('/phone/state', headers)).status).toBe(status)
    expect((await phone.ask(phone.slot('shots', { playerId: north }), headers, picture(1))).status).toBe(
      status,
    )
  }
  expect(referee.store.all('uploads')).toEqual([])
})

test('a refusal that comes before the page is in the browser’s language', async () => {
  const { phone } = await tableWithPhones()
  const { body } = await phone.ask('/nowhere', { 'accept-language': 'it,de-CH;q=0.9,en;q=0.8' })
  expect(body).toBe(german.server.nothingHere)
})

test('after the win a phone can only look, and a while later the token ends, unless the win is undone', async () => {
  const { referee, game, door, phone, north } = await tableWithPhones({ goal: { kind: 'rounds', rounds: 1 } })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  endReveal(referee, game.play({ North: 'trinket' }))
  await expect(door.switchOn(game.tournamentId)).rejects.toThrow('This tournament is over.')
  expect((await phone.view()).standings.winners).toEqual([north])
  expect(await phone.send(north, picture(1))).toEqual(refusal(400, 'takes no more'))
  retraceAt(referee, game.tableId, 'undo')
  await vi.advanceTimersByTimeAsync(15 * 60_000)
  expect((await phone.state()).status).toBe(200)
  retraceAt(referee, game.tableId, 'redo')
  await vi.advanceTimersByTimeAsync(15 * 60_000)
  expect(await phone.state()).toEqual(refusal(410, 'tournament is over'))
  expect(door.status().link).toBeNull()
})

test('the players’ link is not the camera’s, whose code can be made anew', async () => {
  const { game, door, phone, scanCamera, north } = await tableWithPhones()
  expect((await phone.sendDice(game.tableId, picture(1))).status).toBe(403)
  expect((await phone.send(null, picture(1))).status).toBe(403)
  expect((await phone.state()).body).not.toContain(
    new URL(door.status().link!.cameraUrl).searchParams.get('token'),
  )
  expect(door.status().link!.hasCamera).toBe(false)

  const camera = scanCamera()
  expect((await camera.view()).isCamera).toBe(true)
  expect((await camera.claim(north)).status).toBe(403)
  expect(door.status().link!.hasCamera).toBe(true)
  door.renewCamera()
  expect(await camera.state()).toEqual(refusal(410, 'new code'))
  expect([(await scanCamera().state()).status, (await phone.state()).status]).toEqual([200, 200])
})

test('the token ends with a deleted tournament, and the port closes soon after', async () => {
  const { referee, game, phone } = await tableWithPhones()
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  deleteTournament(referee, game.tournamentId)
  expect((await phone.state()).status).toBe(410)
  await vi.advanceTimersByTimeAsync(60_000)
  await expect(phone.state()).rejects.toThrow('ECONNREFUSED')
})

test('switching on for another tournament ends the first token', async () => {
  const { referee, door, phone, scan } = await tableWithPhones()
  await door.switchOn(tournamentOn(referee, { players: 'South' }).tournamentId)
  expect((await phone.state()).status).toBe(410)
  expect((await scan().state()).body).toContain('South')
})

test('switching off ends both tokens and tells the phones, and quitting closes the port', async () => {
  const { referee, game, door, phone, scan, scanCamera } = await tableWithPhones()
  const { url } = door.status().link!
  const camera = scanCamera()
  await door.switchOff()
  for (const each of [phone, camera]) expect(await each.state()).toEqual(refusal(410, 'switched phones off'))
  await door.switchOn(game.tournamentId)
  expect(door.status().link!.url).not.toBe(url)
  expect((await phoneAt(url).state()).status).toBe(410)
  const again = scan()
  await referee.close()
  await expect(again.state()).rejects.toThrow('ECONNREFUSED')
})

test('it listens only at an address that is on offer', async () => {
  const { game, door } = await tableWithPhones()
  await expect(door.switchOn(game.tournamentId, '127.0.0.2')).rejects.toThrow('not on a network at 127.0.0.2')
  vi.stubEnv('STRIKEOUT_PHONE_ADDRESS', 'none')
  await expect(door.switchOn(game.tournamentId)).rejects.toThrow('This laptop is not on a network.')
  expect(phoneNetworks('0.0.0.0')).toEqual([])
})

test('the Wi-Fi is offered first, and what no phone could reach is left out', () => {
  const at = (address: string, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }] as never
  const networks = networksAmong({
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    eth2: at('203.0.113.9'),
    eth1: at('169.254.3.4'),
    en0: at('192.0.0.2'),
    eth0: at('10.0.0.5'),
    eth3: at('fe80::1', { family: 'IPv6' }),
    'Wi-Fi': at('192.168.1.20'),
  })
  expect(networks.map(({ label }) => label)).toEqual(['Wi-Fi', 'eth0', 'eth2', 'docker0'])
  expect(networks.filter(({ isPublic }) => isPublic).map(({ label }) => label)).toEqual(['eth2'])
})
