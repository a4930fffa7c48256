import type { SheetPlan } from '../tests/support/sheets.ts'

export const sampleBoard = 'S T R I / E A N K / P L O E / M D U T'

const words = (text: string): string[] => text.split(' ')

/** Between them: shared words, long ones of their own, STONE (not on the board), PLART (not a word) and crossings-out. */
export const sampleSheets: (SheetPlan & { name: string })[] = [
  {
    name: 'North',
    style: 'capitals',
    tilt: -2,
    entries: words('star plan plane planet rink told seat stone lean trap donate ape'),
  },
  {
    name: 'East',
    style: 'print',
    paper: 'squared',
    tilt: 3,
    entries: words('seat tape strike strikeout note plan mole tank steal loud pear'),
    crossedOut: ['mole'],
  },
  {
    name: 'South',
    style: 'joined',
    tilt: -3.5,
    entries: words('plate star token trinket lane note alone east park told salute'),
  },
  {
    name: 'West',
    style: 'child',
    paper: 'plain',
    tilt: 1.5,
    entries: words('pets seat plart plant plants ink tank dot late pastel star pond'),
    crossedOut: ['pond'],
  },
]
