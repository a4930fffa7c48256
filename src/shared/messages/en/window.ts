export default {
  notAnswering: 'Strikeout is not answering. Start it again; everything entered so far is saved.',
  refused: 'Strikeout refused that ({{status}}). Open the address that it printed.',
} as const
