import type { Game } from '../games/game.ts'
import { message, type Message } from '../messages/message.ts'
import { accuracyOf, highest, mistakesIn, validIn, type Find, type Work } from './work.ts'

/** Something to be best at. It is measured on a player's rounds, and a value of 0 is nothing to be proud of. */
interface Feat {
  valueOf(works: Work[]): number
  say(count: number, works: Work[]): Message
}

const findsIn = (works: Work[]): Find[] => works.flatMap(({ finds }) => finds)
const largest = (finds: Find[]): Find | undefined => highest(finds, ({ size }) => size)

function featsOf(everyone: Work[][], isWord: boolean): Feat[] {
  const sizes = [...new Set(everyone.flatMap(findsIn).map(({ size }) => size))]
    .filter(Boolean)
    .sort((a, b) => b - a)
  const hasRounds = everyone.some(({ length }) => length > 1)
  return [
    {
      valueOf: (works) => largest(findsIn(works))?.size ?? 0,
      say: (_, works) =>
        message(isWord ? 'highlights.longestWord' : 'highlights.mostDice', {
          text: largest(findsIn(works))!.text,
        }),
    },
    {
      valueOf: validIn,
      say: (count) => message(isWord ? 'highlights.mostWords' : 'highlights.mostSums', { count }),
    },
    {
      valueOf: (works) => findsIn(works).filter(({ isOwn }) => isOwn).length,
      say: (count) => message('highlights.mostOwn', { count }),
    },
    {
      valueOf: (works) => ((accuracyOf(works) ?? 0) > 50 ? accuracyOf(works)! : 0),
      say: (percent) => message('highlights.mostAccurate', { percent }),
    },
    {
      valueOf: (works) => (hasRounds ? Math.max(...works.map(({ points }) => points)) : 0),
      say: (count) => message('highlights.bestRound', { count }),
    },
    {
      valueOf: (works) => works.at(-1)!.finds.length - works[0]!.finds.length,
      say: (_, works) =>
        message('highlights.mostImproved', { from: works[0]!.finds.length, to: works.at(-1)!.finds.length }),
    },
    ...sizes.map((size): Feat => ({
      valueOf: (works) => findsIn(works).filter((find) => find.size === size).length,
      say: (count) => message(isWord ? 'highlights.mostOfLength' : 'highlights.mostOfDice', { size, count }),
    })),
  ]
}

/** For one who leads in nothing: the best of their own. */
function ownBest(works: Work[], isWord: boolean): Message {
  const finds = findsIn(works)
  const own = largest(finds.filter(({ isOwn }) => isOwn))
  if (own) return message('highlights.onlyFinder', { text: own.text })
  const best = largest(finds)
  if (best) return message(isWord ? 'highlights.ownLongest' : 'highlights.ownSum', { text: best.text })
  return mistakesIn(works) > 0 ? message('highlights.hadAGo') : message('highlights.joinedIn')
}

/** Something true that each player did best, by id, from the rounds that they played, oldest first. */
export function highlightsOf(byPlayer: ReadonlyMap<number, Work[]>, { terms }: Game): Map<number, Message> {
  const isWord = terms.entry === 'word'
  const everyone = [...byPlayer.values()]
  const leads = featsOf(everyone, isWord).map((feat) => {
    const values = everyone.map(feat.valueOf)
    const most = Math.max(...values)
    return { feat, most, leaders: everyone.filter((_, at) => most > 0 && values[at] === most) }
  })
  function highlight(works: Work[]): Message {
    const led = leads.filter(({ leaders }) => leaders.includes(works))
    const alone = led.find(({ leaders }) => leaders.length === 1)
    if (alone) return alone.feat.say(alone.most, works)
    // What most of the table did as well sets nobody apart.
    const joint = led.find(({ leaders }) => 2 * leaders.length <= everyone.length)
    return joint
      ? message('highlights.jointly', { feat: joint.feat.say(joint.most, works) })
      : ownBest(works, isWord)
  }
  return new Map([...byPlayer].map(([id, works]) => [id, highlight(works)]))
}
