import type { Arena } from './arena'

export const COURTYARD: Arena = {
  id: 'courtyard',
  name: 'The Courtyard',
  warning: 'Banyan trunks stop bodies and throws.',
  halfWidth: 3.9,
  halfDepth: 3.3,
  trunks: [
    { x: -1.9, z: -1.35, radius: 0.42 },
    { x: 1.9, z: -1.35, radius: 0.42 },
  ],
}
