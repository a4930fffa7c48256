import { rmSync } from 'node:fs'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { findSecondModel, secondModelFiles } from '../../reader/recognise/second-model.ts'
import { renameSync } from '../../rename.ts'
import type { Referee } from '../core/referee.ts'

const fileNames = Object.values(secondModelFiles)

/** Whoever sets the variable has settled the matter, even if they set it to `none`. */
export const viewSecondModel = ({ layout }: Referee): { canAdd: boolean; files: string[] } => ({
  canAdd: !process.env.STRIKEOUT_SECOND_MODEL && !findSecondModel(layout.secondModel),
  files: fileNames,
})

/** Keeps a copy, so that the chosen folder may be on a stick that is taken out again. */
export async function addSecondModel({ layout, reader }: Referee, files: FormData): Promise<void> {
  const draft = await mkdtemp(join(layout.drafts, 'second-model-'))
  try {
    for (const name of fileNames) {
      const file = files.get(name)
      if (!(file instanceof Blob)) {
        throw new InputError(message('referee.modelFileMissing', { name, files: fileNames }))
      }
      await writeFile(join(draft, name), await file.bytes(), { flush: true })
    }
    await reader.checkSecondModel(draft).catch((cause: unknown) => {
      if (!(cause instanceof InputError)) throw cause
      throw new InputError(message('referee.wrongModelFiles'), {
        cause,
      })
    })
    // With no wait between them, so that a second request cannot come in half way.
    rmSync(layout.secondModel, { recursive: true, force: true })
    renameSync(draft, layout.secondModel)
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}
