export default {
  // In a menu's name, & marks the letter that opens it with Alt.
  fileMenu: '&File',
  editMenu: 'Edit',
  viewMenu: '&View',
  windowMenu: 'Window',
  helpMenu: '&Help',
  showDataFolder: 'Show the data folder',
  closeWindow: 'Close Window',
  quit: 'Quit',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  actualSize: 'Actual Size',
  fullScreen: 'Toggle Full Screen',
  reload: 'Reload',
  licences: 'Licences',
  about: 'About Strikeout',

  save: 'Save',
  notSaved: '{{name}} was not saved',
  whyNotSaved: 'The disk may be full, or the folder read-only. Try another place.',
  cannotOpen: 'Strikeout cannot open',
  cannotOpenLedger: 'Strikeout cannot open its ledger',
  restoreBackup: 'Restore the backup',
  startEmptyLedger: 'Start an empty ledger',
  whatRestoringDoes:
    'Restoring it brings back everything up to then. What was entered later must be entered again. Nothing is deleted, whatever you choose.',
  whatEmptyLedgerDoes:
    'In an empty ledger you can import any tournaments that you exported. Nothing is deleted, whatever you choose.',
  profileReadme: "The window's cache and preferences. No tournament is kept here.",
  alreadyOpen: 'Strikeout is already open, so its window has been brought forward.',

  downloadingElectron: 'Downloading Electron. This happens once.',
  electronNotInFolder: 'There is no Electron in {{folder}}',
  electronNotInstalled: 'Electron is not installed',
  electronNotDownloaded: 'Electron could not be downloaded',
  electronNotDownloadedBecause: 'Electron could not be downloaded ({{reason}})',
  electronTookTooLong: 'Electron could not be downloaded (it took over {{minutes, number}} minutes)',
  electronUnreachable:
    'Electron could not be downloaded (no connection to its server: check the network or the proxy)',
} as const
