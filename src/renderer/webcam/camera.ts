import { onScopeDispose, ref, shallowRef } from 'vue'
import { t } from '../common/words.ts'

const problems: Record<string, string> = {
  NotFoundError: t('webcam.notFound'),
  NotAllowedError: t('webcam.notAllowed'),
  NotReadableError: t('webcam.inUse'),
}

const stop = (stream?: MediaStream): void => stream?.getTracks().forEach((track) => track.stop())

/** A browser picks the mode nearest to the ideal, so one beyond any camera gets its largest. */
const largest = { width: { ideal: 10_000 }, height: { ideal: 10_000 }, resizeMode: 'none' }

/** The camera used last time, or else the usual one, for as long as the component lives. */
export function useCamera() {
  const stream = shallowRef<MediaStream>()
  const cameras = shallowRef<MediaDeviceInfo[]>([])
  const cameraId = ref<string>()
  const problem = ref<string>()
  let attempt = 0

  function release(): void {
    attempt++
    stop(stream.value)
    stream.value = undefined
  }

  async function list(): Promise<void> {
    const devices = await navigator.mediaDevices.enumerateDevices()
    cameras.value = devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)
  }

  async function open(wanted = localStorage.getItem('camera')): Promise<void> {
    release()
    const mine = attempt
    problem.value = undefined
    try {
      await list()
      cameraId.value = cameras.value.find(({ deviceId }) => deviceId === wanted)?.deviceId
      const deviceId = cameraId.value ? { exact: cameraId.value } : undefined
      const opened = await navigator.mediaDevices.getUserMedia({ video: { ...largest, deviceId } })
      // The dialog was closed, or another camera chosen, while this one was starting.
      if (mine !== attempt) return stop(opened)
      stream.value = opened
      const [track] = opened.getVideoTracks()
      cameraId.value = track?.getSettings().deviceId
      track?.addEventListener('ended', () => {
        release()
        problem.value = t('webcam.unplugged')
      })
      await list()
    } catch (error) {
      if (mine !== attempt) return
      problem.value =
        problems[(error as Error).name] ?? t('webcam.failed', { detail: (error as Error).message })
    }
  }

  function choose(deviceId: string): Promise<void> {
    localStorage.setItem('camera', deviceId)
    return open(deviceId)
  }

  const onDeviceChange = (): void => void (problem.value ? open() : list())
  navigator.mediaDevices.addEventListener('devicechange', onDeviceChange)
  onScopeDispose(() => {
    navigator.mediaDevices.removeEventListener('devicechange', onDeviceChange)
    release()
  })
  void open()
  return { stream, cameras, cameraId, problem, choose, retry: () => open() }
}

/** The frame that is showing, at the camera's own size. */
export async function takeFrame(video: HTMLVideoElement, name: string): Promise<File> {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight)
  canvas.getContext('2d')?.drawImage(video, 0, 0)
  return new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 })], name)
}
