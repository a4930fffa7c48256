import { atBestGuess, weighDoubts } from '../../shared/doubts/doubts.ts'
import { judgeRound } from '../../shared/games/judge.ts'
import { gameOf } from '../../shared/games/registry.ts'
import type { Written } from '../../shared/round.ts'
import { defaultDictionary } from '../dictionary/built-in.ts'
import { checkEntries } from '../files/lists.ts'
import { blame, blaming } from '../files/read.ts'
import { besideFile, readRoundFile, type RoundFile } from '../files/round-file.ts'
import type { ReaderName } from '../reader/reader.ts'
import { chooseDictionary, type Chosen } from './choose-dictionary.ts'
import { print, printJson, tell } from './output.ts'
import type { PhotoDesk, PhotoReading } from './photos.ts'
import { describeResult, isStruck, makeResult, type Result } from './result.ts'

async function dictionaryOf({
  path,
  setup,
  dictionary = defaultDictionary,
}: RoundFile): Promise<Chosen | undefined> {
  return gameOf(setup).usesDictionary
    ? chooseDictionary({ dictionary }, besideFile(path, dictionary))
    : undefined
}

/** Without a desk, only what is typed is judged. */
export async function scoreRound(
  file: RoundFile,
  desk?: PhotoDesk,
): Promise<{ result: Result; warnings: string[] }> {
  const { setup, rules } = file
  const chosen = await dictionaryOf(file)
  const photographed = (await desk?.readRound(file, chosen)) ?? []

  const readings = new Map<number, PhotoReading>()
  let nextId = 0
  const players = file.players.map(({ seat, typed }, at) => {
    const entries: Written[] = typed.map((text) => ({ id: nextId++, text }))
    for (const reading of photographed[at] ?? []) {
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
  const warnings = [game.setupWarning?.(setup), chosen && game.listsWarning?.(round, chosen.dictionary)]
  return {
    result: makeResult(judged, readings, doubts, photographed),
    warnings: warnings.filter((one) => one !== undefined),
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
      for (const warning of warnings) tell(`${file.path}: ${warning}`)
      yield { file, result }
    }
  } finally {
    await desk?.close()
  }
}

export async function score(paths: string[], options: { reader: ReaderName; json?: boolean }): Promise<void> {
  // A fault in the last file is found before any time goes into the first.
  const files = paths.map(readRoundFile)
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
