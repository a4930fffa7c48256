export default {
  emptyFile: 'The file is empty.',
  tooManyBytes: 'The file is {{size, number}} MB, and the limit is {{limit, number}} MB.',
  tooManyPixels: 'The photo is {{size, number}} megapixels, and the limit is {{limit, number}}.',
  unknownFormat: 'The file is not a JPEG, PNG, WebP, HEIC, AVIF, TIFF or PDF.',
  cutShort: 'The file is cut short, so part of the sheet is missing. Copy it again, or take another photo.',
  damagedPhoto: 'The photo is damaged and cannot be opened. Copy it again, or take another.',
  damagedPdf: 'The PDF is damaged and cannot be opened. Copy it again, or scan the sheets again.',
  lockedPdf: 'The PDF is locked with a password. Save it again without one.',
  emptyPdf: 'The PDF has no pages.',
  tooManyPages: 'The PDF has {{pages, number}} pages, and the limit is {{limit, number}}.',
  onePageExpected: 'The PDF has {{pages, number}} pages, where one sheet was expected.',
  tiffOfPages: 'The TIFF has several pages. Scan the sheets to a PDF, or to a file each.',
  tiffCompression: 'The TIFF is compressed in a way that cannot be opened. Save it with LZW, or as a JPEG.',

  readerStopped: 'The reader stopped unexpectedly. Try again, or type the list.',
  readerTooSlow: 'This photo took too long to read. Take it again, or type the list.',
  readerCannotStart: 'The reader could not start. Close other programs and try again.',

  sheetsOverlap: 'Sheets seem to touch or overlap here. Lay them a finger apart, and take the photo again.',
  offPhoto: 'This sheet runs off the edge of the photo. Check that no answer is cut off.',
  leftOver:
    'Some writing in the photo lies on no sheet that could be made out. Check that every sheet is in.',
  nothingClear:
    'Nothing on this sheet is clear, so answers may have been missed. Check it, or take the photo again.',
  maybeUsedBefore: 'This may be the paper of an earlier round. Check which answers are new.',

  nothingNew:
    'Nothing new is written on this page. If the list is on the back, turn it over and take another photo.',
  onlyDice: 'This photo shows only the dice. Photograph the sheet.',
  notTheBoard: 'The dice in the photo are not the board.',
  diceOfWhichTable: 'Each table has its own dice, so open the table before you photograph them.',
  dieByLists: 'The lists show that the die in {{place}} is {{face}}, not {{seen}}.',
  listsSettleDice: 'Settle the dice by the lists',
  giveSheets_one: 'Give {{count, number}} sheet to its player',
  giveSheets_other: 'Give {{count, number}} sheets to their players',

  answerSheetsOverlap:
    'The photo shows answer sheets that touch or overlap. Lay them a finger apart on a darker table, and take it again.',
  printedForStranger: 'This answer sheet was printed for someone else.',
  printedForAnother: 'This answer sheet was printed for {{name}}, not {{owner}}.',
  cornersHidden: 'Some corners of the answer sheet cannot be seen. Check that no answer is cut off.',
  outsideBoxes: 'There is writing outside the boxes. Check whether it is an answer.',
} as const
