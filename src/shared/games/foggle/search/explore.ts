import { message, type Message } from '../../../messages/message.ts'
import type { FoggleSetup, Round } from '../../../round.ts'
import { isValid, type RoundResult } from '../../../verdicts/verdict.ts'
import type { Exploration, ExploredAnswer } from '../../exploration.ts'
import type { DiceGroup, DicePlacement, Supply } from '../dice/supply.ts'
import { findingOf } from '../judge/finding.ts'
import { puzzleOf, type Puzzle } from '../setup.ts'
import { surveyTable } from './survey.ts'

function titleOf({ place, digits }: DiceGroup): Message {
  const faces = digits.join(' ')
  if ('number' in place)
    return message(place.kind === 'row' ? 'explore.row' : 'explore.column', { number: place.number, faces })
  if (place.kind === 'side') return message('explore.side', { faces })
  return place.kind.endsWith('diagonal')
    ? message('explore.diagonal', { faces })
    : message('explore.anywhere')
}

/** A die that shows the same digit serves as well, unless that would skip one where the rules forbid it. */
function pathsOf({ source, path }: DicePlacement, { sources, skip }: Supply): number[][] {
  const { cells, digits } = sources[source]!
  const isUnbroken = (each: number[]): boolean => {
    const places = each.map((cell) => cells.indexOf(cell))
    return Math.max(...places) - Math.min(...places) < each.length
  }
  const swapped = cells.flatMap((cell, place) => {
    const twins = path.includes(cell)
      ? []
      : path.filter((used) => digits[cells.indexOf(used)] === digits[place])
    const paths = twins.map((twin) => path.with(path.indexOf(twin), cell))
    return paths.filter((each) => skip || isUnbroken(each)).slice(0, 1)
  })
  return [path, ...swapped]
}

interface Solution {
  text: string
  identity: string
  placements: DicePlacement[]
}

/** What each player has that is a solution of this puzzle, at whichever table. */
const solutionsWritten = ({ players }: RoundResult, puzzle: Puzzle): (Solution & { playerId: number })[] =>
  players.flatMap(({ id: playerId, entries }) =>
    entries
      .filter((entry) => isValid(entry) || entry.verdict === 'idle' || entry.verdict === 'repeat')
      .flatMap(({ text, bracketed = text }) => {
        const { fault, value, approaches, placements, zeroFactor, barredSign } = findingOf(bracketed, puzzle)
        if (fault || zeroFactor || barredSign || !value || !puzzle.isTarget(value)) return []
        const { statement } = approaches[0]!
        const shown = `${statement.text}=${statement.value}`
        return approaches.map(({ identity }) => ({ text: shown, identity, placements, playerId }))
      }),
  )

/** Line by line, simplest first. A solution whose digits lie in two lines stands under both. */
export function exploreSolutions(round: Round<FoggleSetup>, result: RoundResult): Exploration {
  const { setup, rules, players, rulings } = round
  const table = { setup, rules, seats: players }
  const { findings } = surveyTable(table)
  const lines = new Map<string, { source: DiceGroup; order: number; answers: Map<string, ExploredAnswer> }>()

  for (const { seat, found, complete } of findings) {
    const puzzle = puzzleOf(table, players[seat ?? 0] ?? {})
    const written = solutionsWritten(result, puzzle)
    const finders = Map.groupBy(written, ({ identity }) => identity)
    const solved = found
      .filter(({ subject }) => rulings?.get(subject) !== 'refuse')
      .map((each) => ({ ...each, text: `${each.text}=${each.value}` }))
    for (const { text, identity, placements } of [...solved, ...(complete ? [] : written)])
      for (const placement of placements) {
        const source = puzzle.supply.sources[placement.source]!
        const key = `${source.cells} ${source.digits}`
        if (!lines.has(key)) lines.set(key, { source, order: placement.source, answers: new Map() })
        const { answers } = lines.get(key)!
        const answer = answers.get(identity) ?? {
          ...{ text, paths: pathsOf(placement, puzzle.supply) },
          finderIds: [...new Set(finders.get(identity)?.map(({ playerId }) => playerId))],
        }
        if (seat !== undefined) answer.playerIds = [...new Set(answer.playerIds).add(players[seat]!.id)]
        answers.set(identity, answer)
      }
  }
  return {
    faces: setup.grid,
    groups: [...lines.values()]
      .sort((a, b) => a.order - b.order)
      .map(({ source, answers }) => ({ title: titleOf(source), answers: [...answers.values()] })),
    isComplete: findings.every(({ complete }) => complete),
  }
}
