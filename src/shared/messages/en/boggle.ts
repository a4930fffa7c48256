export default {
  reckoning: 'Strike-out',
  reckon: 'Strike out',
  writingAdvice: 'Name on top, one word to a line; capitals read best',
  practice: 'Everyday words that nobody found. Can you trace them?',
  boardHolds_one: 'The board holds {{count, number}} word, worth {{points}}.',
  boardHolds_other: 'The board holds {{count, number}} words, worth {{points}}.',

  // The rules
  minLengthBrief: 'Words of {{minLength}} letters or more.',
  minLength: 'Words need {{minLength}} letters or more.',
  sharedStruckOut: 'Shared words are struck out.',
  sharedScore: 'Shared words score for everyone.',
  uniqueBonusBrief: '{{points, change}} for a word that nobody else has.',
  uniqueBonus: 'A word that no other player or team has earns {{points}} more.',
  targetBonusBrief: '{{points, change}} for each target word.',
  targetWords: 'The target words each earn {{points, number}} more, even when shared: {{words, commas}}.',
  keepsShared: 'keeps shared words',
  invalidIsFree: 'An invalid word costs nothing.',
  invalidScores: 'An invalid word scores {{points, change}}.',
  handicap: 'words of {{minLength}} letters or more',

  // The board
  place: 'row {{row}}, column {{column}}',
  strayCharacter: 'The board has "{{character}}", which is not a letter from A to Z or #',
  letterOnNoDie: 'The board has "{{letter}}", which no die shows: words take it as {{spelt}}, from two dice',
  checkFaces: 'Compare {{faces, and}} on the board with the real dice. {{spelling}}',
  unclearQu: 'The board does not show which QU is one die: put spaces between the dice',
  wrongCount_one: 'The board has {{count, number}} die, but it needs 16, 25 or 36',
  wrongCount_other: 'The board has {{count, number}} dice, but it needs 16, 25 or 36',
  wrongCountForEdition_one: 'The board has {{count, number}} die, but {{edition}} needs {{needed}}',
  wrongCountForEdition_other: 'The board has {{count, number}} dice, but {{edition}} needs {{needed}}',
  farTooLong: 'The board is far too long: it needs 16, 25 or 36 dice',
  wrongCountInRow_one: 'Row {{row}} of the board has {{count, number}} die, but each row needs {{needed}}',
  wrongCountInRow_other: 'Row {{row}} of the board has {{count, number}} dice, but each row needs {{needed}}',
  diceLackFace:
    'The usual {{edition}} dice have no {{face}}. Check the board, or carry on if your set differs.',
  diceCannotShow:
    'The usual {{edition}} dice cannot show {{faces}} all at once. Check the board, or carry on if your set differs.',
  mistypedDie:
    'Is the die in {{place}} really {{face}}? That would put {{words, number}} more words on the board ({{examples, commas}})',

  // The command that lists a board's words
  optionForFoggle: '--{{option}} is for Foggle: name the game with --game',
  minLengthTooSmall: '--min-length must be 2 or more',
  solved_one: '{{count, number}} word, {{points}}',
  solved_other: '{{count, number}} words, {{points}}',
  solvedWithHidden: '{{totals}} ({{hidden, number}} that may offend not shown)',

  // Reasons
  tooShort_zero: 'No letters: a word needs at least {{minLength}}',
  tooShort_one: 'Only {{count, number}} letter: a word needs at least {{minLength}}',
  tooShort_other: 'Only {{count, number}} letters: a word needs at least {{minLength}}',
  tooShortFor_zero: 'No letters: {{name}} needs at least {{minLength}}',
  tooShortFor_one: 'Only {{count, number}} letter: {{name}} needs at least {{minLength}}',
  tooShortFor_other: 'Only {{count, number}} letters: {{name}} needs at least {{minLength}}',
  noSuchLetter: 'There is no {{letter}} on the board',
  dieNeededTwice: 'It needs the {{face}} twice',
  dieNeededTwiceAt: 'It needs the {{face}} in {{place}} twice',
  halfADie: 'The {{face}} die is both its letters, and gives no lone {{letter}}',
  chainBreaks: 'The chain breaks after {{spelt}}: no {{wanted}} touches the {{face}}',
  chainBreaksAt: 'The chain breaks after {{spelt}}: no {{wanted}} touches the {{face}} in {{place}}',
  tooManyChains: 'This board has too many ways to trace it for all of them to be tried',
  notInDictionary: 'Not in the dictionary',
  hasHyphen: 'Words with a hyphen do not count',
  hasApostrophe: 'Words with an apostrophe do not count',
  isAbbreviation: 'Abbreviations do not count',
  hasSpace: 'An entry must be one word',
} as const
