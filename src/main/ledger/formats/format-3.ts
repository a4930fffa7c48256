import type { Database } from 'better-sqlite3'
import { rebuild } from './rebuild.ts'

/** A sentence that format 2 stored keeps its words. */
const verbatim = (column: string): string =>
  `json_object('code', 'common.verbatim', 'facts', json_object('text', ${column}))`
const verbatimOrNull = (column: string): string => `iif(${column} IS NULL, NULL, ${verbatim(column)})`
const verbatimList = (column: string): string =>
  `iif(${column} IS NULL, '[]', json_array(${verbatim(column)}))`

const dice = `json_remove(setup, '$.firstToFinish')`

// The tournament's setting may have been switched since, so the dice themselves say which rounds shared a board.
const roundsOwnTheirTerms = `
  ALTER TABLE rounds ADD COLUMN sharedBoard INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE rounds ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
  UPDATE rounds SET sharedBoard = (
    SELECT count(DISTINCT ${dice}) <= 1 AND (
      (count(*) > 1 AND count(setup) = count(*))
      OR (SELECT arrangement ->> 'sharedBoard' FROM tournaments WHERE tournaments.id = rounds.tournamentId))
    FROM tables WHERE roundId = rounds.id);
  ALTER TABLE tournaments ADD COLUMN houseWords TEXT;
  ALTER TABLE dictionaries ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
  ALTER TABLE houseWords ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
  ALTER TABLE players ADD COLUMN isGuest INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE players ADD COLUMN isErased INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entrants ADD COLUMN extraSeconds INTEGER;
  ALTER TABLE entrants ADD COLUMN playsOnPhone INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entrants ADD COLUMN keepsShared INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tables ADD COLUMN teamsElsewhere TEXT;
  ALTER TABLE tables ADD COLUMN revealedAt INTEGER;
  ALTER TABLE tables ADD COLUMN tally TEXT;`

const lessonRules = '"timed":true,"targetWords":[],"targetBonus":2,"signs":"+-x/"'

const worksheets = `
  UPDATE rounds SET rules = json_patch(rules, '{${lessonRules}}');
  UPDATE steps SET changes = replace(changes, '"rules":{', '"rules":{${lessonRules},');
  ALTER TABLE rounds ADD COLUMN isWorksheet INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entrants ADD COLUMN sheetCode TEXT;
  CREATE INDEX entrantsBySheetCode ON entrants (sheetCode) WHERE sheetCode IS NOT NULL;`

const answersBelongToEntries = `
  ALTER TABLE entries ADD COLUMN isPlaced INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entries ADD COLUMN meant TEXT;
  ALTER TABLE entries ADD COLUMN markUnclear INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE rulings ADD COLUMN entryId INTEGER;
  UPDATE rulings SET entryId = (
    SELECT iif(count(DISTINCT playerId) = 1, min(entries.id), NULL)
    FROM tables JOIN sheets ON tables.id = tableId JOIN entries ON sheets.id = sheetId
    WHERE tables.roundId = rulings.roundId AND entries.text = rulings.text AND NOT removed);`

// A phone's file that was still whole keeps its id. The sheets that were cut from one take the id of the first.
const sheetsAreParted = `
  CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tableId INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    playerId INTEGER REFERENCES players,
    title TEXT NOT NULL,
    hash TEXT,
    sender TEXT,
    retakeOf INTEGER,
    outcome TEXT,
    removed INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX uploadsByTable ON uploads (tableId);
  INSERT INTO uploads
    SELECT min(id), tableId, playerId, ${verbatim('label')}, iif(arrival IS NULL, NULL, photo ->> 'hash'),
      iif(shot IS NULL, NULL, json_object('phone', shot ->> 'phone', 'shotId', shot ->> 'id',
        'isCamera', json(iif(arrival ->> 'from' = 'master', 'true', 'false')), 'reservedIds', json_array())),
      NULL, NULL, arrival IS NOT NULL AND removed
    FROM sheets WHERE arrival IS NOT NULL OR shot IS NOT NULL GROUP BY iif(arrival IS NULL, shot, id);

  CREATE TABLE pages (
    id INTEGER PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
    photo TEXT NOT NULL,
    fingerprint TEXT,
    heading TEXT,
    cutWarnings TEXT NOT NULL,
    warnings TEXT NOT NULL,
    queries TEXT,
    readFor TEXT
  ) STRICT;
  CREATE INDEX pagesByFingerprint ON pages (fingerprint);
  INSERT INTO pages
    SELECT id, photo, fingerprint, heading, ${verbatimList('framing')},
      iif(status = 'read', ${verbatimList('message')}, '[]'), queries, readFor
    FROM sheets WHERE photo IS NOT NULL AND arrival IS NULL;

  CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uploadId INTEGER UNIQUE REFERENCES uploads ON DELETE CASCADE,
    sheetId INTEGER UNIQUE REFERENCES sheets ON DELETE CASCADE,
    status TEXT NOT NULL,
    problem TEXT
  ) STRICT;
  INSERT INTO jobs (uploadId, sheetId, status, problem)
    SELECT iif(arrival IS NULL, NULL, id), iif(arrival IS NULL, id, NULL), status, ${verbatimOrNull('message')}
    FROM sheets WHERE status != 'read' ORDER BY id;

  ${rebuild(
    'sheets',
    `id INTEGER PRIMARY KEY AUTOINCREMENT,
    tableId INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    playerId INTEGER REFERENCES players,
    uploadId INTEGER REFERENCES uploads ON DELETE CASCADE,
    title TEXT NOT NULL,
    removed INTEGER NOT NULL`,
    `SELECT id, tableId, playerId,
      iif(shot IS NULL, NULL, (SELECT min(id) FROM sheets AS cut WHERE cut.shot = sheets.shot AND arrival IS NULL)),
      ${verbatim('label')}, removed
    FROM sheets WHERE arrival IS NULL`,
  )}
  ALTER TABLE sheets ADD COLUMN typedOn TEXT;
  CREATE INDEX sheetsByTable ON sheets (tableId);
  CREATE INDEX sheetsByPlayer ON sheets (playerId);
  CREATE INDEX sheetsByUpload ON sheets (uploadId);`

