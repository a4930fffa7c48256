import { ref } from 'vue'
import type { Ref } from 'vue'
import { useRoute } from 'vue-router'
import { useNotices } from '../common/notices.ts'
import { useWindowEvent } from '../common/window-event.ts'
import { useScreens } from '../games/registry.ts'
import { usePlay } from '../play/play.ts'
import { handInFiles } from './hand-in.ts'

/** Takes files dropped or pasted anywhere in the window. Dropped on a player's pile, they are that player's. */
export function useDroppedFiles(onFiles: () => void): { isDragging: Ref<boolean> } {
  const isDragging = ref(false)
  const screens = useScreens()
  const route = useRoute()

  async function handIn(files: File[], playerId?: number): Promise<void> {
    const { takeDiceFrom } = screens.value
    const { hasTables, sharesBoard } = usePlay()
    // Away from a table's own screens, nothing says whose dice a photo shows.
    const mayBeDice = !playerId && (route.params.tableId || !hasTables || sharesBoard)
    const sheets =
      !mayBeDice || !takeDiceFrom ? files : await takeDiceFrom(files, route.path.endsWith('/board'))
    if (sheets.length === 0) return
    onFiles()
    await handInFiles(sheets, playerId)
  }

  function take(event: Event, files: FileList | undefined, playerId?: number): void {
    if (!files?.length) return
    event.preventDefault()
    // On the race screen they are most likely meant for a round that has not been started.
    if (!route.params.tableId && usePlay().table?.closedAt) {
      return useNotices().complain(
        route.params.roundId
          ? 'This round is closed. Open the table that these belong to.'
          : 'Start the next round first, or open the round that these belong to.',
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
