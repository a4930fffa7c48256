import { parseDice, parseLetters, type Language } from '../language.ts'

export const fr: Language = {
  name: 'fr',
  label: 'languages.french',
  spellingRule: 'languages.frenchSpelling',
  letters: parseLetters(`a82 b10 c33 d37 e168 f11 g10 h8 i75 j5 k1 l55 m29
    n71 o56 p28 q11 r66 s80 t72 u62 v16 w1 x4 y3 z2`),
  markedLetters: 'àâæçéèêëîïôœùûüÿ',
  onDice: { æ: 'ae', œ: 'oe' },
  qFace: 'q',
  capitalisesNouns: false,
  dice: {
    boggle: parseDice(`AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS DENOST
      EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU`),
  },
  dictionary: 'fr',
}
