import type { Reading } from '../../../../src/model/chapter.js';
import type { ValueClaim } from '../../../../src/model/claims/values.js';
import { choicesClaims } from './choices.js';
import { countClaims } from './counts.js';
import { fileSizeClaims } from './file-sizes.js';
import { settingClaims } from './settings.js';
import { type Site, sitesOf } from './surroundings.js';

/** Where two read the same words, the one that the grammar bears out is right, and then the earlier one. */
const READERS: ((site: Site) => ValueClaim[])[] = [fileSizeClaims, choicesClaims, settingClaims, countClaims];

export function valueClaims(reading: Reading): ValueClaim[] {
  return [...sitesOf(reading)].flatMap((site) => {
    const claims: ValueClaim[] = [];
    for (const claim of READERS.flatMap((read) => read(site)).sort((a, b) => Number(b.direct) - Number(a.direct))) {
      if (!claims.some(({ span }) => span.start < claim.span.end && claim.span.start < span.end)) claims.push(claim);
    }
    return claims;
  });
}
