// Apart from the registry, so that only what prints a worksheet loads these.
import type { Setup } from '../round.ts'
import { boggleWorksheet } from './boggle/prepare/worksheet.ts'
import { foggleWorksheet } from './foggle/prepare/worksheet.ts'
import { familyOf, type Family } from './names.ts'
import type { WorksheetGame } from './worksheet.ts'

const worksheets: Record<Family, WorksheetGame> = { boggle: boggleWorksheet, foggle: foggleWorksheet }

export const worksheetOf = ({ game }: Pick<Setup, 'game'>): WorksheetGame => worksheets[familyOf(game)]
