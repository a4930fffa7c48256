export default {
  number: '{{n, number}}',
  change: '{{n, change}}',
  // A sum that Strikeout wrote out, with the language's own signs.
  sum: '{{text, signs}}',
  entryTooLong: 'The entry "{{start}}…" is over the limit of {{most}} characters',

  // A value of the wrong shape. `subject` is the name of its field.
  isMissing: '{{subject}} is missing',
  isEmpty: '{{subject}} cannot be empty',
  tooFewCharacters: '{{subject}} must be {{limit, number}} characters long at least',
  tooManyCharacters: '{{subject}} must be {{limit, number}} characters long at most',
  tooFewItems: '{{subject}} must have {{limit, number}} items at least',
  tooManyItems: '{{subject}} must have {{limit, number}} items at most',
  tooSmall: '{{subject}} must be {{limit, number}} at least',
  tooBig: '{{subject}} must be {{limit, number}} at most',
  notWhole: '{{subject}} must be a whole number',
  notNumber: '{{subject}} must be a number',
  notText: '{{subject}} must be text',
  notBoolean: '{{subject}} must be true or false',
  notList: '{{subject}} must be a list',
  notObject: '{{subject}} must be a set of keys and values',
  wrongKind: '{{subject}} must be of another kind',
  notAChoice: '{{subject}} must be one of {{choices, commas}}',
  strayKey: '{{subject}} cannot hold “{{key}}”',
  unknownForm: '{{subject}} is not in a form that Strikeout knows',
} as const
