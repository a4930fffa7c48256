import { parseLetters, type Language } from '../language.ts'

export const de: Language = {
  name: 'de',
  label: 'languages.german',
  spellingRule: 'languages.germanSpelling',
  letters: parseLetters(`a68 b21 c27 d45 e168 f18 g30 h46 i74 j3 k14 l37 m26
    n94 o30 p9 q1 r71 s72 t62 u46 v8 w16 x1 y1 z12`),
  markedLetters: 'äöüß',
  onDice: { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' },
  qFace: 'qu',
  capitalisesNouns: true,
  dice: {},
  dictionary: 'de',
}
