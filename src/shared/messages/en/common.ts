export default {
  verbatim: '{{text}}',
  about: '{{subject}}: {{message}}',
  sentences: '{{sentences, sentences}}',
  fault: 'Something went wrong: {{detail}}',
  cancelled: 'Cancelled.',
  others_one: '{{count, number}} other',
  others_other: '{{count, number}} others',
  points_one: '{{count, number}} point',
  points_other: '{{count, number}} points',
} as const
