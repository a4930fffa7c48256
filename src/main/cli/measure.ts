import { globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { InputError } from '../../shared/input-error.ts'
import { message, type PlainCode } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { checkShape, parseJson } from '../files/json.ts'
import { blaming, megabyte, readInput } from '../files/read.ts'
import type { FilePlayer, RoundFile } from '../files/round-file.ts'
import { decodeText } from '../files/text.ts'
import type { ReaderName } from '../reader/reader.ts'
import {
  accuracyOf,
  asAnswered,
  isMisread,
  pairUp,
  type Accuracy,
  type KnownEntry,
  type Pairing,
} from './accuracy.ts'
import { makeTable, print, printJson } from './output.ts'
import type { Result } from './result.ts'
import { openRounds, scoreRound, scoreRounds } from './score.ts'

const knownEntry = z.preprocess(
  (entry) => (typeof entry === 'string' ? { text: entry } : entry),
  z.object({ text: z.string().trim().min(1), at: z.tuple([z.number(), z.number()]).optional() }),
)
const truthSchema = z.record(z.string(), z.array(knownEntry))

const meanings: Record<keyof Accuracy, PlainCode> = {
  first: 'cli.firstFigure',
  three: 'cli.threeFigure',
  unsure: 'cli.unsureFigure',
  asked: 'cli.askedFigure',
  silent: 'cli.silentFigure',
  bent: 'cli.bentFigure',
  exact: 'cli.exactFigure',
}

/** What is on each player's sheets, in the order of the players. */
function readTruth({ path, players, chosen }: RoundFile): KnownEntry[][] {
  const file = join(dirname(path), 'truth.json')
  const bytes = readInput(file, 'answers', 50 * megabyte)
  return blaming(file, () => {
    const truth = new Map(Object.entries(checkShape(parseJson(decodeText(bytes)), truthSchema)))
    const stranger = [...truth.keys()].find((name) => !players.some(({ seat }) => seat.name === name))
    if (stranger !== undefined) throw new InputError(message('cli.strangerInTruth', { name: stranger }))
    const language = chosen?.language
    return players.map(({ seat }) => (truth.get(seat.name) ?? []).map((entry) => ({ ...entry, language })))
  })
}

type Case = [file: RoundFile, truth: KnownEntry[][]]

/** Each player's photos alone, against a typed list of every second entry on them, so that the other half can score. */
const halfShared = ([file, truth]: Case): Case[] =>
  file.players.flatMap((player, at): Case[] => {
    const typed = truth[at]!.filter((_, place) => place % 2).map(({ text }) => ({ text }))
    const others = { seat: { id: file.players.length, name: `${player.seat.name}*` }, typed, photos: [] }
    const alone = { ...file, photos: [], players: [player, others] }
    return player.photos.length > 0 ? [[alone, [truth[at]!, []]]] : []
  })

/** The round with these lists typed in place of its photos. */
async function judgeTyped(file: RoundFile, lists: string[][]): Promise<Result['players']> {
  const players = file.players.map((player, at) => ({
    ...player,
    typed: [...lists[at]!.map((text) => ({ text })), ...player.typed],
  }))
  return (await scoreRound({ ...file, players })).result.players
}

async function isLegal(file: RoundFile, player: FilePlayer, text: string): Promise<boolean> {
  const [alone] = await judgeTyped({ ...file, players: [{ ...player, typed: [] }] }, [[text]])
  return alone!.entries[0]?.verdict === 'scored'
}

async function markBent(file: RoundFile, player: FilePlayer, pairings: Pairing[]): Promise<void> {
  for (const pairing of pairings.filter(isMisread))
    pairing.isBent =
      (await isLegal(file, player, pairing.read.text)) && !(await isLegal(file, player, pairing.known.text))
}

export async function measure(
  folder: string,
  options: { reader: ReaderName; halfShared?: boolean; json?: boolean },
): Promise<void> {
  const paths = globSync(['round.json', '*/round.json'], { cwd: folder }).sort()
  if (paths.length === 0) throw new InputError(message('cli.noRounds', { folder }))
  const files = await openRounds(paths.map((path) => join(folder, path)))
  const whole = files.map((file): Case => [file, readTruth(file)])
  const truths = new Map(options.halfShared ? whole.flatMap(halfShared) : whole)
  const entries = [...truths.values()].flat(2).length
  if (entries === 0)
    throw new InputError(message(options.halfShared ? 'cli.noOwnPhotos' : 'cli.noTruths', { folder }))

  const pairings: Pairing[] = []
  const areExact: boolean[] = []
  for await (const { file, result } of scoreRounds([...truths.keys()], options.reader)) {
    const truth = truths.get(file)!
    const round = { ...file, board: file.board ?? result.board }
    const lists = result.players.map((player, at) =>
      pairUp(
        truth[at]!,
        player.entries.filter(({ box }) => box),
      ),
    )
    for (const [at, list] of lists.entries()) await markBent(round, file.players[at]!, list)
    const right = await judgeTyped(
      round,
      truth.map((list) => list.map(({ text }) => text)),
    )
    const got = await judgeTyped(round, lists.map(asAnswered))
    pairings.push(...lists.flat())
    areExact.push(
      ...got.flatMap(({ score }, at) => (truth[at]!.length > 0 ? score === right[at]!.score : [])),
    )
  }

  const accuracy = accuracyOf(pairings, areExact)
  if (options.json) return printJson({ ...accuracy, entries, players: areExact.length })
  const rows = Object.entries(meanings).map(([name, meaning]) => [
    name,
    `${accuracy[name as keyof Accuracy].toFixed(1)}%`.padStart(6),
    english.t(meaning),
  ])
  print([english.t('cli.measured', { entries, players: areExact.length }), ...makeTable(rows)])
}
