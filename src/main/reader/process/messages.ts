import type { LanguageName } from '../../../shared/languages/names.ts'
import type { Message } from '../../../shared/messages/message.ts'
import type { PlacedReading } from '../../../shared/reading.ts'
import type { PhotoContents, SheetPhoto, SheetReading, SheetRequest, Spot, TrayReading } from '../reader.ts'

export type Job =
  | { kind: 'prepare'; file: Uint8Array }
  | { kind: 'take-in'; file: Uint8Array; language?: LanguageName }
  | { kind: 'tray'; file: Uint8Array; language?: LanguageName }
  | { kind: 'check-model'; folder: string }
  | { kind: 'read'; request: SheetRequest }
  | { kind: 'spot'; request: Omit<SheetRequest, 'names'>; spot: Spot }

export interface Results {
  prepare: SheetPhoto[]
  'take-in': PhotoContents
  tray: TrayReading
  'check-model': void
  read: SheetReading
  spot: PlacedReading[]
}

export type Outcome =
  | { kind: 'done'; result: Results[Job['kind']] }
  | { kind: 'bad-input'; problem: Message }
  | { kind: 'fault'; message: string; stack?: string }

/** The child runs one job at a time, so a report needs no id. `memory` is its resident size in bytes. */
export type Report = { kind: 'progress'; share: number } | (Outcome & { memory: number })
