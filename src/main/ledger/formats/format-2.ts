import type { Database } from 'better-sqlite3'
import { storeReasonsAsData } from './format-1-reasons.ts'
import { rebuild } from './rebuild.ts'

// The verdicts come last in the row, so that the standings never read through them.
const tablesCloseAlone = `
  ${rebuild(
    'tables',
    `id INTEGER PRIMARY KEY AUTOINCREMENT,
    roundId INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    closedAt INTEGER,
    scores TEXT,
    teams TEXT,
    provisional INTEGER NOT NULL,
    reveal TEXT NOT NULL,
    shaken INTEGER NOT NULL DEFAULT 0,
    checkEverything INTEGER NOT NULL DEFAULT 0,
    setup TEXT,
    tray TEXT,
    houseWords TEXT,
    result TEXT`,
    `(id, roundId, number, closedAt, scores, provisional, reveal, setup, houseWords, result)
    SELECT tables.id, roundId, 1, closedAt, scores, provisional, iif(closedAt IS NULL, 'waiting', 'over'), setup, houseWords, result
    FROM tables JOIN rounds ON rounds.id = roundId`,
  )}
  CREATE INDEX tablesByRound ON tables (roundId);
  ALTER TABLE rounds DROP COLUMN closedAt;
  ALTER TABLE rounds DROP COLUMN scores;
  ALTER TABLE rounds DROP COLUMN provisional;`

const stepsBelongToTables = `
  ${rebuild(
    'steps',
    `id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournamentId INTEGER REFERENCES tournaments ON DELETE CASCADE,
    roundId INTEGER REFERENCES rounds ON DELETE CASCADE,
    tableId INTEGER REFERENCES tables ON DELETE SET NULL,
    label TEXT NOT NULL,
    undone INTEGER NOT NULL,
    changes TEXT NOT NULL`,
    `(id, tournamentId, roundId, tableId, label, undone, changes)
    SELECT steps.id, tournamentId, roundId, tables.id, label, undone, changes
    FROM steps JOIN tables USING (roundId) JOIN rounds ON rounds.id = roundId`,
  )}
  CREATE INDEX stepsByTournament ON steps (tournamentId, undone);
  CREATE INDEX stepsByRound ON steps (roundId);
  CREATE INDEX stepsByTable ON steps (tableId);`

const classesAndClubs = `
  ALTER TABLE tournaments ADD COLUMN arrangement TEXT NOT NULL
    DEFAULT '{"tableSize":null,"seating":"mix","sharedBoard":false,"ranking":"points","finalists":null}';
  ALTER TABLE entrants ADD COLUMN team TEXT;
  ALTER TABLE rounds ADD COLUMN isFinal INTEGER NOT NULL DEFAULT 0;
  UPDATE rounds SET rules = json_insert(rules, '$.uniqueBonus', 0);
  UPDATE steps SET changes = replace(changes, '"rules":{', '"rules":{"uniqueBonus":0,');`

// A name now stands for one player only within a group.
const groups = `
  CREATE TABLE groups (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL) STRICT;
  ${rebuild(
    'players',
    `id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    groupId INTEGER REFERENCES groups,
    rosterPlace INTEGER`,
    '(id, name) SELECT id, name FROM players',
  )}
  CREATE INDEX playersByGroup ON players (groupId);
  CREATE INDEX seatsByPlayer ON seats (playerId);
  CREATE INDEX sheetsByPlayer ON sheets (playerId);
  ALTER TABLE tournaments ADD COLUMN groupId INTEGER REFERENCES groups;`

interface FormerChange {
  table: string
  columns: Record<string, unknown> | null
}

/** In format 1, the step that closed a round changed that one column of it. */
function moveClosingSteps(database: Database): void {
  const steps = database
    .prepare<[], { id: number; tableId: number; changes: string }>(
      `SELECT id, tableId, changes FROM steps WHERE instr(changes, '"closedAt"')`,
    )
    .all()
  const update = database.prepare('UPDATE steps SET changes = ? WHERE id = ?')
  for (const { id, tableId, changes } of steps) {
    const moved = (JSON.parse(changes) as FormerChange[]).map((change) =>
      change.table === 'rounds' && change.columns && 'closedAt' in change.columns
        ? { ...change, table: 'tables', id: tableId }
        : change,
    )
    update.run(JSON.stringify(moved), id)
  }
}

export function format2(database: Database): void {
  database.exec(tablesCloseAlone)
  database.exec(stepsBelongToTables)
  for (const column of ['answeredBy', 'claim']) database.exec(`ALTER TABLE entries ADD COLUMN ${column} TEXT`)
  for (const column of ['arrival', 'shot', 'framing', 'queries'])
    database.exec(`ALTER TABLE sheets ADD COLUMN ${column} TEXT`)
  database.exec(classesAndClubs)
  moveClosingSteps(database)
  database.exec(groups)
  storeReasonsAsData(database)
}
