import type { DoubtfulDie } from '../../shared/games/boggle/photographed.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import type { Message } from '../../shared/messages/message.ts'
import type { Box, PlacedReading } from '../../shared/reading.ts'
import type { Board, FoggleSetup, RoundPlayer } from '../../shared/round.ts'
import type { Rules } from '../../shared/rules.ts'

export const readerNames = ['model', 'tesseract'] as const
export type ReaderName = (typeof readerNames)[number]

/** What the sheet answers. All of it can cross to another process. */
export type Task =
  | {
      kind: 'words'
      board: Board
      /** English if absent. */
      language?: LanguageName
      /** A compiled dictionary, as `openDictionary` takes it. */
      dictionaryFile: string
      /** Words that a ruling allows although the dictionary lacks them. */
      extraWords: string[]
      /** Those of the words that the players were set, which are as likely as everyday ones. */
      targetWords?: string[]
    }
  | {
      kind: 'sums'
      setup: FoggleSetup
      rules: Rules
      /** The sheet's player, or every player while that is unknown. */
      seats: Omit<RoundPlayer, 'entries'>[]
    }

/** An upright JPEG without EXIF, no larger than the reader needs. */
export interface Photo {
  jpeg: Uint8Array
  width: number
  height: number
}

/** Where a sheet's photo lies in the upright picture that it came from. `boxInOriginal` goes back there. */
export interface Origin {
  /** Of the photo's top left corner, and of its rows: radians, clockwise. */
  corner: [x: number, y: number]
  angle: number
  /** The photo's pixels for each pixel of the picture. */
  scale: number
  /** Of the picture. */
  width: number
  height: number
}

/** One sheet of a file that was handed in. */
export interface SheetPhoto extends Photo {
  /** In a PDF, counted from 1. */
  page?: number
  /** How many sheets its picture shows. If several, they are hardly all one player's. */
  among: number
  origin: Origin
  /** Among several: which way it lies from their middle, in radians. */
  place?: number
  /** What the game master should know, such as that sheets overlap. */
  warnings: Message[]
}

/** All that a file shows. */
export interface PhotoContents {
  tray: TrayReading
  /** Without the dice, so none for a photo of the tray alone. */
  sheets: SheetPhoto[]
}

/** A sheet of an earlier round, whose paper may be in use again. */
export interface EarlierPage {
  id: number
  /** Its `SheetReading`'s. */
  ink: string
}

/** Made by `requestFor`. */
export interface SheetRequest {
  /** An image file of any supported kind. */
  image: Uint8Array
  task: Task
  /** Names that may stand at the top of the sheet. */
  names: string[]
  /** The one of them whom the sheet was handed in for. Another's name is then more likely a word on the board. */
  owner?: string
  /** The names by the codes that are printed for their players. */
  sheetCodes?: Record<string, string>
  reader: ReaderName
  /** Where the game master's own copy of the second model is, if they have added one. */
  secondModel?: string
  /** Ink that one of these already had is set aside as `earlier`. */
  earlierPages?: EarlierPage[]
}

export type QuarterTurns = 0 | 1 | 2 | 3

export interface SheetReading {
  /** In reading order: down each column, left to right. Empty when the photo holds no writing. */
  entries: PlacedReading[]
  /** The name at the top, or in the code of a printed answer sheet. One of the request's `names`. */
  heading?: { name: string; sure: boolean; box?: Box }
  /** Several players' names are on it, so it may be sheets that touch. There is a warning, and no sure heading. */
  mixed?: boolean
  /** All the ink on the page, old and new, in a form by which a later photo of it is known. */
  ink?: string
  /** The one of the `earlierPages` that this is. Unless that is sure, what looks old goes to review. */
  samePage?: { id: number; sure: boolean }
  /** Clockwise turns that put the photo upright. */
  quarterTurns: QuarterTurns
  /** The photo was sideways or upside down: this is it turned, and the boxes lie in this one. */
  turned?: Photo
  /** What the game master should know, such as that print was set aside. */
  warnings: Message[]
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
  | { shows: 'no-tray' | 'part-of-tray'; problem: Message }

export interface Watch {
  signal?: AbortSignal
  /** From 0 to 1. */
  onProgress?: (share: number) => void
}

/** Bad photos reject with an `InputError`. A crash rejects what was running, and the next call starts afresh. */
export interface Reader {
  /** How many sheets are read side by side. Further reads wait. */
  readonly readsAtOnce: number
  /** A photo of each sheet in an image, or in each page of a PDF. Goes ahead of waiting reads. */
  prepare(file: Uint8Array, watch?: Watch): Promise<SheetPhoto[]>
  /** As `prepare`, but Boggle's dice are looked for first, and are read and taken out. */
  takeIn(file: Uint8Array, language?: LanguageName, watch?: Watch): Promise<PhotoContents>
  read(request: SheetRequest, watch?: Watch): Promise<SheetReading>
  /** One reading for a point or a join, two for a split. Goes ahead of waiting reads. */
  readSpot(request: Omit<SheetRequest, 'names'>, spot: Spot): Promise<PlacedReading[]>
  /** Boggle's dice. Far quicker than a sheet, and goes ahead of waiting reads. */
  readTray(file: Uint8Array, language?: LanguageName): Promise<TrayReading>
  /** Rejects with an `InputError` unless the folder holds the second model. A stranger's file may crash the runtime. */
  checkSecondModel(folder: string): Promise<void>
  close(): Promise<void>
}
