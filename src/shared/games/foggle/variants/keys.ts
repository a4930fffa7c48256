import { InputError } from '../../../input-error.ts'
import type { Rules } from '../../../rules.ts'
import { plainWidth } from '../syntax/spelling.ts'
import { checkNumber, diceRule, largestKey, nameOf, signsRule, type Variant } from './variant.ts'

/** Digits alone or in groups, a date, or a postcode. With a single dot or comma it could be a decimal. */
const keyForms = /^(?:\d+(?: +\d+)*|\d+([./,-]) ?\d+(?:\1 ?\d+)+\.?|\d{2,}-\d{3,})$/

/** A key as it is typed. It is never made into another number. */
export function parseKey(typed: string): number {
  const text = plainWidth(typed).trim()
  if (!keyForms.test(text)) {
    throw new InputError(`“${text}” cannot be a key. Type a whole number, 0 or more, in digits alone.`)
  }
  const key = Number(text.replace(/\D/g, ''))
  if (key > largestKey) throw new InputError('A key can have at most 12 digits.')
  return key
}

const makes28 = (rules: Rules): string => (rules.dice === '3' ? '(5×4)+8=28' : '(3+1)×(5+2)=28')

export const keyNumber: Variant = {
  describe: (rules) => ({
    label: 'Key number',
    rule: ['Make the key number in as many ways as you can.', `Use ${diceRule(rules)}, ${signsRule(rules)}.`],
    example: { given: 'Key 28', calculation: makes28(rules) },
  }),
  check: ({ setup }) => checkNumber(setup.key, 'The key-number game needs a key', 'The key'),
  targets: ({ setup }) => (setup.key === undefined ? [] : [setup.key]),
}

export const ownKey: Variant = {
  describe: (rules) => ({
    label: 'A key for each player',
    rule: [
      rules.allKeys
        ? 'Each player has a key, and everyone makes all of them in as many ways as they can.'
        : 'The neighbour on your right rolls your key. Make it in as many ways as you can.',
      `Use ${diceRule(rules)}, ${signsRule(rules)}.`,
    ],
    example: {
      given: rules.allKeys ? 'One of the keys is 28' : 'Your key is 28',
      calculation: makes28(rules),
    },
  }),
  check({ seats }) {
    seats.forEach((seat, index) => {
      const name = nameOf(seat, index)
      checkNumber(seat.key, `${name} needs a key in the own-key game`, `${name}'s key`)
    })
  },
  isPersonal: (rules) => !rules.allKeys,
  targets({ rules, seats }, seat) {
    const owners = rules.allKeys ? [...seats, seat] : [seat]
    return [...new Set(owners.flatMap(({ key }) => key ?? []))]
  },
}
