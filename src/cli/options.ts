import { parseArgs } from 'node:util'

export const USAGE = `Usage: kowloon-knockout [--port N] [--host H] [--https]

Serves the game and prints its address.

  --port N   the port; 0 picks any free one (default: 4173, or any free one if that is taken)
  --host H   the address to listen on; 0.0.0.0 lets phones on your network in (default: 127.0.0.1)
  --https    use a self-signed certificate
  --help     show this`

export interface Options {
  port?: number
  host?: string
  https: boolean
  help: boolean
}

const MAX_PORT = 65535

/** Throws an Error that names the bad argument. */
export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      https: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  })
  const [port, host] = [values.port?.trim(), values.host?.trim()]
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= MAX_PORT)) {
    throw new Error(`--port must be a whole number from 0 to ${MAX_PORT}, not "${port}"`)
  }
  if (host === '') throw new Error('--host must be an address or a host name')
  return { ...values, host, port: port === undefined ? undefined : Number(port) }
}
