import { Workbox } from 'workbox-window'

/** Resolves once the whole game is cached and would load with no network. Rejects with the reason if it cannot be. */
export async function goOffline(): Promise<void> {
  if (!isSecureContext) throw new Error('this page is not served over HTTPS')
  if (!('serviceWorker' in navigator)) throw new Error('this browser has no service workers')
  const worker = new Workbox('./sw.js')
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('redundant', () => reject(new Error('the download did not finish')))
  })
  await worker.register()
  // A worker becomes active only after its install step has cached every file.
  await Promise.race([navigator.serviceWorker.ready, failed])
}
