import type { Arena } from './arena'

export const TENEMENTS: Arena = {
  id: 'tenements',
  name: 'The Tenements',
  warning: 'The goods trolley carries whoever is on it.',
  halfWidth: 4.1,
  halfDepth: 2.6,
  hazard: 'trolley',
}
