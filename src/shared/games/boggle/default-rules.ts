import type { EditionName } from '../names.ts'

const byEdition: Record<EditionName, { minLength: number; seconds: number }> = {
  boggle: { minLength: 3, seconds: 180 },
  big: { minLength: 4, seconds: 180 },
  'super-big': { minLength: 4, seconds: 240 },
}

export const boggleDefaults = ({ edition }: { edition: EditionName }) => ({
  ...byEdition[edition],
  sharedCancel: true,
})
