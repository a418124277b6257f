import type { Place } from '../place.js';

export interface QuoteClaim extends Place {
  kind: 'quote';
}
