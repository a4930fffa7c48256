import { ref, watch } from 'vue'
import { paperFor, papers, type Paper } from '../../shared/regional.ts'
import { systemLocale } from '../common/locale.ts'
import { t } from '../common/words.ts'

const kept = papers.find((name) => name === localStorage.getItem('paper'))

/** The paper last chosen, or else the one that is sold where the computer is set to be. */
export const paper = ref<Paper>(kept ?? paperFor(systemLocale))
watch(paper, (chosen) => localStorage.setItem('paper', chosen))

export const paperLabels: Record<Paper, string> = { a4: t('downloads.a4'), letter: t('downloads.letter') }
