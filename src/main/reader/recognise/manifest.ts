import { readFileSync } from 'node:fs'
import { resourcePath } from '../../resources.ts'

/** What each feature of a candidate adds to its log-odds. */
export type Weights = Record<string, number>

/** `training/calibrate.ts` fits it. */
export interface Calibration {
  words: Weights
  sums: Weights
  /** The chance from which a word is sure. */
  sureFrom: number
}

/** What the code must know of a model. It lies in `resources/models`. */
export interface Manifest {
  /** Stored with each reading. For our own model, the start of its file's SHA-256. */
  version: string
  /** The model's classes. The first is CTC's blank and the last is any other character. */
  alphabet: string
  /** The likeness from which two glyphs are taken for the same character of one hand. */
  alike: number
  input: { name: string; channels: number; height: number }
  calibration: Calibration
}

export const manifestFiles = {
  own: resourcePath('models', 'recogniser.json'),
  second: resourcePath('models', 'second-recogniser.json'),
}

const read = (file: string): Manifest => JSON.parse(readFileSync(file, 'utf8')) as Manifest

/** The second model's classes are folded into the alphabet of our own, and its calibration is for both together. */
export const manifests: { own: Manifest; second: Omit<Manifest, 'alphabet' | 'alike'> } = {
  own: read(manifestFiles.own),
  second: read(manifestFiles.second),
}
