export default {
  serving: 'Tournaments are kept in {{folder}}\nOpen this address in a browser. Ctrl+C stops Strikeout.',
  recoverFromBackupOrEmpty:
    'Run "strikeout serve" with --recover backup to restore it, or --recover empty to start an empty ledger.',
  recoverEmpty: 'Run "strikeout serve" with --recover empty to start an empty ledger.',
  portOutOfRange: 'The port must be a whole number from 0 to 65535',
  portInUse: 'Port {{port}} is in use: choose another with --port',
  portReserved: 'Port {{port}} is reserved: choose another with --port',
  onlyPrintedAddress: 'Strikeout answers only at the address that it printed.',
  openWholeAddress: 'Open the whole address that Strikeout printed. It changes each time Strikeout starts.',
  noOtherSites: 'Strikeout takes no requests from other sites.',

  cannotListen: 'Strikeout could not listen at {{address}} ({{errorCode}}). Check the laptop’s network.',
  onlyAddressInCode: 'Strikeout answers only at the address in its code.',
  nothingHere: 'There is nothing here. Scan the code on the game master’s screen.',
  networkAsksTooOften: 'This network is asking too often. Wait a minute.',
  notUnderstood: 'The laptop could not make sense of that. Load the page again.',
  faultOnLaptop: 'Something went wrong on the laptop. Tell the game master.',
  notKeptFromPhone: 'What a phone sent was not kept.',
  nameHasSheet:
    'A sheet is in under this name. Take it back first, or ask the game master to release the name.',
  notInTournament: 'That player is not in this tournament.',
  nameOnAnotherPhone: 'Another phone has {{name}}’s name. The game master can release it.',
  pickNameFirst: 'Pick your name first.',
  masterChecksAll: 'The game master checks all the readings.',
  pickWhoseSheet: 'Pick whose sheet it is first.',
  hasOwnPhone: 'That player hands in from a phone of their own.',
} as const
