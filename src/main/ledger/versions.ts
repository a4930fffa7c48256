import { bearsOnVerdicts, type Touch } from './touch.ts'

/** Numbers that rise when a part of the ledger is written, so that what was worked out from it can be kept until then. */
export class Versions {
  #clock = 0
  #allWrittenAt = 0
  readonly #writtenAt = new Map<string, number>()

  note(touch: Touch): void {
    if (touch.table === 'steps') return
    const { tournaments, tables = 'all' } = touch.home
    const parts = [`tournament:${tournaments}`, `table:${tables}`]
    if (bearsOnVerdicts(touch)) parts.push(`facts:${tables}`)
    if (touch.table === 'entries') parts.push(`entries:${touch.row.sheetId}`)
    this.#clock++
    for (const part of parts) this.#writtenAt.set(part, this.#clock)
  }

  /** After a rollback, or a write that went round the store. */
  noteAll(): void {
    this.#allWrittenAt = ++this.#clock
  }

  #of = (...parts: string[]): number =>
    Math.max(this.#allWrittenAt, ...parts.map((part) => this.#writtenAt.get(part) ?? 0))

  ofLedger = (): number => this.#clock
  ofTournament = (id: number): number => this.#of(`tournament:${id}`)
  ofEntries = (sheetId: number): number => this.#of(`entries:${sheetId}`)
  /** Its own rows, and all that belong to no table. */
  ofTable = (id: number): number => this.#of(`table:${id}`, 'table:all')
  /** The same, but only what a verdict can depend on. */
  ofFacts = (tableId: number): number => this.#of(`facts:${tableId}`, 'facts:all')
}
