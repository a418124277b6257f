import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Snapshot } from '../../../src/model/source.js';
import { isTestPath } from '../../../src/source/file-kinds.js';
import { isOnlyInInlineTests } from '../../../src/source/inline-tests.js';

/** Few names but a test's have so many words. */
const SENTENCE_WORDS = 5;

/** The test that a name is short for. A test is named in a whole sentence, of which authors drop the end or the `test`. */
export async function testCalled(snapshot: Snapshot, name: string): Promise<string | undefined> {
  const words = wordsOf(name);
  if (words.length < 3 || /\W/.test(name)) return undefined;
  const isSnake = /^[a-z\d_]+$/.test(name);
  const isMarked = words[0] === 'test';
  const whole = isSnake ? `test_${name}` : `Test${name}`;
  if (!isMarked && (await snapshot.filesWith(whole)).length > 0) return whole;
  if (!isMarked && !isSnake) return undefined;
  // To search the files of tests by a prefix reads them all, so a name must look like a test's for that.
  const withTests = isMarked || words.length >= SENTENCE_WORDS;
  for (const start of isMarked ? [name] : [name, whole]) {
    const text = isSnake ? `${start}_` : start;
    const [seen] = await snapshot.occurrences(text, { prefix: true, withTests, limit: 1 });
    if (seen && (isTestPath(seen.path) || (await isOnlyInInlineTests(snapshot, text, true, seen)))) return `${text}…`;
  }
  return undefined;
}
