import type { Arena } from './arena'

export const ROOFTOP: Arena = {
  id: 'rooftop',
  name: 'The Rooftop',
  warning: 'Only rain, and no excuses.',
  halfWidth: 3.4,
  halfDepth: 3.4,
}
