import board from './board.ts'
import boggle from './boggle.ts'
import boggleScreens from './boggle-screens.ts'
import cli from './cli.ts'
import common from './common.ts'
import desktop from './desktop.ts'
import dictionary from './dictionary.ts'
import downloads from './downloads.ts'
import explore from './explore.ts'
import fair from './fair.ts'
import files from './files.ts'
import foggle from './foggle.ts'
import foggleScreens from './foggle-screens.ts'
import groups from './groups.ts'
import highlights from './highlights.ts'
import home from './home.ts'
import languages from './languages.ts'
import ledger from './ledger.ts'
import models from './models.ts'
import paper from './paper.ts'
import phone from './phone.ts'
import phones from './phones.ts'
import play from './play.ts'
import players from './players.ts'
import progress from './progress.ts'
import prepare from './prepare.ts'
import race from './race.ts'
import reader from './reader.ts'
import referee from './referee.ts'
import reports from './reports.ts'
import requests from './requests.ts'
import review from './review.ts'
import room from './room.ts'
import rules from './rules.ts'
import screen from './screen.ts'
import server from './server.ts'
import setup from './setup.ts'
import sheets from './sheets.ts'
import steps from './steps.ts'
import strikeout from './strikeout.ts'
import tournament from './tournament.ts'
import verdicts from './verdicts.ts'
import webcam from './webcam.ts'
import window from './window.ts'
import words from './words.ts'

/** Every sentence for people, an area a file. Its types say which codes exist, and which facts each takes. */
export const englishCatalogue = {
  board,
  boggle,
  boggleScreens,
  cli,
  common,
  desktop,
  dictionary,
  downloads,
  explore,
  fair,
  files,
  foggle,
  foggleScreens,
  groups,
  highlights,
  home,
  languages,
  ledger,
  models,
  paper,
  phone,
  phones,
  play,
  players,
  progress,
  prepare,
  race,
  reader,
  referee,
  reports,
  requests,
  review,
  room,
  rules,
  screen,
  server,
  setup,
  sheets,
  steps,
  strikeout,
  tournament,
  verdicts,
  webcam,
  window,
  words,
} as const
