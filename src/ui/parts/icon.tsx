import type { JSX } from 'preact'

/** Strokes on a 24-unit square. */
const PATHS = {
  left: 'M15 4 7 12l8 8',
  right: 'm9 4 8 8-8 8',
  pause: 'M8 5v14M16 5v14',
  shield: 'M12 3 4.5 6v6c0 4 3 7.5 7.5 9 4.5-1.5 7.5-5 7.5-9V6Z',
  download: 'M12 3v12m-5-5 5 5 5-5M5 20h14',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  add: 'M4 4h16v16H4ZM12 8v8M8 12h8',
  tick: 'm4 13 5 5L20 6',
  lock: 'M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
}

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
