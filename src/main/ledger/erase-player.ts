// Takes a player's name and ink out of a ledger of any format. Their words and points stay, so no score changes.
import { formatOf } from './check.ts'
import type { Store } from './store.ts'

export interface PlayerErasure {
  kind: 'player'
  name: string
  group: string | null
  /** The name that takes the place of theirs. */
  standIn: string
  /** In a backup they may have had another name or id, but these rows were theirs. */
  entered: { uuid: string; entrantId: number }[]
  /** Other people, from whom they may have been told apart since a backup was made. */
  otherIds: number[]
}

type Cells = Record<string, string | number | null>

const rowsOf = ({ database }: Store, sql: string, ...parameters: unknown[]): Cells[] =>
  database.prepare<unknown[], Cells>(sql).all(...parameters)
const run = ({ database }: Store, sql: string, ...parameters: unknown[]): unknown =>
  database.prepare(sql).run(...parameters)

/** Earlier formats have steps only on house words outside a tournament. */
export function dropStepsNaming(store: Store, playerId: number): void {
  if (formatOf(store.database) >= 3)
    run(
      store,
      `DELETE FROM steps WHERE tournamentId IS NULL AND instr(footprint, format('"players:%d"', ?))`,
      playerId,
    )
}

/** Finds a name as a word of its own, whatever its case. */
function finderOf(names: string[]): RegExp {
  const escaped = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'giu')
}

interface Found {
  /** The ids that are theirs alone. */
  ids: number[]
  /** Their id in each of their tournaments. */
  parts: { tournamentId: number; playerId: number }[]
  names: string[]
}

function find(store: Store, { name, group, entered, otherIds, standIn }: PlayerErasure): Found {
  const known = entered.flatMap(({ uuid, entrantId }) =>
    rowsOf(
      store,
      `SELECT tournamentId, playerId FROM entrants JOIN tournaments ON tournaments.id = tournamentId
       WHERE uuid = ? AND entrants.id = ?`,
      uuid,
      entrantId,
    ),
  )
  const groupOf = formatOf(store.database) >= 2 ? '(SELECT name FROM groups WHERE id = groupId)' : 'NULL'
  const players = rowsOf(store, `SELECT id, name, ${groupOf} AS club FROM players`).filter(
    (player) =>
      !otherIds.includes(Number(player.id)) &&
      ((player.name === name && player.club === group) ||
        known.some(({ playerId }) => playerId === player.id)),
  )
  const ids = players.map(({ id }) => Number(id))
  const theirs = ids.flatMap((id) =>
    rowsOf(store, 'SELECT tournamentId, playerId FROM entrants WHERE playerId = ?', id),
  )
  return {
    ids,
    parts: [...known, ...theirs] as unknown as Found['parts'],
    names: [...new Set([name, ...players.map((player) => String(player.name))])].filter(
      (each) => each !== standIn,
    ),
  }
}

const atTables =
  'tableId IN (SELECT tables.id FROM rounds JOIN tables ON rounds.id = roundId WHERE tournamentId = ?)'

function eraseInk(store: Store, sheetId: unknown): void {
  const format = formatOf(store.database)
  run(store, `UPDATE entries SET reading = json_remove(reading, '$.look') WHERE sheetId = ?`, sheetId)
  if (format >= 3) {
    // By its hash, since the same file may have been sent twice.
    const file = '(SELECT hash FROM sheets JOIN uploads ON uploads.id = uploadId WHERE sheets.id = ?)'
    run(store, `UPDATE uploads SET hash = NULL WHERE hash = ${file}`, sheetId)
    run(store, 'DELETE FROM jobs WHERE sheetId = ?', sheetId)
    run(store, 'DELETE FROM pages WHERE id = ?', sheetId)
    // Whoever wrote on that page next, their photo shows this ink too.
    const later = `SELECT id FROM pages WHERE samePage ->> 'sheetId' = ? AND samePage ->> 'sure'`
    for (const { id } of rowsOf(store, later, sheetId)) eraseInk(store, id)
    return
  }
  const cleared = [
    'photo',
    'fingerprint',
    'heading',
    'message',
    ...(format === 2 ? ['arrival', 'queries'] : []),
  ]
  run(
    store,
    `UPDATE sheets SET ${cleared.map((column) => `${column} = NULL`)}, status = 'read' WHERE id = ?`,
    sheetId,
  )
}

function rewrite(
  store: Store,
  table: string,
  column: string,
  where: string,
  id: unknown,
  change: (text: string) => string,
): void {
  for (const row of rowsOf(
    store,
    `SELECT id, ${column} AS text FROM ${table} WHERE ${column} NOT NULL AND ${where}`,
    id,
  )) {
    const text = change(String(row.text))
    if (text !== row.text) run(store, `UPDATE ${table} SET ${column} = ? WHERE id = ?`, text, row.id)
  }
}

