import Fraction from 'fraction.js'
import { message, sentences, type Message } from '../../../messages/message.ts'
import type { FoggleSetup } from '../../../round.ts'
import type { KeyPart, SetTable, WorksheetGame, WorksheetText } from '../../worksheet.ts'
import { orders } from '../describe.ts'
import { digitsAt, middleCells, sideCells } from '../dice/grid.ts'
import { findSolutions } from '../search/find.ts'
import { solveFoggle } from '../search/solve.ts'
import { puzzleOf, type Puzzle } from '../setup.ts'
import { numbersAfter } from '../variants/longest-row.ts'
import { snailCell } from '../variants/snail.ts'
import type { FoggleSeat } from '../variants/variant.ts'

type Table = SetTable<FoggleSetup>

/** Dice from anywhere can have thousands. */
const mostInKey = 400
const exampleValues = Array.from({ length: 30 }, (_, at) => (at + 3) % 30)

function taskOf({ setup, rules }: Table, { variant, targets }: Puzzle): Message {
  const row = variant.isTarget ? numbersAfter(setup.start ?? 0, rules, 4) : []
  if (row.length === 4) return message('prepare.makeRow', { numbers: row.slice(0, 3) })
  if (!variant.catches) return message('prepare.makeTarget', { targets })
  const wanted = variant.isTarget ? row : targets
  return message('prepare.makeEach', { targets: wanted, count: wanted.length })
}

const written = ({ text, value }: { text: string; value: number }): string => `${text}=${value}`

/** With the round's own dice and signs, for a number that is not wanted. */
function exampleOf({ supply, rules, isTarget }: Puzzle): WorksheetText['example'] {
  const isAllDice = supply.fewest > 4
  const values = exampleValues
    .filter((value) => !isTarget(new Fraction(value)))
    .slice(0, isAllDice ? 4 : undefined)
  const { found } = findSolutions(supply, { ...rules, zeroFactor: false }, values, Infinity)
  const example =
    found.find(({ text, value }) => value > 2 && /[-×÷]/.test(text) && !/[01]/.test(text)) ?? found[0]
  return (
    example && {
      text: message('prepare.sumExample', { value: example.value, calculation: written(example) }),
      path: isAllDice ? [] : example.placements[0]!.path,
    }
  )
}

const ownDice = ({ setup }: Table, { side }: FoggleSeat): string | undefined =>
  setup.game === 'lure' && side ? digitsAt(setup.grid, sideCells[side]).join(' ') : undefined

function keyFor(table: Table, seat: FoggleSeat): KeyPart {
  const { setup, rules, seats } = table
  const puzzle = puzzleOf(table, seat)
  const { solutions, complete } = solveFoggle(setup, rules, seat, {
    seats: seats.length > 0 ? seats : undefined,
    deadline: Infinity,
  })
  const allowed = solutions.filter(({ subject }) => table.rulings?.get(subject) !== 'refuse')
  const direction = puzzle.variant.isTarget && rules.direction === 'down' ? -1 : 1
  const inOrder = puzzle.variant.catches
    ? allowed.toSorted((a, b) => (a.value - b.value) * direction)
    : allowed
  const faces = ownDice(table, seat)
  const count = allowed.length
  return {
    heading: sentences(taskOf(table, puzzle), !!faces && message('prepare.withDice', { faces })),
    answers: inOrder.slice(0, mostInKey).map(written),
    note: message(complete && count <= mostInKey ? 'prepare.keyHasAll' : 'prepare.keyHasSome', {
      count: Math.min(count, mostInKey),
    }),
  }
}

export const foggleWorksheet: WorksheetGame<FoggleSetup> = {
  textOf(table, seat) {
    const { setup, rules } = table
    const puzzle = puzzleOf(table, seat)
    const faces = ownDice(table, seat)
    return {
      task: taskOf(table, puzzle),
      rule: sentences(
        puzzle.variant.describe(rules).rule[1],
        !!faces && message('prepare.yourDice', { faces }),
        rules.signs !== '+-' && message(orders[rules.order]),
      ),
      example: exampleOf(puzzle),
      ringed: setup.game === 'snail' ? [snailCell] : setup.game === 'lure' ? middleCells : [],
    }
  },

  keyOf(table) {
    const seats: readonly FoggleSeat[] = table.seats.length > 0 ? table.seats : [{}]
    return [...Map.groupBy(seats, (seat) => puzzleOf(table, seat).key).values()].map(([seat]) =>
      keyFor(table, seat!),
    )
  },
}
