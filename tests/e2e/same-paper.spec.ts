import { photographRound } from '../../scripts/sample-photo.ts'
import { takePaper } from '../support/paper.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { answerAllOn, closePhones, phoneAt, scanFor } from './support/phones.ts'
import { button, startTournament } from './support/play.ts'
import { send, tablesOn } from './support/room.ts'

test.skip(!hasChromium, 'The phones are a Chromium')
test.afterEach(closePhones)

/** STAR lies on all three boards, and scores only in a round in which it was written. */
const rounds = [
  {
    board: 'S T R I / E A N K / P L O E / M D U T',
    at: { x: 115 },
    lists: { North: ['star', 'plane', 'told', 'note'], East: ['rink', 'plant', 'seat', 'note'] },
    scores: { North: 4, East: 4 },
  },
  {
    board: 'H O U S / B F A T / W I R E / C A N D',
    at: { x: 480 },
    lists: { North: ['fast', 'fair', 'rate'], East: ['wind', 'rate', 'card'] },
    scores: { North: 2, East: 2 },
  },
  {
    board: 'G O L D / S T A R / E A M P / H I N U',
    at: { line: 4 },
    lists: { North: ['star', 'gold'], East: ['main', 'stamp'] },
    scores: { North: 2, East: 3 },
  },
]

test('three rounds on the same paper, from the game master’s phone alone', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'])
  const phone = await phoneAt(await scanFor(page, 'My phone'))
  const papers = { North: takePaper({ name: 'North' }), East: takePaper({ name: 'East', seed: 2 }) }

  for (const { board, at, lists, scores } of rounds) {
    await button(phone, 'Start the timer').tap()
    for (const [name, words] of Object.entries(lists)) papers[name].write(words, at)
    const photo = photographRound(board, [papers.North.canvas, papers.East.canvas], 2000)
    // The camera is already open when the time ends, and the page has replaced that button by the time of the photo.
    await expect(button(phone, 'End now')).toBeVisible()
    const early = await phone.getByLabel('Take the photo').elementHandle()
    await button(phone, 'End now').tap()
    await expect(phone.getByText('Still to come')).toBeVisible()
    await early.evaluate((input: HTMLInputElement, base64) => {
      const taken = new DataTransfer()
      taken.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'table.jpg'))
      input.files = taken.files
      input.dispatchEvent(new Event('change'))
    }, photo.toString('base64'))
    await answerAllOn(phone)

    const [{ id }] = await tablesOn(page)
    const { players } = (await send(page, 'GET', `/tables/${id}`)).result
    const byName = (valueOf) => Object.fromEntries(players.map((player) => [player.name, valueOf(player)]))
    expect(byName(({ entries }) => entries.map(({ text }) => text))).toEqual(lists)
    expect(byName(({ score }) => score)).toEqual(scores)
    await button(phone, 'Next round').tap()
  }
  await expect(button(phone, 'Start the timer')).toBeVisible()
  await expect(button(page, 'Start')).toBeVisible()
})
