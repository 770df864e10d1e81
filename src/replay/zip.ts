import { damaged, MEGABYTE, Refusal } from './refusal'

/** JSON, deflated. Browsers and Node both have all that is declared here, and this folder is compiled with the types of neither. */

interface Stream {
  pipeThrough(transform: object): Stream
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> }
}
declare const Blob: new (parts: (string | Uint8Array)[]) => { stream(): Stream; text(): Promise<string> }
declare const Response: new (body: Stream) => { arrayBuffer(): Promise<ArrayBuffer> }
declare const CompressionStream: new (format: 'deflate') => object
declare const DecompressionStream: new (format: 'deflate') => object

const MAX_UNPACKED_BYTES = 16 * MEGABYTE
/** Deflate can swell a thousandfold, so it is fed this much at a time and the limit is met long before memory runs out. */
const MOUTHFUL = 16_384

export async function zip(value: unknown): Promise<Uint8Array> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'))
  return new Uint8Array(await new Response(stream).arrayBuffer())
}

declare const ReadableStream: new (source: {
  pull(feed: { enqueue(bytes: Uint8Array): void; close(): void }): void
}) => Stream

export async function unzip(bytes: Uint8Array): Promise<unknown> {
  let [fed, size] = [0, 0]
  const source = new ReadableStream({
    pull: (feed) =>
      fed < bytes.length ? feed.enqueue(bytes.subarray(fed, (fed += MOUTHFUL))) : feed.close(),
  })
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader()
  const parts: Uint8Array[] = []
  try {
    for (let part; size <= MAX_UNPACKED_BYTES && (part = (await reader.read()).value); size += part.length)
      parts.push(part)
    if (size <= MAX_UNPACKED_BYTES) return JSON.parse(await new Blob(parts).text())
    await reader.cancel()
  } catch {
    throw damaged('its packed data cannot be unpacked')
  }
  throw new Refusal(`it unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB`)
}
