/** Keeps the whole site in a cache. A new version waits until a player asks for it, or every window of the old one has closed. */

import { clientsClaim } from 'workbox-core'
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'
import { deliver } from '../src/pwa/inbox'
import { dismissRetired, retireAssets } from './retired'

declare const self: ServiceWorkerGlobalScope

const inScope = (path: string): string => new URL(path, self.registration.scope).href

// This listener comes first, because answering a request stops the later ones.
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dismissRetired(self.clients))
})

// A link's query is for the page to read: every query gets the same file.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] })
cleanupOutdatedCaches()
clientsClaim()

self.addEventListener('message', (event) => {
  if (event.data === 'take over')
    event.waitUntil(retireAssets(inScope('assets/')).finally(() => self.skipWaiting()))
})

registerRoute(
  ({ url }) => url.href.startsWith(inScope('assets/')),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
)

// The manifest's share target.
registerRoute(
  inScope('inbox'),
  async ({ request }) => {
    await deliver((await request.formData()).getAll('files').filter((part) => part instanceof File))
    return Response.redirect(inScope('?inbox'), 303)
  },
  'POST',
)
