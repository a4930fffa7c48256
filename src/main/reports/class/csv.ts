import { gameOf } from '../../../shared/games/registry.ts'
import type { WeeksWords } from '../../../shared/progress/glance.ts'
import type { Figures, RoundName, RoundProgress } from '../../../shared/progress/progress.ts'
import type { Separator } from '../../../shared/regional.ts'
import { tabulate, type Columns } from '../csv.ts'
import type { ClassRecord, Pupil } from './data.ts'

/** A player over some rounds. One who played none of them has no figures, which is not the same as 0. */
interface Line {
  pupil: Pupil
  played: RoundProgress[]
  figures?: Figures
  weeks: WeeksWords[]
}

function figureColumns({ family, weeks, provisional }: ClassRecord): Columns<Line> {
  const wordsFor = ({ pupil, weeks }: Line) =>
    weeks.filter(({ presentIds }) => presentIds.includes(pupil.id)).flatMap(({ words }) => words)
  const ifPlayed = (count: (line: Line) => number) => (line: Line) => line.figures && count(line)
  return {
    valid: ({ figures }) => figures?.valid,
    mistakes: ({ figures }) => figures?.mistakes,
    accuracy: ({ figures }) => figures?.accuracy,
    unchecked: ({ figures }) => figures?.unchecked,
    points: ({ figures }) => figures?.points,
    new_words:
      gameOf(family).usesDictionary &&
      ifPlayed(({ played }) => played.flatMap(({ firstFinds }) => firstFinds).length),
    week_words: weeks.length > 0 && ifPlayed((line) => wordsFor(line).length),
    week_words_found:
      weeks.length > 0 &&
      ifPlayed((line) => wordsFor(line).filter(({ finderIds }) => finderIds.includes(line.pupil.id)).length),
    provisional: () => provisional,
  }
}

export function makePlayersCsv(record: ClassRecord, separator: Separator): Uint8Array {
  const lines = record.pupils.map((pupil): Line => {
    const { rounds: played } = pupil.progress
    return { pupil, played, weeks: record.weeks, figures: played.length > 0 ? pupil.progress : undefined }
  })
  const columns: Columns<Line> = {
    player: ({ pupil }) => pupil.name,
    rounds: ({ played }) => played.length,
    absent: ({ played }) => record.rounds.length - played.length,
    ...figureColumns(record),
    commonest_mistake: ({ pupil }) => pupil.mistakes[0]?.kind,
  }
  return tabulate(lines, columns, separator)
}

/** By this computer's clock. */
function dayOf(time: number): Date {
  const date = new Date(time)
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
}

export function makeRoundsCsv(record: ClassRecord, separator: Separator): Uint8Array {
  const lines = record.rounds.flatMap((round) =>
    record.pupils.map((pupil) => {
      const played = pupil.progress.rounds.filter(({ id }) => id === round.id)
      return {
        round,
        pupil,
        played,
        figures: played[0],
        weeks: record.weeks.filter(({ id }) => id === round.id),
      }
    }),
  )
  const columns: Columns<Line & { round: RoundName }> = {
    date: ({ round }) => dayOf(round.at),
    tournament: ({ round }) => round.tournament,
    round: ({ round }) => round.number,
    player: ({ pupil }) => pupil.name,
    absent: ({ figures }) => !figures,
    ...figureColumns(record),
  }
  return tabulate(lines, columns, separator)
}
