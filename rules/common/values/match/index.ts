import type { Reading } from '../../../../src/model/chapter.js';
import type { ValueClaim } from '../../../../src/model/claims/values.js';
import { choicesClaims } from './choices.js';
import { countClaims } from './counts.js';
import { fileSizeClaims } from './file-sizes.js';
import { settingClaims } from './settings.js';
import { type ValuePassage, valuePassagesOf } from './surroundings.js';
import { tabulatedClaims } from './tabulated.js';

/** Where two read the same words, the one that the grammar bears out is right, and then the earlier one. */
const READERS: ((within: ValuePassage) => ValueClaim[])[] = [fileSizeClaims, choicesClaims, settingClaims, countClaims];

export function valueClaims(reading: Reading): ValueClaim[] {
  const inPassages = [...valuePassagesOf(reading)].flatMap((within) => {
    const claims: ValueClaim[] = [];
    for (const claim of READERS.flatMap((read) => read(within)).sort((a, b) => Number(b.direct) - Number(a.direct))) {
      if (!claims.some(({ span }) => span.start < claim.span.end && claim.span.start < span.end)) claims.push(claim);
    }
    return claims;
  });
  return [...inPassages, ...tabulatedClaims(reading)];
}
