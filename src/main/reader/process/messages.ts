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

export type Result = Results[Job['kind']]

/** The reports on a job have its `id`. */
export interface Order {
  id: number
  job: Job
}

export type Outcome =
  | { kind: 'done'; result: Result }
  | { kind: 'bad-input'; problem: Message }
  | { kind: 'fault'; message: string; stack?: string }

/** `memory` is the child's resident size in bytes. */
export type Report = { id: number } & ({ kind: 'progress'; share: number } | (Outcome & { memory: number }))
