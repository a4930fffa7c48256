import { ref } from 'vue'
import type { Ref } from 'vue'
import { useRoute } from 'vue-router'
import { useNotices } from '../common/notices.ts'
import { useWindowEvent } from '../common/window-event.ts'
import { t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { handInFiles } from './hand-in.ts'

/** Takes files dropped or pasted anywhere in the window. Dropped on a player's pile, they are that player's. */
export function useDroppedFiles(): { isDragging: Ref<boolean> } {
  const isDragging = ref(false)
  const route = useRoute()
  const { hasTables, goTo } = usePlace()

  async function handIn(files: File[], playerId?: number): Promise<void> {
    const isInRoom = hasTables.value && !route.params.tableId
    // At the board it may be a photo of the dice alone. If it has sheets, the window moves on by itself.
    if (!route.path.endsWith('/board')) await goTo(isInRoom ? 'room' : 'sheets')
    await handInFiles(files, playerId)
  }

  function take(event: Event, files: FileList | undefined, playerId?: number): void {
    if (!files?.length) return
    event.preventDefault()
    // On the race screen they are most likely meant for a round that has not been started.
    const table = useTable().table.value
    if (!route.params.tableId && (table?.closedAt || (table?.reveal === 'over' && !hasTables.value))) {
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
