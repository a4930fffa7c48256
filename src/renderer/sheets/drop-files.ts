import { ref } from 'vue'
import type { Ref } from 'vue'
import { useRoute } from 'vue-router'
import { useNotices } from '../common/notices.ts'
import { useWindowEvent } from '../common/window-event.ts'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { handInFiles } from './hand-in.ts'

/** Takes files dropped or pasted anywhere in the window. Dropped on a player's pile, they are that player's. */
export function useDroppedFiles(onFiles: () => Promise<unknown>): { isDragging: Ref<boolean> } {
  const isDragging = ref(false)
  const screens = useScreens()
  const route = useRoute()

  async function handIn(files: File[], playerId?: number): Promise<void> {
    const { takeDiceFrom } = screens.value
    const hasTables = usePlace().hasTables.value
    const sharesBoard = useRound().sharesBoard.value
    // Away from a table's own screens, nothing says whose dice a photo shows.
    const mayBeDice = !playerId && (route.params.tableId || !hasTables || sharesBoard)
    const sheets =
      !mayBeDice || !takeDiceFrom ? files : await takeDiceFrom(files, route.path.endsWith('/board'))
    if (sheets.length === 0) return
    await onFiles()
    await handInFiles(sheets, playerId)
  }

  function take(event: Event, files: FileList | undefined, playerId?: number): void {
    if (!files?.length) return
    event.preventDefault()
    // On the race screen they are most likely meant for a round that has not been started.
    if (!route.params.tableId && useTable().table.value?.closedAt) {
      return useNotices().complain(
        route.params.roundId ? t('sheets.roundClosed') : t('sheets.startRoundFirst'),
      )
    }
    void handIn([...files], playerId)
  }

  useWindowEvent('dragover', (event) => {
    isDragging.value = event.dataTransfer?.types.includes('Files') ?? false
    if (isDragging.value) event.preventDefault()
  })
  useWindowEvent('dragleave', () => (isDragging.value = false))
  useWindowEvent('drop', (event) => {
    isDragging.value = false
    const pile = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-player]') : null
    take(event, event.dataTransfer?.files, Number(pile?.dataset.player) || undefined)
  })
  useWindowEvent('paste', (event) => take(event, event.clipboardData?.files))
  return { isDragging }
}
