export default {
  verbatim: '{{text}}',
  about: '{{subject}}: {{message}}',
  sentences: '{{sentences, sentences}}',
  fault: 'Something went wrong: {{detail}}',
  // The `signs` format writes a sum with these two.
  times: '×',
  divide: '÷',
  /** Each catalogue names its own language. */
  language: 'English',
  screensLanguage: 'Language of the screens',
  systemLanguage: 'System’s language',
  cancelled: 'Cancelled.',
  others_one: '{{count, number}} other',
  others_other: '{{count, number}} others',
  points_one: '{{count, number}} point',
  points_other: '{{count, number}} points',
} as const
