import { type Format, amendRecord, readRecord } from './records'

const FORMAT: Format = { key: 'identity', version: 1 }

/** The id by which other devices know this player from one evening to the next. The first call keeps `fresh`. */
export async function lastingId(fresh: string): Promise<string> {
  const { id } = await readRecord(FORMAT)
  if (typeof id === 'string') return id
  await amendRecord(FORMAT, { id: fresh })
  return fresh
}
