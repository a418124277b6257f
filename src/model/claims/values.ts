import type { Place } from '../place.js';

export interface ValueClaim extends Place {
  kind: 'value';
}
