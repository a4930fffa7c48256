import { app } from 'electron'
import { isOurs } from './protocol.ts'

const isAllowed = (permission: string, isOnlyVideo: boolean): boolean =>
  permission === 'screen-wake-lock' || (permission === 'media' && isOnlyVideo)

/** Our own page may use the camera and keep the display on. Everything else that a page can ask for is refused. */
export function limitPermissions(): void {
  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_, permission, answer, details) => {
      const kinds = ('mediaTypes' in details && details.mediaTypes) || []
      const onlyVideo = kinds.length > 0 && kinds.every((kind) => kind === 'video')
      answer(isAllowed(permission, onlyVideo) && isOurs(details.requestingUrl))
    })
    session.setPermissionCheckHandler(
      (_, permission, origin, details) =>
        isAllowed(permission, details.mediaType === 'video') && isOurs(origin),
    )
  })
}
