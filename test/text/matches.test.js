import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allMatches } from '../../src/model/matches.ts';

test('gives the matches of matchAll, empty ones and those beside astral characters too', () => {
  const patterns = fc.constantFrom(/a+/g, /a*/g, /b?/gu, /(?<=a)(?<next>.)/dgu, /^/gm);
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀') });
  fc.assert(
    fc.property(texts, patterns, (text, pattern) => {
      expect(allMatches(text, pattern)).toEqual([...text.matchAll(pattern)]);
    }),
  );
});
