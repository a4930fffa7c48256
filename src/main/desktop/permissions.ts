import { app } from 'electron'
import { isOurs } from './protocol.ts'

/** Our own page may use the camera. Everything else that a page can ask for is refused. */
export function allowOnlyCamera(): void {
  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_, permission, answer, details) => {
      const kinds = ('mediaTypes' in details && details.mediaTypes) || []
      const onlyVideo = kinds.length > 0 && kinds.every((kind) => kind === 'video')
      answer(permission === 'media' && onlyVideo && isOurs(details.requestingUrl))
    })
    session.setPermissionCheckHandler(
      (_, permission, origin, details) =>
        permission === 'media' && details.mediaType === 'video' && isOurs(origin),
    )
  })
}
