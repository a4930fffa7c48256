import { describe, expect, test } from 'vitest'
import { parsePlayers, previewRoster } from '../../../src/main/files/players.ts'
import { english } from '../../../src/shared/messages/words.ts'

describe("a players' list", () => {
  test.each([
    'North\nFar East\nZoë',
    'North, Far East, Zoë',
    'North;Far East;Zoe\u0308;',
    'North\tFar  East\tZoë\r\n',
    'North, Far East; Zoë',
    '1. North\n2. Far East\n\n3. Zoë',
    '• North\n• Far East\n• Zoë',
    'Players: North, Far East, Zoë',
    'Friday club:\n"North"\n"Far East"\n"Zoë"',
    'Friday club\n\nName\nNorth\nFar East\nZoë',
    'Class,Name,Age\n4b,North,9\n4b,"Far East",10\n,,\n4c,Zoë,9',
    'First name;Surname\nNorth;\nFar;East\nZoë;',
    '```\nName,Age\nNorth,9\n"Far\nEast",10\nZoë,9\nTotal,28\n```',
    '1,North\n2,Far East\n3,Zoë',
  ])('%j', (text) => expect(parsePlayers(text)).toEqual(['North', 'Far East', 'Zoë']))

  test('keeps odd names as they are', () => {
    const names = ['=1+1', '<b>x</b>', "O'North-East", 'J. South', '+1', '007']
    expect(parsePlayers(names.join('\n'))).toEqual(names)
  })

  test.each([
    ['East, Far\nWest, Wild', 'could be one player or two'],
    ['North\nnorth', 'Two players are called "north"'],
    [Array.from({ length: 201 }, (_, at) => `P${at}`).join(','), 'At most 200 players'],
  ])('refuses %j', (text, cause) => expect(() => parsePlayers(text)).toThrow(cause))
})

test.each([
  [
    'Google Classroom',
    'Last Name,First Name,Email Address,Quiz\nDate,,,Sep 1\nPoints,,,100\nClass average,,,80\nNorth,Ann,a@example.org,88\nDate,Bo,b@example.org,75',
  ],
  [
    'Classroom in German',
    'Nachname;Vorname;E-Mail-Adresse;Quiz\nDatum;;;1.9.\nPunkte;;;100\nNorth;Ann;a@example.org;88\nDate;Bo;;75',
  ],
  [
    'Canvas',
    'Student,ID,Section,Quiz\n,,,Manual Posting\n    Points Possible,,,10\n"North, Ann",1,7B,8\n"Date, Bo",2,7B,9\n"Student, Test",3,7B,',
  ],
  ['a stray semicolon', 'Name,Note\nAnn North,late; keen\nBo Date,'],
  ['Moodle', '"First name","Last name","ID number"\nAnn,North,\nBo,Date,7'],
  ['cells with no heading', 'Ann\tNorth\t7B\nBo\tDate\t7C'],
  ['cells under a title', 'Class 7\n1\tAnn North\tF\n2\tBo Date\tM'],
  ['a register', 'North, Ann\t7B\nDate, Bo\t7B'],
  ['an empty first cell', 'Group\tName\nRed\tAnn North\n\tBo Date'],
])('a roster from %s', (_, text) => expect(parsePlayers(text)).toEqual(['Ann North', 'Bo Date']))

test('rows of typed names are no table', () => {
  expect(parsePlayers('Ann, Bo, Cy\nDi, Ed, Flo')).toHaveLength(6)
  expect(parsePlayers('P1, P2, P3\nP4, P5, P6')).toHaveLength(6)
})

test('a preview takes other columns and rows, and says what is still wrong', () => {
  const text = 'North\tAnn\tRed\nEast\tBo\tBlue\nWest\tBo\tGreen'
  expect(() => parsePlayers(text)).toThrow('one player or several')
  expect(previewRoster(text, { columns: [1, 0], rows: { 2: false } }).names).toEqual(['Ann North', 'Bo East'])
  expect(english.say(previewRoster(text, { columns: [1] }).problem)).toContain('Two players are called "Bo"')
})
