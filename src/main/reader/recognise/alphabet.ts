export const tick = '✓'
export const crossedOut = '#'

/**
 * The network's classes, as in `training/recogniser/alphabet.py`. The first is CTC's blank and the last
 * is any other character. Case is folded, and x is also the multiplication cross.
 */
export const alphabet = `_abcdefghijklmnopqrstuvwxyz0123456789 +-/÷:=()[]*·,;.'${tick}${crossedOut}?`
