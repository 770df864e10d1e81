import decodeQR from 'qr/decode.js'
import { ADVICE } from './advice'

export interface Scanner {
  stream: MediaStream
  stop(): void
}

const SCAN_MS = 120
/** Pixels along a frame's longer side. More are slower to search, and no surer at arm's length. */
const FRAME_SIZE = 1280

async function openCamera(): Promise<MediaStream> {
  if (!isSecureContext) throw new Error(ADVICE.cameraInsecure)
  try {
    return await navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: FRAME_SIZE },
    })
  } catch (cause) {
    throw new Error(
      (cause as Error).name === 'NotAllowedError' ? ADVICE.cameraRefused : ADVICE.cameraMissing,
      { cause },
    )
  }
}

function readFrame(video: HTMLVideoElement, brush: CanvasRenderingContext2D): string | null {
  const { videoWidth: width, videoHeight: height } = video
  if (width === 0) return null
  if (brush.canvas.width !== width || brush.canvas.height !== height)
    Object.assign(brush.canvas, { width, height })
  brush.drawImage(video, 0, 0)
  try {
    return decodeQR(brush.getImageData(0, 0, width, height))
  } catch {
    // The decoder throws when a frame holds no code.
    return null
  }
}

/** Reports each QR code once, until it sees another. Rejects with advice for the player. */
export async function openScanner(onCode: (text: string) => void): Promise<Scanner> {
  const stream = await openCamera()
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    srcObject: stream,
  })
  const brush = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!
  let last: string | null = null
  const timer = setInterval(() => {
    // A phone pauses the video when the app is put away, and may refuse to play it for a while after.
    if (video.paused) video.play().catch(() => null)
    const text = readFrame(video, brush)
    if (text !== null && text !== last) onCode((last = text))
  }, SCAN_MS)
  return {
    stream,
    stop() {
      clearInterval(timer)
      stream.getTracks().forEach((track) => track.stop())
    },
  }
}
