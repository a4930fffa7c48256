import { parseDice, parseLetters, type Language } from '../language.ts'

export const en: Language = {
  name: 'en',
  label: 'languages.english',
  spellingRule: 'languages.englishSpelling',
  letters: parseLetters(`a82 b15 c28 d43 e127 f22 g20 h61 i70 j2 k8 l40 m24
    n67 o75 p19 q1 r60 s63 t91 u28 v10 w24 x2 y20 z1`),
  markedLetters: '',
  onDice: {},
  qFace: 'qu',
  capitalisesNouns: false,
  dice: {
    boggle: parseDice(`AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
      DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ`),
    big: parseDice(`AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
      CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT
      EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU`),
    'super-big': parseDice(`AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
      AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST
      CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO###
      EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU`),
  },
  dictionary: 'en-us',
}
