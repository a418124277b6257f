import type { Place } from '../place.js';

export interface DiagramClaim extends Place {
  kind: 'diagram';
}
