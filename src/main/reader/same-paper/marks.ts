import { gapOnLine, liesUnder } from '../../../shared/box.ts'
import type { Box } from '../../../shared/reading.ts'
import { isAnswer } from '../layout/answers.ts'
import type { Found } from '../layout/patch-reader.ts'
import type { Task } from '../reader.ts'

// What people add to a list when they score it, and how they head the next. A sum has a sign between its numbers.
const label = '(total|summe?|suma|score|points?|pts?|punkte|puntos|round|runde|ronda|manche)'
const isLabel = new RegExp(`^${label}\\W*$`)
const isLabelled = new RegExp(`^(${label}\\W*\\d{1,3}|\\d{1,3}\\W*${label})\\W*$`)
/** A plain stroke for 1 may be read as an l. */
const isNumber = /^\W*[\dl]{1,3}\W*$/
const isTick = /^\W*[^\W\d]?\W*$/u

/** In bodies. */
const BESIDE = 4
const WIDEST_TICK = 2.5

/** The ticks, points and totals among new ink. `old` are the boxes of the old entries, and `body` is in the same pixels. */
export function findMarks(
  found: Found[],
  task: Task,
  boxOf: (one: Found) => Box,
  old: Box[],
  body: number,
): Found[] {
  const textOf = ({ recognition }: Found) => recognition.free.text.toLowerCase()
  const gapTo = (one: Found, boxes: Box[]) => Math.min(...boxes.map((box) => gapOnLine(box, boxOf(one))))
  const isBeside = (one: Found, others: Found[]) => gapTo(one, others.map(boxOf)) < BESIDE * body
  const numbers = found.filter((one) => isNumber.test(textOf(one)) && !one.recognition.reading.sure)
  const isUnderOld = (one: Found) => old.some((box) => liesUnder(box, boxOf(one)))
  const labels = found
    .filter((one) => isLabel.test(textOf(one)))
    .filter((one) => isBeside(one, numbers) || (isUnderOld(one) && !isAnswer(textOf(one), task)))
  const ticks = found.filter((one) => isTick.test(textOf(one)) && boxOf(one)[2] < WIDEST_TICK * body)
  const answers = found.filter((one) => ![numbers, labels, ticks].some((marks) => marks.includes(one)))

  // A number that stands nearer to new ink may be a piece of a new sum.
  function belongsToOld(one: Found): boolean {
    const [toOld, toNew] = [gapTo(one, old), gapTo(one, answers.map(boxOf))]
    if (toOld < BESIDE * body) return toOld < toNew
    const [x, y, width, height] = boxOf(one)
    const reach: Box = [x - BESIDE * body, y, width + 2 * BESIDE * body, height]
    return toNew > BESIDE * body && old.some((box) => liesUnder(box, reach))
  }

  return [
    ...labels,
    ...answers.filter((one) => isLabelled.test(textOf(one))),
    ...numbers.filter((one) => belongsToOld(one) || isBeside(one, labels)),
    ...ticks.filter(belongsToOld),
  ]
}
