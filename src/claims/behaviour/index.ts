import type { Reading } from '../../model/chapter.js';
import type { Claim } from '../../model/claim.js';

export function behaviourClaims(_reading: Reading): Claim[] {
  return [];
}
