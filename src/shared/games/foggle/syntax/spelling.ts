// From what people write to one plain spelling: + - × ÷ = and brackets, with `,` between steps.
import { plainWidth } from './plain-width.ts'

/** Stands where a step has no first number, as in `5×4=20, +8=28`. It goes on from what came before. */
export const goesOn = '↦'

const word = (words: string): RegExp => new RegExp(String.raw`(?<!\p{L})(?:${words})(?!\p{L})`, 'giu')

/** Applied in turn. They leave an arrow as `→` and a sure end of a step as `;`. */
const spellings: [RegExp, string][] = [
  [/\p{Cf}|\uFE0F|\u20E3/gu, ''],
  [word('plus'), '+'],
  [word('minus|take away'), '-'],
  [word('x|х|χ|times|multiplied by'), '×'],
  // eslint-disable-next-line strikeout/no-sentences -- what players write
  [word('divided by|over'), '÷'],
  [word('equals|makes|gives|is'), '='],
  [word('and|then|so'), ';'],
  [/➕/g, '+'],
  [/[\p{Pd}−➖]/gu, '-'],
  [/[*·∙⋅•∗✕✖⨯⨉╳❌]/g, '×'],
  [/[/:∕⁄∶➗]/g, '÷'],
  [/🟰|≡/gu, '='],
  [/<?[-=]+>|<-+|[←-⇿➔-➾⟵-⟿⬅⮕]/g, '→'],
  [/[&∴、]/g, ';'],
  [/[✓✔✅☑🗸]/gu, ' '],
  // What closes a line is no part of it. After a die, ! could be a factorial, so only a result may have it.
  [/[\s.,;√。\p{Extended_Pictographic}\p{Emoji_Modifier}]+$/u, ''],
  [/([=→][-\d\s.,]*)[!?_]+$/, '$1'],
  [/(?<=\d)['’](?=\d{3}(?!\d))/g, ''],
  [/\s+/g, ' '],
]

/** ¾ may be two dice, since word processors make it of 3/4. 2½ is one number, spelt `2&1/2`. */
const spellFractions = (text: string): string =>
  text.replace(/(?<=(\d) ?|)([¼-¾⅐-⅞])/g, (_, whole: string | undefined, glyph: string) => {
    const [above, below] = glyph.normalize('NFKD').split('⁄')
    return whole ? `&${above}/${below}` : `(${above}÷${below})`
  })

const endsInNumber = /[\d)\]}]$/
const endsInResult = /[=→] ?-?(?:\d+ )?\(?[\d.,÷&/]+\)?$/
const isThousands = (before: string, after: string): boolean =>
  /(?<!\d)[1-9]\d{0,2}$|\d[., ]\d{3}$/.test(before) && /^\d{3}(?!\d)/.test(after)

const offered = (...choices: (string | false)[]): string[] => choices.filter((choice) => choice !== false)

function meaningsOfSpace(before: string, after: string): string[] {
  if (!endsInNumber.test(before) || !/^-?[\d([{]/.test(after)) return ['']
  const partsSteps = endsInResult.test(before) || (/[=→]/.test(before) && /^-?[\d.,]+ ?[=→]/.test(after))
  if (!/\d$/.test(before) || !/^\d/.test(after)) return offered('', partsSteps && ',')
  const [, above, below] = /^(\d+)÷(\d+)/.exec(after) ?? []
  const choices = offered(
    partsSteps && ',',
    isThousands(before, after) && '',
    Number(above) < Number(below) && '&',
  )
  return choices.length > 0 ? choices : [' ']
}

function meaningsOfDot(mark: string, before: string, after: string): string[] {
  if (!endsInNumber.test(before)) return /^\d/.test(after) && !mark.endsWith(' ') ? ['0.'] : [mark]
  if (mark === '. ') return meaningsOfStop(after)
  if (mark === ' .') return offered(endsInResult.test(before) && ',0.', '×')
  if (mark !== '.' || !/\d$/.test(before) || !/^\d/.test(after)) return ['×']
  return offered('.', isThousands(before, after) && '', '×')
}

function meaningsOfComma(before: string, after: string): string[] {
  if (!/^\d/.test(after)) return meaningsOfStop(after)
  if (!endsInNumber.test(before)) return ['0.', ',']
  // Only a division can make a decimal, and only a stated result can bring it in.
  const mayBeDecimal = /÷.*[=→]/.test(before) || /^\d+ ?[=→].*÷/.test(after)
  return offered(',', /\d$/.test(before) && mayBeDecimal && '.', isThousands(before, after) && '')
}

function meaningsOfStop(after: string): string[] {
  if (/^[+×÷]/.test(after)) return [goesOn]
  // In `3-5=-2, -2×4=-8` the minus starts a calculation of its own, but not in `5×4=20, -3=17`.
  return offered(',', /^- ?(?:\d+ ?(?:[=→,;]|$)|[([{])/.test(after) && goesOn)
}

/** What a space, dot, comma or arrow may mean where it stands, the likeliest first. */
function meaningsOfMark(mark: string, before: string, after: string): string[] {
  if (mark === ' ') return meaningsOfSpace(before, after)
  if (mark === ',') return meaningsOfComma(before, after)
  if (mark.trim() === '.') return meaningsOfDot(mark, before, after)
  if (!mark.includes('→')) return meaningsOfStop(after)
  return offered(!/^[+×÷]/.test(after) && '=', ...meaningsOfStop(after))
}

function* everyChoice(choices: readonly string[][]): Generator<string[]> {
  const [first, ...rest] = choices
  if (!first) return yield []
  for (const others of everyChoice(rest)) for (const choice of first) yield [choice, ...others]
}

function* spellingsOfMarks(text: string): Generator<string> {
  const parts = text.split(/( ?\. ?| ?[,;→][ ,;→]*| )/)
  if (parts.length === 1) return yield text
  const choices = parts.map((part, at) =>
    at % 2 === 0 ? [part] : meaningsOfMark(part, parts.slice(0, at).join(''), parts.slice(at + 1).join('')),
  )
  // A writer mostly means the same by the same mark, so those spellings come first.
  const habits = [...new Map(choices.filter((each) => each.length > 1).map((each) => [each.join('|'), each]))]
  for (const chosen of everyChoice(habits.map(([, each]) => each))) {
    const habit = new Map(habits.map(([kind], at) => [kind, chosen[at]]))
    yield choices.map((each) => habit.get(each.join('|')) ?? each[0]).join('')
  }
  if (habits.length > 0) for (const chosen of everyChoice(choices)) yield chosen.join('')
}

/** `1) `, `(1) `, `1.` or `8: `. */
const listNumber = /^(?:[1-9]\d{0,2}(?:[.)] ?|÷ )|\([1-9]\d{0,2}\) )(?=[\d([{])/
/** In `5. 2` the dot may multiply, though a stop or a list's number is likelier. */
const spacedDot = /(?<=[\d)])\. (?=[\d(])/g
/** Enough for every spelling of a sum of four dice. A long entry gets its writer's habits. */
const charactersToTry = 2000

/** Each plain spelling that a text may stand for, the likeliest first. Most texts have one. */
export function spellingsOf(written: string): string[] {
  const signs = spellings.reduce((text, [from, to]) => text.replace(from, to), plainWidth(written))
  const text = spellFractions(signs.trim()).replaceAll(' &', '&')
  const most = Math.ceil(charactersToTry / (text.length + 1))
  const all = [...new Set([text, text.replace(listNumber, ''), text.replace(spacedDot, '×')])].flatMap(
    (each) => [...spellingsOfMarks(each).take(most)],
  )
  return [...new Set(all)]
}
