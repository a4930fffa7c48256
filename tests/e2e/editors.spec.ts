import { expect, launchApp, test } from './support/launch.ts'
import { button, startTournament } from './support/play.ts'
import { send } from './support/room.ts'

test('a key is stored by every way out of its field, and news does not overwrite it', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'], () => page.getByText('Foggle: sums').click())
  await page.keyboard.type('8534312564982607')
  const key = page.getByLabel('Key', { exact: true })
  const storedKey = async () => (await send(page, 'GET', '/tables/1')).setup.key
  const ways = [
    () => page.keyboard.press('Enter'),
    () => page.keyboard.press('Tab'),
    () => page.getByText('From the rulebook’s grid').click(),
    () => page.keyboard.press('ControlOrMeta+2'),
    () => page.evaluate(() => (location.hash = '/')),
  ]
  const address = page.url()
  for (const [way, leave] of ways.entries()) {
    await page.goto(address)
    await key.fill(`2${way}`)
    await send(page, 'PATCH', '/foggle/1/targets', { key: 90 + way })
    await expect(page.getByText(`Make 9${way}`, { exact: true })).toBeVisible()
    await leave()
    await expect.poll(storedKey).toBe(20 + way)
  }
})

test('a new tournament keeps its target, rules and teams through changes of mind', async () => {
  const { page } = await launchApp()
  await button(page, 'New tournament').click()
  await page.getByLabel('Players, clockwise').fill('North, East, South, West')
  await page.getByLabel('To', { exact: true }).fill('30')
  await page.getByText('House rules and more').click()
  await page.getByLabel('Letters in the shortest word').fill('4')
  for (const choice of ['One round', 'Foggle: sums', 'A race', 'Boggle: words', 'For a class or a club'])
    await page.getByText(choice, { exact: true }).click()
  await button(page, 'Deal out evenly').click()
  const team = page.getByLabel('Name of the team Bears')
  await team.fill('badgers')
  await team.press('Enter')
  await expect(page.getByText('Another team is already called badgers.')).toBeVisible()
  await team.fill('Pandas')
  await button(page, 'Start the tournament').click()
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()

  const { goal, options, players } = await send(page, 'GET', '/tournaments/1')
  expect([goal.target, options]).toEqual([30, { minLength: 4 }])
  expect(new Set(players.map(({ team }: { team: string }) => team))).toEqual(new Set(['Badgers', 'Pandas']))
})
