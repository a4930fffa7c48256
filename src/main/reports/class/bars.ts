import type { Message } from '../../../shared/messages/message.ts'
import { styles, type Flow } from '../layout/flow.ts'
import { colours } from '../layout/pen.ts'

export interface Bar {
  at: number
  /** Null leaves a gap, which is not the same as 0. */
  value: number | null
}

const height = 46
const widestPitch = 30
const figure = { size: 6.5, colour: colours.pencil }
const roomForFigure = 11.5
const roomForDay = 46

/** A bar for each round, with a few days underneath. */
export function drawBars(flow: Flow, title: Message, bars: Bar[], colour: string, top = 1): void {
  const { pdf, pen, words } = flow
  flow.need(height + 45)
  flow.paragraph(title, { ...styles.body, bold: true })
  const pitch = Math.min(widestPitch, flow.width / bars.length)
  const most = Math.max(top, ...bars.map(({ value }) => value ?? 0))
  const base = flow.y + 7 + height
  const numbers = new Intl.NumberFormat(words.locale)
  const days = new Intl.DateTimeFormat(words.locale, { day: 'numeric', month: 'short' })
  const stride = Math.ceil(roomForDay / pitch)
  bars.forEach(({ at, value }, index) => {
    const middle = flow.left + pitch * (index + 0.5)
    const tall = (height * (value ?? 0)) / most
    if (tall > 0) pdf.rect(middle - pitch * 0.38, base - tall, pitch * 0.76, tall).fill(colour)
    if (pitch >= roomForFigure)
      pen.write(value === null ? '–' : numbers.format(value), middle, base - tall - 9.5, figure, 'centre')
    if (index % stride === 0) pen.write(days.format(at), middle, base + 2, figure, 'centre')
  })
  pdf
    .moveTo(flow.left, base)
    .lineTo(flow.left + pitch * bars.length, base)
    .lineWidth(0.5)
    .stroke(colours.pencil)
  flow.y = base + 16
}
