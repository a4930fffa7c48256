// Each command imports what it needs only when it runs, so that the program starts quickly.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { editionNames, games, sides } from '../../shared/games/names.ts'
import { InputError } from '../../shared/input-error.ts'
import { listOf } from '../../shared/wording.ts'
import { builtInDictionaries, defaultDictionary } from '../dictionary/built-in.ts'
import { recoveries } from '../ledger/recovery.ts'
import { readerNames } from '../reader/reader.ts'
import { packageRoot } from '../resources.ts'
import { solve } from './games/registry.ts'
import { tell } from './output.ts'

const badInput = 2

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

const json = new Option('--json', 'print JSON instead of a table')
const data = new Option('--data <folder>', 'where tournaments are kept')
const reader = new Option('--reader <name>', 'what reads the photos').choices(readerNames).default('model')
const dictionary = new Option(
  '--dictionary <name>',
  listOf([...builtInDictionaries.map(({ name }) => name), 'the path of a word list'], 'or'),
).default(defaultDictionary)

const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }

const program = new Command('strikeout')
  .description('A referee for Boggle and Foggle played on paper. With no command, it opens the app.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => tell(message.replace(/^error: /, '')) })
  .enablePositionalOptions()
  .helpCommand(true)

program
  .command('serve')
  .description('serve the app to a browser on this computer')
  .option('--port <number>', 'the port to listen on', wholeNumber)
  .addOption(new Option('--recover <from>', 'what replaces a damaged or missing ledger').choices(recoveries))
  .addOption(data)
  .action(async (_options, command: Command) => (await import('./serve.ts')).serve(command.optsWithGlobals()))

program
  .command('score')
  .description('judge rounds from round files')
  .argument('<round.json...>')
  .addOption(reader)
  .addOption(json)
  .action(async (files, options) => (await import('./score.ts')).score(files, options))

program
  .command('measure')
  .description('measure the reader on rounds with known answers')
  .argument('<folder>')
  .addOption(reader)
  .addOption(json)
  .action(async (folder, options) => (await import('./measure.ts')).measure(folder, options))

program
  .command('board')
  .description("read Boggle's dice from a photo")
  .argument('<photo>')
  .addOption(json)
  .action(async (photo, options) => (await import('./board.ts')).readBoard(photo, options))

program
  .command('solve')
  .description("list a board's words or solutions")
  .requiredOption('--board <dice>', 'the dice, by rows')
  .addOption(new Option('--game <name>', 'the game').choices(games).default('boggle'))
  .addOption(dictionary)
  .addOption(new Option('--edition <name>', 'Boggle: by default, from the size').choices(editionNames))
  .option('--min-length <number>', 'Boggle: the shortest word', wholeNumber)
  .option('--key <number>', 'key-number and own-key: the target', wholeNumber)
  .option('--start <number>', 'longest-row: the number before the first target', wholeNumber)
  .addOption(new Option('--side <name>', "lure: the player's side").choices(sides))
  .option('--preset <name>', 'Foggle: rulebook, classroom or club')
  .option('--rules <json>', 'Foggle: house rules, as in a round file')
  .addOption(json)
  .action(solve)

program
  .command('lookup')
  .description('say whether a word counts, and what it means')
  .argument('<word>')
  .addOption(dictionary)
  .addOption(json)
  .action(async (word, options) => (await import('./lookup.ts')).lookup(word, options))

program
  .command('results')
  .description("list the ledger's tournaments with their standings")
  .addOption(data)
  .addOption(json)
  .action(async (_options, command: Command) =>
    (await import('./results.ts')).results(command.optsWithGlobals()),
  )

program
  .addOption(data)
  .allowExcessArguments()
  .action(async (options) => {
    const [unknown] = program.args
    if (unknown)
      throw new InputError(
        `unknown command '${unknown}': try serve, results, score, measure, board, solve or lookup`,
      )
    await (await import('./open.ts')).openApp(options)
  })

// A reader such as `head` may stop listening once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

// Not awaited: the commands' chunks import this one, and would wait for it for ever.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : badInput
  else if (error instanceof InputError) {
    tell(error.message)
    process.exitCode = badInput
  } else if (error instanceof Error && error.name === 'ReaderCrash') {
    tell(error.message)
    process.exitCode = 1
  } else throw error
})
