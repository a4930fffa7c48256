import { InputError } from '../../../input-error.ts'
import type { Rules } from '../../../rules.ts'
import { plainWidth } from '../syntax/plain-width.ts'
import {
  checkNumber,
  diceRule,
  largestKey,
  nameOf,
  type Variant,
  type VariantDescription,
} from './variant.ts'
import { message, type Message } from '../../../messages/message.ts'

/** Digits alone or in groups, a date, or a postcode. With a single dot or comma it could be a decimal. */
const keyForms = /^(?:\d+(?: +\d+)*|\d+([./,-]) ?\d+(?:\1 ?\d+)+\.?|\d{2,}-\d{3,})$/

/** A key as it is typed. It is never made into another number. */
export function parseKey(typed: string): number {
  const text = plainWidth(typed).trim()
  if (!keyForms.test(text)) {
    throw new InputError(message('foggle.notAKey', { text }))
  }
  const key = Number(text.replace(/\D/g, ''))
  if (key > largestKey) throw new InputError(message('foggle.keyTooLong'))
  return key
}

function keyExample({ dice, signs }: Rules, given: (key: number) => Message): VariantDescription['example'] {
  const [key, three, four] = signs === '+-' ? [19, '6+4+9', '6+9+8-4'] : [28, '(5×4)+8', '(3+1)×(5+2)']
  return { given: given(key), calculation: `${dice === '3' ? three : four}=${key}` }
}

export const keyNumber: Variant = {
  describe: (rules) => ({
    label: message('foggle.keyNumber'),
    rule: [message('foggle.keyNumberRule'), diceRule(rules)],
    example: keyExample(rules, (key) => message('foggle.keyNumberExample', { key })),
  }),
  check: ({ setup }) =>
    checkNumber(setup.key, message('foggle.needsKey'), (value) => message('foggle.badKey', { value })),
  targets: ({ setup }) => (setup.key === undefined ? [] : [setup.key]),
}

export const ownKey: Variant = {
  describe: (rules) => ({
    label: message('foggle.ownKey'),
    rule: [message(rules.allKeys ? 'foggle.allKeysRule' : 'foggle.ownKeyRule'), diceRule(rules)],
    example: keyExample(rules, (key) =>
      message(rules.allKeys ? 'foggle.allKeysExample' : 'foggle.ownKeyExample', { key }),
    ),
  }),
  check({ seats }) {
    seats.forEach((seat, index) => {
      const name = nameOf(seat, index)
      checkNumber(seat.key, message('foggle.playerNeedsKey', { name }), (value) =>
        message('foggle.badPlayerKey', { name, value }),
      )
    })
  },
  isPersonal: (rules) => !rules.allKeys,
  targets({ rules, seats }, seat) {
    const owners = rules.allKeys ? [...seats, seat] : [seat]
    return [...new Set(owners.flatMap(({ key }) => key ?? []))]
  },
}
