/** Keeps the whole site in a cache. A new version waits until every window of the old one has closed. */

import { clientsClaim } from 'workbox-core'
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching'
import { deliver } from '../src/pwa/inbox'

declare const self: ServiceWorkerGlobalScope

// A link's query is for the page to read: every query gets the same file.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] })
cleanupOutdatedCaches()
clientsClaim()

// The manifest's share target.
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request
  if (method !== 'POST' || url !== new URL('inbox', self.registration.scope).href) return
  const delivered = event.request
    .formData()
    .then((form) => deliver(form.getAll('files').filter((part) => part instanceof File)))
  event.respondWith(delivered.then(() => Response.redirect('./?inbox', 303)))
})
