import fs from 'stubborn-fs'

// On Windows, antivirus holds a new file open for a moment, and a rename fails meanwhile as if the folder
// were read-only. The library counts its timeout from when it is given it, so each call gives it anew.
const patience = { timeout: process.platform === 'win32' ? 5000 : 0 }

export const rename = (from: string, to: string): Promise<void> => fs.retry.rename(patience)(from, to)

export const renameSync = (from: string, to: string): void => fs.retry.renameSync(patience)(from, to)
