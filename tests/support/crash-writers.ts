import type { TableView } from '../../src/main/referee/table/table-view.ts'
import type { Started } from '../../src/main/referee/tournament/tournaments.ts'
import type { Client } from './client.ts'
import { noisePhoto } from './noise.ts'

export const listLength = 30

/** What the program has said is saved. Each tag is used once in a whole run. */
export class Acknowledged {
  readonly facts = new Set<string>()
  #count = 0

  number = (): number => ++this.#count
  /** Six letters, so that it can begin a word. */
  tag = (): string =>
    String(this.number())
      .padStart(6, '0')
      .replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))
}

/** Finds each of those facts in a ledger. */
export const factsQuery = `
  SELECT 'tournament ' || name FROM tournaments
  UNION ALL SELECT 'board ' || id FROM tables WHERE setup NOT NULL
  UNION ALL SELECT 'list ' || substr(text, 1, 6) FROM entries GROUP BY 1 HAVING count(*) = ${listLength}
  UNION ALL SELECT 'correction ' || text FROM entries WHERE text LIKE '%zz'
  UNION ALL SELECT 'ruling ' || note FROM rulings
  UNION ALL SELECT 'closed ' || id FROM tables WHERE closedAt NOT NULL
  UNION ALL SELECT 'photo ' || (title ->> '$.facts.text') FROM sheets JOIN pages USING (id) WHERE NOT removed`

/** Plays rounds until the program dies. */
export async function playRounds(call: Client, saved: Acknowledged): Promise<never> {
  for (;;) {
    const name = saved.tag()
    const { tableId } = await call<Started>('POST', '/tournaments', { name, players: 'North, East' })
    saved.facts.add(`tournament ${name}`)
    const round = `/tables/${tableId}`
    await call('PUT', `${round}/board`, { text: 'stri eank ploe mdut'.replaceAll(' ', '/') })
    saved.facts.add(`board ${tableId}`)
    for (const { playerId } of (await call<TableView>('GET', round)).seats) {
      const tag = saved.tag()
      const words = Array.from({ length: listLength }, (_, index) => tag + 'x'.repeat(index + 1))
      await call('POST', `${round}/lists?playerId=${playerId}`, words.join('\n'))
      saved.facts.add(`list ${tag}`)
    }
    await call('POST', `${round}/close`, { provisionally: false })
    saved.facts.add(`closed ${tableId}`)
    const { sheets } = await call<TableView>('GET', round)
    for (const { id, text } of sheets.flatMap(({ entries }) => entries.slice(0, 2))) {
      await call('POST', `${round}/settle`, [{ id, text: `${text}zz` }])
      saved.facts.add(`correction ${text}zz`)
      const note = saved.tag()
      await call('POST', `${round}/rulings`, { entryId: id, decision: 'refuse', scope: 'round', note })
      saved.facts.add(`ruling ${note}`)
    }
  }
}

/** The round has no board, so the photos wait unread and all of the time goes on writing them. */
export async function photoHandIn(call: Client, saved: Acknowledged): Promise<() => Promise<void>> {
  const { tableId } = await call<Started>('POST', '/tournaments', { players: 'North' })
  return async () => {
    const name = saved.tag()
    await call('POST', `/tables/${tableId}/photos?name=${name}`, noisePhoto(saved.number()))
    saved.facts.add(`photo ${name}`)
  }
}
