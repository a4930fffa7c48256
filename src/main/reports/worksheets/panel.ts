import { blockedFace } from '../../../shared/games/boggle/dice.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { WorksheetText } from '../../../shared/games/worksheet.ts'
import { message } from '../../../shared/messages/message.ts'
import { sum } from '../../../shared/numbers.ts'
import type { Setup } from '../../../shared/round.ts'
import type { Area } from '../../answer-sheet/layout.ts'
import type { Flow } from '../layout/flow.ts'
import { colours, lineHeight, type Style } from '../layout/pen.ts'
import { mm } from '../pdf.ts'

type Printer = Pick<Flow, 'pdf' | 'pen' | 'words'>

const gap = 7 * mm

/** In outline, which a photocopier keeps and a pencil can trace over. */
function printDice(
  { pdf, pen }: Printer,
  setup: Setup,
  { example, ringed }: WorksheetText,
  area: Area,
): void {
  const faces = gameOf(setup).facesOf(setup)
  const size = Math.sqrt(faces.length)
  const pitch = (area.height * mm) / (size - 0.08)
  const die = pitch * 0.92
  faces.forEach((face, index) => {
    const [x, y] = [area.x * mm + pitch * (index % size), area.y * mm + pitch * Math.floor(index / size)]
    const fill = face === blockedFace ? colours.pencil : example?.path.includes(index) ? '#dedede' : 'white'
    pdf
      .roundedRect(x, y, die, die, die * 0.18)
      .lineWidth(0.9)
      .fillAndStroke(fill, colours.ink)
    if (ringed?.includes(index)) pdf.circle(x + die / 2, y + die / 2, die * 0.42).stroke(colours.ink)
    const style = { size: die * (face.length > 1 ? 0.5 : 0.62), bold: true }
    if (face !== blockedFace) pen.write(face, x + die / 2, y + (die - lineHeight(style)) / 2, style, 'centre')
  })
}

/** The dice, and the text as large as fits beside them. The reader paints out just this area. */
export function printPanel(printer: Printer, setup: Setup, text: WorksheetText, area: Area): void {
  const { pen, words } = printer
  const left = (area.x + area.height) * mm + gap
  const width = (area.x + area.width) * mm - left
  function linesAt(size: number): { line: string; style: Style; after: number }[] {
    const paragraphs = [
      [text.task, { size: size * 1.35, bold: true }],
      [text.rule, { size }],
      [
        text.words?.length ? message('prepare.lookFor', { words: text.words }) : undefined,
        { size, bold: true },
      ],
      [text.example?.text, { size, colour: colours.pencil }],
    ] as const
    return paragraphs.flatMap(([said, style]) =>
      (said ? pen.wrap(words.say(said), style, width) : []).map((line, at, { length }) => ({
        ...{ line, style },
        after: lineHeight(style) + (at === length - 1 ? size / 2 : 0),
      })),
    )
  }

  let size = 12
  while (sum(linesAt(size).map(({ after }) => after)) > area.height * mm) size *= 0.95
  printDice(printer, setup, text, area)
  let y = area.y * mm
  for (const { line, style, after } of linesAt(size)) {
    pen.write(line, left, y, style)
    y += after
  }
}
