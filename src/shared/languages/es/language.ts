import { parseDice, parseLetters, type Language } from '../language.ts'

export const es: Language = {
  name: 'es',
  label: 'languages.spanish',
  spellingRule: 'languages.spanishSpelling',
  letters: parseLetters(`a125 b15 c45 d55 e134 f7 g11 h7 i64 j5 k1 l50 m31
    n67 ñ3 o89 p25 q9 r69 s79 t46 u39 v10 w1 x2 y9 z5`),
  markedLetters: 'áéíñóúü',
  onDice: { ñ: 'ñ' },
  qFace: 'q',
  capitalisesNouns: false,
  dice: {
    big: parseDice(`AAAFRS AADIRS AAEEEH ACEILT ADENNN AEEEEM AEEMOU AEGMNN AEIITT
      AFIRSU BJLQXZ CCNÑST CEILPT CEIPST CGORRV DDLNOR DEHLOR DHHNOT
      DHLNOR EMOTTT ENSSSU FIPRSY HIPRRY NÑOOTU OOOTTU`),
  },
  dictionary: 'es',
}