function eraseFromTournament(
  store: Store,
  { tournamentId, playerId }: Found['parts'][number],
  found: Found,
  standIn: string,
): void {
  const format = formatOf(store.database)
  const finder = finderOf(found.names)
  const renamed = (text: string): string => text.replace(finder, () => standIn)
  const inJson = (keys: string[]) => (json: string) =>
    JSON.stringify(
      JSON.parse(json, function (this: { id?: number; entries?: unknown }, key, value: unknown) {
        if (typeof value !== 'string' || !keys.includes(key)) return value
        // A word may spell a name, and another player's name may hold theirs.
        if (key === 'text' && 'verdict' in this) return value
        if (key === 'name' && this.entries) return this.id === playerId ? standIn : value
        return renamed(value)
      }),
    )

  const sheets = format >= 3 ? 'sheets LEFT JOIN pages USING (id)' : 'sheets'
  for (const sheet of rowsOf(
    store,
    `SELECT id, playerId, heading ->> 'name' AS named FROM ${sheets} WHERE ${atTables}`,
    tournamentId,
  )) {
    const isNamed = found.names.includes(String(sheet.named))
    if (sheet.playerId === playerId || (sheet.playerId === null && isNamed)) eraseInk(store, sheet.id)
    else if (isNamed)
      run(store, `UPDATE ${format >= 3 ? 'pages' : 'sheets'} SET heading = NULL WHERE id = ?`, sheet.id)
  }
  const inRounds = 'roundId IN (SELECT id FROM rounds WHERE tournamentId = ?)'
  const everyFormat: [string, string, string, (text: string) => string][] = [
    ['tournaments', 'name', 'id = ?', renamed],
    ['tournaments', 'referee', 'id = ?', renamed],
    ['rulings', 'note', 'tournamentId = ?', (note) => (renamed(note) === note ? note : '')],
    ['tables', 'result', inRounds, inJson(['name', 'reason', 'text'])],
    ['seats', 'options', atTables, inJson(['team'])],
  ]
  const fromFormat2: typeof everyFormat = [
    ['entrants', 'team', 'tournamentId = ?', renamed],
    ['tables', 'teams', inRounds, inJson(['name'])],
  ]
  const inFacts = inJson(['text'])
  const onSheets = `id IN (SELECT id FROM sheets WHERE ${atTables})`
  const ofSheets: typeof everyFormat =
    format >= 3
      ? [
          ['sheets', 'title', atTables, inFacts],
          ['pages', 'warnings', onSheets, (json) => (renamed(json) === json ? json : '[]')],
        ]
      : [
          ['sheets', 'label', atTables, renamed],
          ['sheets', 'message', atTables, renamed],
        ]
  for (const [table, column, where, change] of [
    ...everyFormat,
    ...(format >= 2 ? fromFormat2 : []),
    ...ofSheets,
  ])
    rewrite(store, table, column, where, tournamentId, change)

  run(
    store,
    'UPDATE entrants SET playing = 0 WHERE tournamentId = ? AND playerId = ?',
    tournamentId,
    playerId,
  )
  // The steps hold names and photos in too many forms to be trusted.
  run(store, `DELETE FROM steps WHERE ${format >= 2 ? 'tournamentId = ?' : inRounds}`, tournamentId)
  if (format < 3) return
  const theirUploads = `SELECT id FROM uploads WHERE ${atTables} AND playerId = ?`
  run(store, `DELETE FROM jobs WHERE uploadId IN (${theirUploads})`, tournamentId, playerId)
  run(store, `UPDATE uploads SET hash = NULL WHERE id IN (${theirUploads})`, tournamentId, playerId)
  run(
    store,
    `DELETE FROM steps WHERE tournamentId IS NULL AND instr(footprint, format('"tournaments:%d"', ?))`,
    tournamentId,
  )
}

/** To be run in a transaction. Running it again does no harm. */
export function erasePlayerRows(store: Store, erasure: PlayerErasure): void {
  const format = formatOf(store.database)
  const found = find(store, erasure)
  const mentions = (text: unknown): boolean => String(text).search(finderOf(found.names)) >= 0
  for (const part of found.parts) eraseFromTournament(store, part, found, erasure.standIn)
  rewrite(store, 'houseWords', 'note', '? IS NULL', null, (note) => (mentions(note) ? '' : note))
  if (format >= 2) {
    const title = format >= 3 ? 'title' : 'label'
    for (const step of rowsOf(
      store,
      `SELECT id, ${title} || changes AS text FROM steps WHERE tournamentId IS NULL`,
    ))
      if (mentions(step.text)) run(store, 'DELETE FROM steps WHERE id = ?', step.id)
  }
  found.ids.forEach((id, at) => {
    // Two who have been merged since are still two in an old backup, where names must differ.
    run(
      store,
      'UPDATE players SET name = ? WHERE id = ?',
      at === 0 ? erasure.standIn : `${erasure.standIn}.${at}`,
      id,
    )
    if (format >= 2) run(store, 'UPDATE players SET rosterPlace = NULL WHERE id = ?', id)
    if (format >= 3) run(store, 'UPDATE players SET isErased = 1 WHERE id = ?', id)
    dropStepsNaming(store, id)
  })
  store.versions.noteAll()
}
