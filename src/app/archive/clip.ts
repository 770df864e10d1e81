import type { Sound } from '../../audio/sound'

/** Records the picture and the sound as they play. MP4 comes first, because a phone's gallery takes it. */

const TYPES = ['video/mp4', 'video/webm']
const BITS_A_SECOND = 5_000_000

export function clipType(): string | undefined {
  return 'MediaRecorder' in window ? TYPES.find((type) => MediaRecorder.isTypeSupported(type)) : undefined
}

/** Returns the function that ends the recording. */
export function startClip(canvas: HTMLCanvasElement, sound: Sound): (name: string) => Promise<File> {
  const [type, picture, heard] = [clipType()!, canvas.captureStream(), sound.tap()]
  const stream = new MediaStream([...picture.getTracks(), ...(heard?.stream.getTracks() ?? [])])
  const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond: BITS_A_SECOND })
  const recorded = new Promise<Blob>((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)))
  recorder.start()
  return async (name) => {
    recorder.stop()
    const data = await recorded
    for (const track of stream.getTracks()) track.stop()
    heard?.release()
    if (data.size === 0) throw new Error('the browser recorded nothing')
    return new File([data], `${name}.${type.split('/')[1]}`, { type })
  }
}
