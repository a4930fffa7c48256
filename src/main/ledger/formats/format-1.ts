export const format1 = `
  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
  ) STRICT;

  CREATE TABLE dictionaries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash TEXT NOT NULL UNIQUE,
    label TEXT NOT NULL,
    count INTEGER NOT NULL,
    imported INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    family TEXT NOT NULL,
    edition TEXT NOT NULL,
    dictionaryId INTEGER REFERENCES dictionaries,
    goal TEXT NOT NULL,
    options TEXT NOT NULL,
    referee TEXT,
    reader TEXT NOT NULL,
    startedAt INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    playerId INTEGER NOT NULL REFERENCES players,
    playing INTEGER NOT NULL,
    minLength INTEGER,
    UNIQUE (tournamentId, playerId)
  ) STRICT;
  CREATE INDEX entrantsByPlayer ON entrants (playerId);

  CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    edition TEXT NOT NULL,
    options TEXT NOT NULL,
    rules TEXT NOT NULL,
    dictionaryId INTEGER REFERENCES dictionaries,
    masterId INTEGER REFERENCES players,
    timer TEXT NOT NULL,
    closedAt INTEGER,
    scores TEXT,
    provisional INTEGER NOT NULL,
    UNIQUE (tournamentId, number)
  ) STRICT;

  CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    roundId INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    setup TEXT,
    houseWords TEXT,
    result TEXT
  ) STRICT;
  CREATE INDEX tablesByRound ON tables (roundId);

  CREATE TABLE seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tableId INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    playerId INTEGER NOT NULL REFERENCES players,
    playing INTEGER NOT NULL,
    options TEXT NOT NULL,
    UNIQUE (tableId, playerId)
  ) STRICT;

  CREATE TABLE sheets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tableId INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    playerId INTEGER REFERENCES players,
    label TEXT NOT NULL,
    photo TEXT,
    fingerprint TEXT,
    status TEXT NOT NULL,
    message TEXT,
    heading TEXT,
    readFor TEXT,
    removed INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX sheetsByTable ON sheets (tableId);
  CREATE INDEX sheetsByStatus ON sheets (status);

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sheetId INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    position REAL NOT NULL,
    text TEXT NOT NULL,
    state TEXT NOT NULL,
    reading TEXT
  ) STRICT;
  CREATE INDEX entriesBySheet ON entries (sheetId);

  CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    roundId INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    decision TEXT NOT NULL,
    scope TEXT NOT NULL,
    note TEXT NOT NULL,
    madeAt INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX rulingsByTournament ON rulings (tournamentId);

  CREATE TABLE houseWords (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    decision TEXT NOT NULL,
    note TEXT NOT NULL,
    madeAt INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    roundId INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    label TEXT NOT NULL,
    changes TEXT NOT NULL,
    undone INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX stepsByRound ON steps (roundId);
  `
