import { Workbox } from 'workbox-window'

/** The service worker, from the page's side: caching the game, and taking up a new version when the player says so. */
export class Offline {
  private readonly onUpdate: () => void
  private registration: ServiceWorkerRegistration | undefined

  /** `onUpdate` is called when a new version is whole and waiting, or when another tab has already taken it up. */
  constructor(onUpdate: () => void) {
    this.onUpdate = onUpdate
  }

  /** Resolves once the whole game is cached and would load with no network. Rejects with the reason if it cannot be. */
  async start(): Promise<void> {
    if (!isSecureContext) throw new Error('this page is not served over HTTPS')
    if (!('serviceWorker' in navigator)) throw new Error('this browser has no service workers')
    const worker = new Workbox('./sw.js')
    const failed = new Promise<never>((_, reject) => {
      worker.addEventListener('redundant', () => reject(new Error('the download did not finish')))
    })
    const registration = (this.registration = await worker.register())
    // Workbox stops watching after the first update that it did not start, and one that fails may be followed by another.
    const check = (): void => void (registration?.waiting && registration.active && this.onUpdate())
    const watch = (): void => registration?.installing?.addEventListener('statechange', check)
    registration?.addEventListener('updatefound', watch)
    watch()
    check()
    // An installed game may stay open for weeks. With no network the check fails, and is made again next time.
    document.addEventListener(
      'visibilitychange',
      () => void (document.hidden || worker.update().catch(() => {})),
    )
    // A worker becomes active only after its install step has cached every file.
    await Promise.race([navigator.serviceWorker.ready, failed])
  }

  /** Only this tab starts again. It leaves its link behind, which may have led to a fight or a room. */
  update(): void {
    const restart = (): void => location.replace(location.pathname)
    const waiting = this.registration?.waiting
    if (!waiting) return restart()
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && restart())
    waiting.postMessage('take over')
  }
}
