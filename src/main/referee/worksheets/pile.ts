import { setImmediate as breathe } from 'node:timers/promises'
import { about, message, verbatim, type Message } from '../../../shared/messages/message.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/write.ts'
import { addPage, keepCuts, titleOf } from '../sheets/contents.ts'
import type { PhotoFile } from '../sheets/photos.ts'
import { placeOf } from './places.ts'

export interface SortedPile {
  sorted: number
  /** One for each sheet that was not taken. */
  problems: Message[]
}

/** A file of worksheets that is handed in at no table. Each sheet is a step of its own, in its own tournament. */
export async function handInPile(referee: Referee, file: PhotoFile): Promise<SortedPile> {
  const cuts = await keepCuts(referee, await referee.reader.prepare(file.bytes))
  const problems: Message[] = []
  for (const cut of cuts) {
    const title = titleOf(cut, cuts, verbatim(file.name))
    const place = placeOf(referee, cut)
    if ('problem' in place) problems.push(about(title, place.problem))
    else
      write(referee, { step: message('steps.handIn', { title }) }, () =>
        addPage(referee, cut, { ...place, title, uploadId: null }),
      )
    await breathe()
  }
  return { sorted: cuts.length - problems.length, problems }
}
