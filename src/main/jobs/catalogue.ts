/** Takes how much of a job is done, from 0 to 1. Call it often: it is cheap, and a cancelled job stops by its throwing. */
export type OnProgress = (share: number) => void

type Work = (input: never, onProgress: OnProgress) => unknown

/**
 * The work that is too slow for the thread that answers requests. Each is loaded when first asked for.
 * Input and output are copied between threads, so they are plain data, and a Buffer arrives as a Uint8Array.
 */
export const catalogue = {
  surveyFoggleTable: async () => (await import('../../shared/games/foggle/search/survey.ts')).surveyTable,
  previewWordList: async () => (await import('../dictionary/import.ts')).previewImport,
  shelveWordList: async () => (await import('../dictionary/shelf.ts')).shelve,
  report: async () => (await import('../reports/job.ts')).makeReport,
  missedAnswers: async () => (await import('../reports/missed.ts')).searchMissed,
  explore: async () => (await import('../reports/explore.ts')).exploreDice,
  classReport: async () => (await import('../reports/class/job.ts')).makeClassReport,
  inkPictures: async () => (await import('../reports/layout/ink.ts')).inkPictures,
  answerSheets: async () => (await import('../reports/answer-sheets.ts')).makeAnswerSheets,
  wordBoard: async () => (await import('./word-board.ts')).boardFromPastedWords,
  levelGrid: async () => (await import('../../shared/games/foggle/prepare/level-grid.ts')).makeLevelGrid,
  worksheets: async () => (await import('../reports/worksheets/worksheets.ts')).makeWorksheets,
  sheetCodes: async () => (await import('../reader/answer-sheet/codes-in-file.ts')).codesInFiles,
  seatingPlan: async () => (await import('../reports/seating.ts')).makeSeatingPlan,
  league: async () => (await import('../reports/league.ts')).makeLeague,
  leagueCsv: async () => (await import('../reports/league.ts')).makeLeagueCsv,
  findSparePhotos: async () => (await import('../ledger/spare-photos.ts')).findSparePhotos,
  eraseFromBackups: async () => (await import('../ledger/erase.ts')).eraseFromBackups,
} satisfies Record<string, () => Promise<Work>>

export type JobName = keyof typeof catalogue
type WorkOf<Name extends JobName> = Awaited<ReturnType<(typeof catalogue)[Name]>>
export type JobInput<Name extends JobName> = Parameters<WorkOf<Name>>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<WorkOf<Name>>>
