import type { Place } from '../place.js';

export interface BehaviourClaim extends Place {
  kind: 'behaviour';
}
