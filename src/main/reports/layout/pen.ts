import { createCanvas } from '@napi-rs/canvas'
import { fonts, type Pdf } from '../pdf.ts'

export interface Style {
  size: number
  bold?: boolean
  colour?: string
  struck?: boolean
}

export const colours = {
  ink: '#2b2722',
  pencil: '#625a4f',
  rule: '#d5d9de',
  accent: '#1f4f8f',
  red: '#b02a1c',
  green: '#1d6b3a',
  amber: '#7d5200',
  marker: '#fff4c2',
  shade: '#f5f1e6',
} as const

export const lineHeight = ({ size }: Style): number => size * 1.4

/** A character that the bundled font lacks. */
const foreign = String.raw`[^\0-\u036f\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\u2010-\u2027\u20ac\u2212]`
const foreignRun = new RegExp(`(${foreign}(?: *${foreign})*)`, 'u')
const graphemes = new Intl.Segmenter()
const pixelsPerPoint = 6

const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/[ \p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .trim()

const canvasFont = ({ size, bold }: Style): string =>
  // eslint-disable-next-line strikeout/no-sentences -- a CSS font
  `${bold ? 'bold ' : ''}${size * pixelsPerPoint}px sans-serif`

/** Writes in any script. What the bundled font lacks is drawn in the computer's own fonts, as the window draws it. */
export class Pen {
  readonly #pdf: Pdf
  readonly #ruler = createCanvas(1, 1).getContext('2d')
  readonly #widths = new Map<string, number>()
  readonly #pictures = new Map<string, string>()

  constructor(pdf: Pdf) {
    this.#pdf = pdf
  }

  #take({ size, bold }: Style): Pdf {
    return this.#pdf.font(bold ? fonts.bold : fonts.regular).fontSize(size)
  }

  #runs(text: string, style: Style): { text: string; isForeign: boolean; width: number }[] {
    return text.split(foreignRun).flatMap((text, index) => {
      if (text === '') return []
      if (index % 2 === 0) return { text, isForeign: false, width: this.#take(style).widthOfString(text) }
      this.#ruler.font = canvasFont(style)
      return { text, isForeign: true, width: this.#ruler.measureText(text).width / pixelsPerPoint }
    })
  }

  width(text: string, style: Style): number {
    const key = `${style.size} ${style.bold} ${text}`
    const width = this.#widths.get(key) ?? this.#runs(text, style).reduce((sum, run) => sum + run.width, 0)
    this.#widths.set(key, width)
    return width
  }

  /** Cuts a word that is wider than the line, though not inside a number that fits on one. */
  #pieces(word: string, style: Style, width: number): string[] {
    const pieces = ['']
    let used = 0
    for (const { segment } of graphemes.segment(word)) {
      const needed = this.width(segment, style)
      if (used > 0 && used + needed > width) {
        const full = pieces.pop()!
        const carried = /\d/.test(segment) ? (/(?<=\D)\d+$/.exec(full)?.[0] ?? '') : ''
        pieces.push(full.slice(0, full.length - carried.length), carried)
        used = this.width(carried, style)
      }
      pieces[pieces.length - 1] += segment
      used += needed
    }
    return pieces
  }

  wrap(text: string, style: Style, width: number): string[] {
    const lines: string[] = []
    const space = this.width(' ', style)
    let used = Infinity
    for (const word of tidy(text).split(' ')) {
      const needed = this.width(word, style)
      if (used + space + needed <= width) {
        lines[lines.length - 1] += ` ${word}`
        used += space + needed
      } else {
        lines.push(...(needed > width ? this.#pieces(word, style, width) : [word]))
        used = this.width(lines.at(-1) ?? '', style)
      }
    }
    return lines
  }

  /** One line, cut with an ellipsis where it is too wide. */
  fit(text: string, style: Style, width: number): string {
    const line = tidy(text)
    if (this.width(line, style) <= width) return line
    return `${this.#pieces(line, style, width - this.width('…', style))[0]?.trimEnd()}…`
  }

  /** An address rather than bytes, so that the document holds each picture once. */
  #picture(text: string, style: Style, width: number): string {
    const { colour = colours.ink, size } = style
    const key = `${canvasFont(style)} ${colour} ${text}`
    const known = this.#pictures.get(key)
    if (known) return known
    const canvas = createCanvas(
      Math.ceil(width * pixelsPerPoint),
      Math.ceil(lineHeight(style) * pixelsPerPoint),
    )
    const context = Object.assign(canvas.getContext('2d'), { font: canvasFont(style), fillStyle: colour })
    context.fillText(text, 0, size * 1.07 * pixelsPerPoint)
    const picture = canvas.toDataURL('image/png')
    this.#pictures.set(key, picture)
    return picture
  }

  /** One line, whose top is at `y`. `x` is its left end, its middle or its right end. */
  write(text: string, x: number, y: number, style: Style, align: 'left' | 'centre' | 'right' = 'left'): void {
    const runs = this.#runs(text, style)
    const whole = runs.reduce((sum, { width }) => sum + width, 0)
    const start = x - whole * { left: 0, centre: 0.5, right: 1 }[align]
    const pdf = this.#take(style).fillColor(style.colour ?? colours.ink)
    let left = start
    for (const { text, isForeign, width } of runs) {
      if (!isForeign) pdf.text(text, left, y, { lineBreak: false })
      else if (width > 0) {
        pdf.image(this.#picture(text, style, width), left, y, { width, height: lineHeight(style) })
        // An unseen stand-in lets the picture be searched for, copied and read aloud.
        // eslint-disable-next-line strikeout/no-sentences -- a PDF tag
        pdf.markContent('Span', { actual: text }).save().fillOpacity(0)
        pdf.text('_', left, y, { lineBreak: false }).restore().endMarkedContent()
      }
      left += width
    }
    if (!style.struck || whole === 0) return
    pdf.moveTo(start - 1.5, y + style.size * 0.8).lineTo(start + whole + 1.5, y + style.size * 0.64)
    pdf.lineWidth(0.7).stroke(colours.red)
  }
}
