import { isZero, makeValueText } from '../syntax/formula.ts'
import { setAside } from '../judge/draft-verdict.ts'
import { diceRule, exampleOf, type Variant } from './variant.ts'
import { message } from '../../../messages/message.ts'

export const zero: Variant = {
  describe: (rules) => ({
    label: message('foggle.zero'),
    rule: [message('foggle.zeroRule'), diceRule(rules)],
    example: exampleOf(
      rules,
      message('foggle.zeroExample'),
      ...(rules.dice === '3' ? ['8+1-9=0'] : ['5-3-(8÷4)=0', '4+8-5-7=0']),
    ),
  }),
  targets: () => [0],
  // One that states nothing claims 0.
  forgivesMiss: (stated) => stated,
  closestScores: true,
  takesBalances: true,
  sift(sheets) {
    const drafts = sheets.flat().filter((draft) => draft.value)
    if (drafts.length === 0) return
    const closest = drafts.map((draft) => draft.value!.abs()).reduce((a, b) => (b.lt(a) ? b : a))
    for (const draft of drafts) {
      if (!draft.value!.abs().equals(closest)) {
        setAside(draft, (statement) => ({ code: 'not-closest', statement, closest: makeValueText(closest) }))
      } else if (!isZero(closest) && draft.reason.code === 'correct-calculation') {
        draft.reason = { ...draft.reason, closest: true }
      }
    }
  },
}
