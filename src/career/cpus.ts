import type { CpuLevel } from '../sim/state'
import type { Entrant } from './career'

/** The CPU's levels as rivals. Their ratings never move. */
const CPUS: Record<CpuLevel, { name: string; rating: number }> = {
  1: { name: 'Rookie', rating: 700 },
  2: { name: 'Brawler', rating: 1000 },
  3: { name: 'Contender', rating: 1300 },
  4: { name: 'Champion', rating: 1600 },
}

export function cpuEntrant(level: CpuLevel, team: number): Entrant {
  return { id: `cpu ${level}`, team, ...CPUS[level] }
}

export function isCpu(id: string): boolean {
  return /^cpu \d$/.test(id)
}
