import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { Aedes } from 'aedes'
import { WebSocketServer, createWebSocketStream } from 'ws'

/** A real MQTT broker on loopback. */
export async function startBroker() {
  const broker = await Aedes.createBroker()
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, path: '/mqtt' })
  server.on('connection', (socket) => broker.handle(createWebSocketStream(socket)))
  await once(server, 'listening')
  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}/mqtt`,
    clients: () => server.clients.size,
    async stop() {
      for (const socket of server.clients) socket.terminate()
      server.close()
      await new Promise<void>((closed) => broker.close(closed))
    },
  }
}
