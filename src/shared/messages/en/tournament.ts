export default {
  round: 'Round {{number}}',
  final: 'The final',
  race: 'Race to {{target}}',
  rounds_one: 'One round',
  rounds_other: '{{count, number}} rounds',

  seatToMix: 'To meet new opponents',
  seatAtRandom: 'At random',
  seatByStandings: 'By the standings',
  seatAsBefore: 'As in the round before',
  seatByTeam: 'Teammates together',
  tablesOf_one: '{{count, number}} table of {{size}}',
  tablesOf_other: '{{count, number}} tables of {{size}}',
  playersAtTables_one: '{{count, number}} player: {{tables, and}}.',
  playersAtTables_other: '{{count, number}} players: {{tables, and}}.',

  placePoints:
    'First at a table earns as many place points as the round’s largest table has players, second earns one fewer, and so on. Level players share the higher place. Alone at a table, a player earns none.',
  placePointsDecide:
    'Place points decide the standings, and points scored break ties. Players level on both share a rank.',
  finalDecides:
    'The top {{finalists}}, and anyone level with the last of them, play a final. Its points alone decide the top places, and the standings before it break ties.',
  leaguePoints:
    'Each round earns from 10 league points for first at the table down to 1 for last, in even steps, rounded: 10, 7, 4 and 1 at a table of four. Level players share their places’ points.',
  leagueTies: 'Rounds won break ties, and then points scored. Players level on all three share a rank.',
  leagueDay: 'A tournament belongs to the day on which it began.',

  boardOfClosedRound:
    'This round is closed. Its sheets would be judged again, and the standings could change.',
  boardHasSheets: 'Sheets have been handed in. They would all be judged again.',
  boardIsTimed: 'The timer has been started on this round.',

  // Names for new teams, between commas.
  teamNames: 'Badgers, Bears, Foxes, Hares, Hawks, Lynxes, Moles, Otters, Owls, Seals, Tigers, Wolves',
  numberedTeam: 'Team {{number}}',
} as const
