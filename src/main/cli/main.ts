// Each command imports what it needs only when it runs, so that the program starts quickly.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { editionNames, games, sides } from '../../shared/games/names.ts'
import { InputError } from '../../shared/input-error.ts'
import { languageNames } from '../../shared/languages/names.ts'
import { english } from '../../shared/messages/words.ts'
import { message } from '../../shared/messages/message.ts'
import { builtInDictionaries } from '../dictionary/built-in.ts'
import { papers } from '../../shared/regional.ts'
import { recoveries } from '../ledger/recovery.ts'
import { readerNames } from '../reader/reader.ts'
import { packageRoot } from '../resources.ts'
import { prepare, solve } from './games/registry.ts'
import { tell } from './output.ts'

const badInput = 2
const { t } = english

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError(t('cli.notWhole'))
  return Number(text)
}

const json = new Option('--json', t('cli.jsonOption'))
const data = new Option('--data <folder>', t('cli.dataOption'))
const reader = new Option('--reader <name>', t('cli.readerOption')).choices(readerNames).default('model')
const dictionary = new Option(
  '--dictionary <name>',
  t('cli.dictionaryOption', { names: builtInDictionaries.map(({ name }) => name) }),
)
const language = new Option('--language <code>', t('cli.languageOption')).choices(languageNames)

const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }

const program = new Command('strikeout')
  .description(t('cli.about'))
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => tell(text.replace(/^error: /, '')) })
  .enablePositionalOptions()
  .helpCommand(true)

program
  .command('serve')
  .description(t('cli.serve'))
  .option('--port <number>', t('cli.portOption'), wholeNumber)
  .addOption(new Option('--recover <from>', t('cli.recoverOption')).choices(recoveries))
  .addOption(data)
  .action(async (_options, command: Command) => (await import('./serve.ts')).serve(command.optsWithGlobals()))

program
  .command('score')
  .description(t('cli.score'))
  .argument('<round.json...>')
  .addOption(reader)
  .addOption(json)
  .action(async (files, options) => (await import('./score.ts')).score(files, options))

program
  .command('measure')
  .description(t('cli.measure'))
  .argument('<folder>')
  .option('--half-shared', t('cli.halfSharedOption'))
  .addOption(reader)
  .addOption(json)
  .action(async (folder, options) => (await import('./measure.ts')).measure(folder, options))

program
  .command('board')
  .description(t('cli.board'))
  .argument('<photo>')
  .addOption(language)
  .addOption(json)
  .action(async (photo, options) => (await import('./board.ts')).readBoard(photo, options))

program
  .command('solve')
  .description(t('cli.solve'))
  .requiredOption('--board <dice>', t('cli.boardOption'))
  .addOption(new Option('--game <name>', t('cli.gameOption')).choices(games).default('boggle'))
  .addOption(dictionary)
  .addOption(language)
  .addOption(new Option('--edition <name>', t('cli.editionOption')).choices(editionNames))
  .option('--min-length <number>', t('cli.minLengthOption'), wholeNumber)
  .option('--key <number>', t('cli.keyOption'), wholeNumber)
  .option('--start <number>', t('cli.startOption'), wholeNumber)
  .addOption(new Option('--side <name>', t('cli.sideOption')).choices(sides))
  .option('--preset <name>', t('cli.presetOption'))
  .option('--rules <json>', t('cli.rulesOption'))
  .addOption(json)
  .action(solve)

program
  .command('lookup')
  .description(t('cli.lookup'))
  .argument('<word>')
  .addOption(dictionary)
  .addOption(language)
  .addOption(json)
  .action(async (word, options) => (await import('./lookup.ts')).lookup(word, options))

program
  .command('prepare')
  .description(t('cli.prepare'))
  .option('--words <file>', t('cli.wordsOption'))
  .addOption(new Option('--edition <name>', t('cli.boardSizeOption')).choices(editionNames))
  .addOption(language)
  .addOption(dictionary)
  .addOption(new Option('--game <name>', t('cli.gameOption')).choices(games).default('boggle'))
  .option('--solutions <number>', t('cli.solutionsOption'), wholeNumber)
  .option('--preset <name>', t('cli.presetOption'))
  .option('--rules <json>', t('cli.rulesOption'))
  .option('--seed <number>', t('cli.seedOption'), wholeNumber)
  .option('--pdf <file>', t('cli.pdfOption'))
  .addOption(new Option('--paper <size>', t('cli.paperOption')).choices(papers).default('a4'))
  .addOption(json)
  .action(prepare)

program
  .command('results')
  .description(t('cli.results'))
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
        message('cli.unknownCommand', {
          command: unknown,
          commands: program.commands.map((command) => command.name()),
        }),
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
