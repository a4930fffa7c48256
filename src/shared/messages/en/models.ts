export default {
  noTray:
    'No tray of dice was found in the photo. Take it from above, with the lid off and every die in view.',
  partOfTray: 'The dice in the photo do not make a square. Take it again with every die in view.',

  noRuntime:
    'Photos cannot be read on this computer, because the runtime for the models would not load ({{cause}}). Install Strikeout again, or type the lists.',
  cannotLoad:
    'Photos cannot be read, because the model {{file}} would not load ({{cause}}). Install Strikeout again, or type the lists.',
  slowRuntime:
    'Photos are read several times more slowly than they could be, because the fast runtime would not load ({{cause}}). Install Strikeout again.',
  slowRuntimeOnWindows:
    'Photos are read several times more slowly than they could be, because the fast runtime would not load. Install the Microsoft Visual C++ Redistributable, and start Strikeout again.',
  secondLacksFile:
    '{{folder}} does not hold the second handwriting model, PP-OCRv6 small: it has no {{file}}.',
  secondDamaged:
    '{{folder}} does not hold the second handwriting model, PP-OCRv6 small: its files are damaged, or those of another model.',
} as const
