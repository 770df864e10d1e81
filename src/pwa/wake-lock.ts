export interface WakeLock {
  hold(wanted: boolean): void
}

/** Keeps the screen on while wanted. Hiding the page releases the browser's lock, so it is taken again on return. */
export function createWakeLock(): WakeLock {
  let held = false
  let lock: Promise<WakeLockSentinel | null> | null = null

  function renew(): void {
    void lock?.then((sentinel) => sentinel?.release())
    const possible = 'wakeLock' in navigator && !document.hidden
    // A phone that is saving power refuses, and the only cost is that its screen may dim.
    lock = held && possible ? navigator.wakeLock.request().catch(() => null) : null
  }

  document.addEventListener('visibilitychange', renew)
  return {
    hold(wanted) {
      if (wanted === held) return
      held = wanted
      renew()
    },
  }
}
