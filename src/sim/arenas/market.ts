import type { Arena } from './arena'

export const MARKET: Arena = {
  id: 'market',
  name: 'The Wet Market',
  warning: 'The ice is slippery, and its edge cuts.',
  halfWidth: 3.6,
  halfDepth: 3.4,
  hazard: 'ice',
}
