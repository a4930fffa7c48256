export default {
  moreTime: 'More time',
  // `time` is such as 1:30.
  hasMore_one: '{{names, and}} has {{time}} more',
  hasMore_other: '{{names, and}} have {{time}} more',
  stillWriting_one: '{{names, and}} may write on: {{time}}',
  stillWriting_other: '{{names, and}} may write on: {{time}}',
  extraMinutes: 'Extra minutes',
  extraMinutesFor: 'Extra minutes for {{name}}',
  minutesOutOfRange: 'A player can have from 0 to {{most, number}} extra minutes.',
  keepsShared: 'Keeps shared words',
  keepsSharedFor: '{{name}} keeps shared words',
  aboutKeepsShared: 'Their shared words score for them, and are still struck from the others’ lists.',
  foundNothing: 'Found nothing',
  aboutFoundNothing: 'They score 0. With no sheet at all, a player counts as absent.',
  extraTime_one: '{{count, number}} minute more',
  extraTime_other: '{{count, number}} minutes more',
} as const
