import type { Arena } from './arena'

export const PLANT: Arena = {
  id: 'plant',
  name: 'The Plant Room',
  warning: 'The vents glow before they fire.',
  halfWidth: 3.7,
  halfDepth: 2.9,
  hazard: 'vents',
}
