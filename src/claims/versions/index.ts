import type { Reading } from '../../model/chapter.js';
import type { Claim } from '../../model/claim.js';

export function versionClaims(_reading: Reading): Claim[] {
  return [];
}
