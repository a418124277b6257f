import type { Reading } from '../../../../src/model/chapter.js';
import type { ValueClaim } from '../../../../src/model/claims/values.js';
import { choicesClaims } from '../../../wrong-choices/match.js';
import { tabulatedClaims } from '../../../wrong-choices/tabulated.js';
import { countClaims } from '../../../wrong-member-count/match.js';
import { settingClaims } from '../../../wrong-value/match.js';
import { fileSizeClaims } from './file-sizes.js';
import { type ValuePassage, valuePassagesOf } from './surroundings.js';

/** Where two read the same words, the earlier one is right. */
const READERS: ((within: ValuePassage) => ValueClaim[])[] = [fileSizeClaims, choicesClaims, settingClaims, countClaims];

/** Several names may share one value. */
const readsSameWords = (one: ValueClaim, other: ValueClaim): boolean =>
  one.span.start < other.span.end &&
  other.span.start < one.span.end &&
  !(
    one.about === 'setting' &&
    other.about === 'setting' &&
    one.stated.from === other.stated.from &&
    one.name !== other.name
  );

export function valueClaims(reading: Reading): ValueClaim[] {
  const inPassages = [...valuePassagesOf(reading)].flatMap((within) => {
    const claims: ValueClaim[] = [];
    for (const claim of READERS.flatMap((read) => read(within))) {
      if (!claims.some((other) => readsSameWords(other, claim))) claims.push(claim);
    }
    return claims;
  });
  return [...inPassages, ...tabulatedClaims(reading)];
}
