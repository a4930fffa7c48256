import type { DoubtfulDie } from '../../shared/games/boggle/photographed.ts'
import type { Box, PlacedReading } from '../../shared/reading.ts'
import type { Board, FoggleSetup, Hand } from '../../shared/round.ts'
import type { Rules } from '../../shared/rules.ts'

export const readerNames = ['model', 'tesseract'] as const
export type ReaderName = (typeof readerNames)[number]

/** What the sheet answers. All of it can cross to another process. */
export type Task =
  | {
      kind: 'words'
      board: Board
      /** A compiled dictionary, as `openDictionary` takes it. */
      dictionaryFile: string
      /** Words that a ruling allows although the dictionary lacks them. */
      extraWords: string[]
    }
  | {
      kind: 'sums'
      setup: FoggleSetup
      rules: Rules
      /** The sheet's player, or every player while that is unknown. */
      seats: Omit<Hand, 'entries'>[]
    }

/** An upright JPEG without EXIF, no larger than the reader needs. */
export interface Photo {
  jpeg: Uint8Array
  width: number
  height: number
}

export interface SheetRequest {
  /** An image file of any supported kind. */
  image: Uint8Array
  task: Task
  /** Names that may stand at the top of the sheet. */
  names: string[]
  reader: ReaderName
}

export interface SheetReading {
  /** In reading order: down each column, left to right. Empty when the photo holds no writing. */
  entries: PlacedReading[]
  /** The name at the top, or in the code of a printed answer sheet. One of the request's `names`. */
  heading?: { name: string; sure: boolean; box?: Box }
  /** The photo was sideways or upside down: this is it turned, and the boxes lie in this one. */
  turned?: Photo
  /** What the game master should know, such as that the fallback reader was used. */
  warnings: string[]
}

/** A second look at one part of a sheet, at the game master's request. */
export type Spot =
  { kind: 'point'; x: number; y: number } | { kind: 'join'; box: Box } | { kind: 'split'; box: Box }

export type TrayReading =
  | {
      shows: 'tray'
      board: Board
      doubts: DoubtfulDie[]
      /** The tray as from straight above, the same way round as the board. */
      picture: Photo
      /** How much of the photo the dice cover, from 0 to 1. It is small when they only lie beside the sheets. */
      share: number
    }
  | { shows: 'no-tray' | 'part-of-tray'; problem: string }

export interface Watch {
  signal?: AbortSignal
  /** From 0 to 1. */
  onProgress?: (share: number) => void
}

/** Bad photos reject with an `InputError`. A crash rejects what was running, and the next call starts afresh. */
export interface Reader {
  /** One photo for an image, one a page for a PDF. Goes ahead of waiting reads. */
  prepare(file: Uint8Array): Promise<Photo[]>
  read(request: SheetRequest, watch?: Watch): Promise<SheetReading>
  /** One reading for a point or a join, two for a split. Goes ahead of waiting reads. */
  readSpot(request: Omit<SheetRequest, 'names'>, spot: Spot): Promise<PlacedReading[]>
  /** Boggle's dice. Far quicker than a sheet, and goes ahead of waiting reads. */
  readTray(file: Uint8Array): Promise<TrayReading>
  close(): Promise<void>
}
