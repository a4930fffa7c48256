// Measures the built program against its targets, and prints a Markdown table. Arguments name the rows to run.
import { spawnSync } from 'node:child_process'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { hasDisplay } from '../src/main/cli/electron-runtime.ts'
import { findOnPath } from '../scripts/chromium.ts'
import { launch } from './desktop.ts'
import { searchFoggle, wrongSnails } from './foggle.ts'
import { judgeSums, judgeWords } from './judging.ts'
import { league } from './league.ts'
import { openLedger } from './ledger.ts'
import { eight, eighty } from './many-sheets.ts'
import type { Row } from './measure.ts'
import { prepareBoard, prepareGrid } from './prepare.ts'
import { readJoined, readLarge, readSmall } from './reading.ts'
import { makeReports } from './reports.ts'
import { seating } from './room.ts'
import { wholeRound } from './round.ts'
import { listRulings } from './rulings.ts'
import { solveSums, solveWords } from './solving.ts'
import { termReport } from './term.ts'
import { importHunspell, importList } from './word-lists.ts'

const rows: Record<string, Row> = {
  read: readLarge,
  'read-small': readSmall,
  'read-joined': readJoined,
  round: wholeRound,
  eight,
  eighty,
  reports: makeReports,
  term: termReport,
  launch,
  judge: judgeWords,
  'judge-foggle': judgeSums,
  rulings: listRulings,
  seating,
  league,
  prepare: prepareBoard,
  'prepare-foggle': prepareGrid,
  snails: wrongSnails,
  'search-foggle': searchFoggle,
  solve: solveWords,
  'solve-foggle': solveSums,
  ledger: openLedger,
  'word-list': importList,
  hunspell: importHunspell,
}

const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !Object.hasOwn(rows, name))
if (unknown) {
  console.error(`There is no row called ${unknown}. The rows: ${Object.keys(rows).join(', ')}`)
  process.exit(2)
}

if (!hasDisplay() && findOnPath('xvfb-run')) {
  const display = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24']
  process.exit(spawnSync('xvfb-run', [...display, ...process.argv], { stdio: 'inherit' }).status ?? 1)
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}`
console.log(`${machine}; load ${loadavg()[0]?.toFixed(1)} beforehand\n`)
console.log('| Row | Work | Target | Measured |\n| --- | --- | --- | --- |')
for (const [name, { work, target, measure }] of Object.entries(rows)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  const figure = await measure().catch((error: unknown) => void console.error(error))
  const text = !figure ? '**Not measured**' : figure.holds ? figure.text : `**Missed:** ${figure.text}`
  console.log(`| \`${name}\` | ${work} | ${target} | ${text} |`)
  if (!figure?.holds) process.exitCode = 1
}
