import { pagesBefore } from '../../ledger/queries/sheets.ts'
import type { Row } from '../../ledger/rows.ts'
import type { EarlierPage } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'

/** Each costs a little time on every sheet. A family's whole evening fits, and both sides of a class's paper. */
const most = { inAll: 48, perPlayer: 2 }

export const isEarlierInk = ({ state, reading }: Row<'entries'>): boolean =>
  state === 'crossed-out' && reading?.earlier === true

/** The paper that may be in use again. The latest photo of a page has all its ink, so it stands for the others. */
export function earlierPagesFor({ store }: Referee, round: Row<'rounds'>, players: number): EarlierPage[] {
  const pages = pagesBefore(store, round)
  const outdated = new Set(pages.flatMap(({ samePage }) => (samePage?.sure ? samePage.sheetId : [])))
  return pages
    .filter(({ id }) => !outdated.has(id))
    .slice(0, Math.max(most.inAll, most.perPlayer * players))
    .flatMap(({ id }) => {
      const { ink } = store.get('pages', id)
      return ink ? { id, ink } : []
    })
}
