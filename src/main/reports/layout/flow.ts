import { english, wordsIn, type Words } from '../../../shared/messages/words.ts'
import type { Paper } from '../../../shared/regional.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { makePdf, mm, type Pdf } from '../pdf.ts'
import { colours, lineHeight, Pen, type Style } from './pen.ts'

export const styles = {
  title: { size: 21, bold: true },
  heading: { size: 13, bold: true, colour: colours.accent },
  lead: { size: 11, bold: true },
  body: { size: 9.5 },
  hint: { size: 8.5, colour: colours.pencil },
} as const satisfies Record<string, Style>

/** Our own words, or users' text. */
export type Text = Message | string

/** What a document is printed on, and in which words. */
export interface Medium {
  paper: Paper
  words: Words
}

/** Only a locale's name can be sent to a job. */
export const mediumOf = ({ paper, locale = english.locale }: { paper: Paper; locale?: string }): Medium => ({
  paper,
  words: wordsIn(locale),
})

const margin = 17 * mm

/** Lays blocks down the page, and turns it when it is full. */
export class Flow {
  readonly pdf: Pdf
  readonly pen: Pen
  readonly words: Words
  readonly left = margin
  y = margin
  /** Each part numbers its own pages, so that it can be handed out alone. */
  readonly #parts: { footer: string; firstPage: number }[] = []
  #pages = 0

  constructor(pdf: Pdf, words: Words) {
    this.words = words
    this.pdf = pdf
    this.pen = new Pen(pdf)
  }

  get width(): number {
    return this.pdf.page.width - 2 * margin
  }

  /** The height that an empty page holds. */
  get height(): number {
    return this.pdf.page.height - 2 * margin
  }

  say(text: Text): string {
    return typeof text === 'string' ? text : this.words.say(text)
  }

  /** Short facts side by side on one line. */
  dotted(...parts: (Text | false | null)[]): string {
    return parts.flatMap((part) => (part ? this.say(part) : [])).join(' · ')
  }

  #turn(): void {
    this.pdf.addPage()
    this.#pages++
    this.y = margin
  }

  /** A page that is laid out by other means, and has no footer. Such pages come before every part. */
  addBarePage(): void {
    this.#turn()
  }

  startPart(footer: string): void {
    this.#parts.push({ footer, firstPage: this.#pages })
    this.#turn()
  }

  /** Turns the page unless this much fits on it. Says whether it did. */
  need(height: number): boolean {
    const turns = this.y > margin && this.y + height > margin + this.height
    if (turns) this.#turn()
    return turns
  }

  paragraph(text: Text, style: Style = styles.body, indent = 0): void {
    for (const line of this.pen.wrap(this.say(text), style, this.width - indent)) {
      this.need(lineHeight(style))
      this.pen.write(line, this.left + indent, this.y, style)
      this.y += lineHeight(style)
    }
    this.y += 3
  }

  /** `following` is how much must fit under it. */
  heading(text: Text, following = 40, style: Style = styles.heading): void {
    this.y += style.size * 0.8
    this.need(lineHeight(style) + following)
    this.paragraph(text, style)
  }

  warning(text: Text): void {
    const height =
      this.pen.wrap(this.say(text), styles.body, this.width - 10).length * lineHeight(styles.body) + 8
    this.y += 3
    this.need(height)
    this.pdf.rect(this.left, this.y, this.width, height).fill(colours.marker)
    this.pdf.rect(this.left, this.y, 3, height).fill(colours.amber)
    this.y += 4
    this.paragraph(text, styles.body, 10)
    this.y += 6
  }

  numberPages(): void {
    this.#parts.forEach(({ footer, firstPage }, index) => {
      const pages = (this.#parts[index + 1]?.firstPage ?? this.#pages) - firstPage
      const line = this.pen.fit(footer, styles.hint, this.width - 90)
      const y = margin + this.height + 10
      for (let page = 0; page < pages; page++) {
        this.pdf.switchToPage(firstPage + page)
        this.pen.write(line, this.left, y, styles.hint)
        this.pen.write(
          this.words.t('reports.page', { page: page + 1, pages }),
          this.left + this.width,
          y,
          styles.hint,
          'right',
        )
      }
    })
  }
}

export const makeDocument = (
  title: Message,
  { paper, words }: Medium,
  draw: (flow: Flow) => void | Promise<void>,
): Promise<Uint8Array> =>
  makePdf({ title: words.say(title), paper, margin: 0 }, async (pdf) => {
    const flow = new Flow(pdf, words)
    await draw(flow)
    flow.numberPages()
  })
