export default {
  unsure: 'Unsure',
  tooShort: 'Too short',
  notOnBoard: 'Not on the board',
  notAWord: 'Not a word',
  wrong: 'Wrong',
  idle: 'Earns nothing',
  repeat: 'Repeat',
  shared: 'Shared',
  scored: 'Scores',

  // A reason has no full stop. This puts one between two of them.
  twoReasons: '{{first}}. {{second}}',
  unsureReading: 'The handwriting needs a look',
  maybeCrossedOut: 'It may be crossed out',
  unconfirmedFault: 'It may be misread, so check the handwriting before it costs points',
  allowed: 'Allowed by the game master',
  refused: 'Refused by the game master',
  onlyFinder: 'Only {{name}} found it',
  alsoFoundBy: 'Also found by {{names, and}}',
  keptShared: 'Also found by {{names, and}}, but {{name}} keeps shared words',
  targetWord: 'It is a target word',
  targetBonus: 'It is a target word, which earns {{bonus, number}} more',
  alsoFoundByTeammates: 'Also found by {{names, and}}, on the same team, so it counts once for the team',
  alreadyWritten: '{{name}} already wrote it',
  chargedOnce: '{{reason}} (counted once)',
  // These stand for a player or an entry that is gone.
  someone: 'someone',
  anotherEntry: 'another entry',
  // A sentence that format 1 stored, put together again around the names.
  storedPieces: '{{start}}{{rest}}',
} as const
