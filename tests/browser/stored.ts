import type { Page } from '@playwright/test'

/** Reads a stored record, after replacing it with `record` if one is given. */
export function stored(page: Page, key: string, record?: unknown): Promise<unknown> {
  return page.evaluate(
    async ({ key, record }) => {
      const done = (request: IDBRequest) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
      const database = (await done(indexedDB.open('kowloon-knockout'))) as IDBDatabase
      const transaction = database.transaction('records', 'readwrite')
      if (record) transaction.objectStore('records').put(record, key)
      const request = transaction.objectStore('records').get(key)
      await new Promise((resolve) => (transaction.oncomplete = resolve))
      return request.result
    },
    { key, record },
  )
}
