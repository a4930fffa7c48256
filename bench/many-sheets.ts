import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Started } from '../src/main/referee/tournament/tournaments.ts'
import { onDesktop } from './desktop.ts'
import { board, names, phoneSide, sheetOf } from './material.ts'
import { newFolder, repeat, serving, showTime, type Row } from './measure.ts'
import { megabytesOfTree } from './memory.ts'
import { untilRead } from './until-read.ts'

const mostMegabytes = 1000
const longestWait = 200
/** Of the time a sheet takes among eight. */
const mostGrowth = 1.25

/** A late timer shows a busy page, and a late answer a busy main process. */
const watchWaits = `void (async () => {
  for (globalThis.longestWait = 0; ; ) {
    const started = performance.now()
    await new Promise((resolve) => setTimeout(resolve, 50))
    await fetch('/ui/house-words').then((answer) => answer.json())
    longestWait = Math.max(longestWait, performance.now() - started - 50)
  }
})()`

async function pickPhotos(page: Page, files: string[]): Promise<void> {
  await page.getByRole('button', { name: 'Other ways' }).click()
  const button = page.getByRole('button', { name: 'Pick photos' })
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()])
  await chooser.setFiles(files)
}

async function handInAtOnce(count: number) {
  const [dataDir, photos] = [newFolder(), newFolder()]
  const files = await repeat(1 + count, async (index) => {
    const file = join(photos, `${index}.jpg`)
    writeFileSync(file, (await sheetOf(index + 1, phoneSide)).jpeg)
    return file
  })
  const { tournamentId, tableId } = await serving(dataDir, async (call) => {
    const started = await call<Started>('POST', '/tournaments', { players: names.join('\n') })
    await call('PUT', `/tables/${started.tableId}/board`, { text: board })
    return started
  })
  return onDesktop(dataDir, async ({ page, pid }) => {
    await page.evaluate(`location.hash = '/tournament/${tournamentId}/table/${tableId}/sheets'`)
    // The reader's start would make eight sheets look slow, and so flatter eighty.
    await pickPhotos(page, files.slice(0, 1))
    await untilRead(dataDir, 1)
    await page.evaluate(watchWaits)
    await pickPhotos(page, files.slice(1))
    const started = performance.now()
    let megabytes = 0
    await untilRead(dataDir, 1 + count, () => {
      megabytes = Math.max(megabytes, megabytesOfTree(pid))
      return sleep(200)
    })
    const time = performance.now() - started
    const wait = await page.evaluate<number>('longestWait')
    return {
      each: time / count,
      text: `${Math.round(megabytes)} MB; longest wait ${showTime(wait)}; all read in ${showTime(time)}`,
      holds: megabytes < mostMegabytes && wait < longestWait,
    }
  })
}

let eightAtOnce: ReturnType<typeof handInAtOnce> | undefined
const measureEight = () => (eightAtOnce ??= handInAtOnce(8))

export const eight: Row = {
  work: 'Eight 12-megapixel sheets at once',
  target: `Under 1 GB in all; no wait of ${longestWait} ms in the window`,
  measure: measureEight,
}

export const eighty: Row = {
  work: 'Eighty at once',
  target: `The same, and at most ${mostGrowth} times as long a sheet`,
  async measure() {
    const [few, many] = [await measureEight(), await handInAtOnce(80)]
    const growth = many.each / few.each
    return {
      text: `${many.text}, ${growth.toFixed(2)} times as long a sheet`,
      holds: many.holds && growth <= mostGrowth,
    }
  },
}
