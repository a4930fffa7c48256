export default {
  english: 'English',
  german: 'German',
  french: 'French',
  spanish: 'Spanish',
  englishSpelling: 'Accents are dropped, and the Q die is Qu.',
  germanSpelling: 'Ä is AE, Ö is OE, Ü is UE and ß is SS. The Q die is Qu.',
  frenchSpelling: 'Accents are dropped, Œ is OE, and the Q die is a plain Q.',
  spanishSpelling: 'Accents are dropped, but Ñ has its own face. The Q die is a plain Q.',
} as const
