import { manifests } from './manifest.ts'

export const tick = '✓'
export const crossedOut = '#'

/** As in `training/recogniser/alphabet.py`. Case is folded, and x is also the multiplication cross. */
export const { alphabet } = manifests.own