const samePaper = `
  ALTER TABLE pages ADD COLUMN place TEXT;
  ALTER TABLE pages ADD COLUMN samePage TEXT;
  ALTER TABLE pages ADD COLUMN ink TEXT;
  ALTER TABLE tables ADD COLUMN otherTray TEXT;`

// What an earlier step relied on is not known, so every later one in its tournament rests on it.
const oneHistory = `
  ${rebuild(
    'steps',
    `id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournamentId INTEGER REFERENCES tournaments ON DELETE CASCADE,
    roundId INTEGER,
    tableId INTEGER,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    madeAt INTEGER,
    state TEXT NOT NULL,
    redoTurn INTEGER,
    moved TEXT NOT NULL,
    footprint TEXT NOT NULL,
    changes TEXT NOT NULL`,
    `SELECT id, tournamentId, roundId, tableId, ${verbatim('label')}, '{"kind":"master"}', NULL,
      iif(undone, 'undone', 'done'), iif(undone, -id, NULL), '[]',
      json_object('reads', json_array(), 'writes', json_array('tournaments:' || coalesce(tournamentId, 0))), changes
    FROM steps`,
  )}
  CREATE INDEX stepsByTournament ON steps (tournamentId);
  CREATE INDEX stepsUndone ON steps (id) WHERE state = 'undone';`

interface FormerChange {
  table: string
  id: number
  columns: Record<string, unknown> | null
}

/** A step's changes to a sheet go to the rows that now hold those columns. How far the reader was is no part of a step. */
function partStepsOnSheets(database: Database): void {
  const ids = (sql: string): Set<number> => new Set(database.prepare<[], number>(sql).pluck().all())
  const uploads = ids('SELECT id FROM sheets WHERE arrival IS NOT NULL')
  function parted(change: FormerChange): FormerChange[] {
    if (change.table !== 'sheets' || !change.columns) return [change]
    const { id } = change
    const { tableId, playerId, removed, queries } = change.columns
    return [
      { table: uploads.has(id) ? 'uploads' : 'sheets', id, columns: { tableId, playerId, removed } },
      ...(queries === undefined ? [] : [{ table: 'pages', id, columns: { queries } }]),
    ]
  }
  const read = database.prepare<[number], string>('SELECT changes FROM steps WHERE id = ?').pluck()
  const update = database.prepare('UPDATE steps SET changes = ? WHERE id = ?')
  for (const id of ids(`SELECT id FROM steps WHERE instr(changes, '"sheets"')`))
    update.run(JSON.stringify((JSON.parse(read.get(id)!) as FormerChange[]).flatMap(parted)), id)
}

/** Starting a round was no step, so the seats that it gave a latecomer go and come with their joining. */
function tieSeatsToJoining(database: Database): void {
  const joinings = database.prepare<[], { id: number; tournamentId: number; playerId: number }>(`
    SELECT steps.id, entrants.tournamentId, playerId
    FROM steps, json_each(changes) JOIN entrants ON entrants.id = value ->> 'id'
    WHERE NOT undone AND value ->> 'table' = 'entrants' AND value ->> 'columns' IS NULL`)
  const unseat = database.prepare(`
    UPDATE steps SET changes = (SELECT json_group_array(json(value)) FROM (
      SELECT value FROM json_each(changes)
      UNION ALL SELECT json_object('table', 'seats', 'id', seats.id, 'columns', NULL)
        FROM rounds JOIN tables ON rounds.id = tables.roundId JOIN seats ON tables.id = seats.tableId
        WHERE rounds.tournamentId = :tournamentId AND playerId = :playerId
      UNION ALL SELECT json_object('table', 'rounds', 'id', rounds.id, 'columns', json_object('masterId', NULL))
        FROM rounds WHERE rounds.tournamentId = :tournamentId AND masterId = :playerId))
    WHERE id = :id`)
  for (const joining of joinings.all()) unseat.run(joining)
}

export function format3(database: Database): void {
  database.exec(roundsOwnTheirTerms)
  database.exec(worksheets)
  database.exec(answersBelongToEntries)
  partStepsOnSheets(database)
  tieSeatsToJoining(database)
  database.exec(sheetsAreParted)
  database.exec(samePaper)
  database.exec(oneHistory)
}
