import { atBestGuess, weighDoubts } from '../../shared/doubts/doubts.ts'
import { makeBoardText } from '../../shared/games/boggle/board.ts'
import { judgeRound } from '../../shared/games/judge.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { about, type Message } from '../../shared/messages/message.ts'
import type { Written } from '../../shared/round.ts'
import { checkEntries } from '../files/lists.ts'
import { blame, blaming } from '../files/read.ts'
import { readRoundFile, type RoundFile } from '../files/round-file.ts'
import type { ReaderName } from '../reader/reader.ts'
import { chooseDictionary } from './choose-dictionary.ts'
import { print, printJson, tell } from './output.ts'
import type { PhotoDesk, PhotoReading } from './photos.ts'
import { describeResult, isStruck, makeResult, type Result } from './result.ts'

/** A fault in the last file is found before any time goes into the first. */
export async function openRounds(paths: string[]): Promise<RoundFile[]> {
  const files: RoundFile[] = []
  for (const path of paths) files.push(await readRoundFile(path, chooseDictionary))
  return files
}

/** Without a desk, only what is typed is judged, and the file must give the board. */
export async function scoreRound(
  file: RoundFile,
  desk?: PhotoDesk,
): Promise<{ result: Result; warnings: Message[] }> {
  const { chosen } = file
  const { lists = [], dice, warnings: photoWarnings = [] } = (await desk?.readRound(file)) ?? {}
  const { setup, rules } = file.dealFor(dice ? makeBoardText(dice.board) : file.board!)

  const readings = new Map<number, PhotoReading>()
  let nextId = 0
  const players = file.players.map(({ seat, typed }, at) => {
    const entries: Written[] = typed.map((entry) => ({ id: nextId++, ...entry }))
    for (const reading of lists[at]?.readings ?? []) {
      if (isStruck(reading)) continue
      readings.set(nextId, reading)
      entries.push({ id: nextId++, text: reading.text, unsure: !reading.sure, machineRead: true })
    }
    blaming(seat.name, () => checkEntries(entries.map(({ text }) => text)))
    return { ...seat, entries }
  })

  const round = { setup, rules, players }
  const doubts = weighDoubts(round, chosen?.dictionary, { readings })
  // Nobody is there to answer, so every doubt stays open.
  const judged = judgeRound(
    atBestGuess(round, doubts, () => true),
    chosen?.dictionary,
  )
  const game = gameOf(setup)
  // A board that was made from target words was never shaken from real dice.
  const warnings = [
    rules.targetWords.length > 0 ? undefined : game.setupWarning?.(setup),
    chosen && game.listsWarning?.(round, chosen.dictionary),
  ]
  return {
    result: makeResult(judged, readings, doubts, lists, dice),
    warnings: [
      ...file.warnings,
      ...photoWarnings,
      ...warnings.flatMap((one) => (one ? about(file.path, one) : [])),
    ],
  }
}

/** One reader serves all the rounds, and none is started for typed lists. */
export async function* scoreRounds(
  files: RoundFile[],
  reader: ReaderName,
): AsyncGenerator<{ file: RoundFile; result: Result }> {
  const hasPhotos = files.some((file) => [file, ...file.players].some(({ photos }) => photos.length > 0))
  const desk = hasPhotos ? new (await import('./photos.ts')).PhotoDesk(reader) : undefined
  try {
    for (const file of files) {
      const { result, warnings } = await scoreRound(file, desk).catch((error: unknown) =>
        Promise.reject(blame(file.path, error)),
      )
      for (const warning of warnings) tell(warning)
      yield { file, result }
    }
  } finally {
    await desk?.close()
  }
}

export async function score(paths: string[], options: { reader: ReaderName; json?: boolean }): Promise<void> {
  const files = await openRounds(paths)
  for await (const { file, result } of scoreRounds(files, options.reader)) {
    if (options.json) printJson(result)
    else
      print([
        ...(file === files[0] ? [] : ['']),
        ...(files.length > 1 ? [file.path, ''] : []),
        ...describeResult(result),
      ])
  }
}
