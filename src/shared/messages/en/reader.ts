export default {
  readWithoutSecondModel: 'This sheet was read without it.',
  tooMuchWriting:
    'This photo does not look like a list of answers: it has far too much writing. Photograph the sheet alone, or type the list.',
  noAnswers:
    'This photo does not look like a list of answers: it is full of writing or of a pattern, with no answers for these dice. Photograph the sheet alone, or type the list.',
  mixedSheets:
    'This seems to be the sheets of {{names, and}}, touching or overlapping. Lay them a finger apart on a darker table, and take the photo again.',
  printSetAside_one: '{{count, number}} piece of print was set aside.',
  printSetAside_other: '{{count, number}} pieces of print were set aside.',
  showThrough: 'Writing that shows through from the back of the paper was left out.',
  turnDoubtful:
    'The photo was turned, but its writing is hard to read either way up. If it is now upside down, take it again the right way up.',
  tooSmall: 'The writing is too small to read well. Take the photo from closer, with fewer sheets in it.',
} as const
