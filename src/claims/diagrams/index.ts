import type { Reading } from '../../model/chapter.js';
import type { Claim } from '../../model/claim.js';

export function diagramClaims(_reading: Reading): Claim[] {
  return [];
}
