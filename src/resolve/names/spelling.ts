import { asked } from '../../cache/trace.js';
import { wordsOf } from '../../document/mentions/names/shape.js';
import { groupBy } from '../../model/lists.js';
import { memoByObject, memoByText } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';

/** `style` is the same words in another case style; `similar` shares most of its words. */
type Closeness = 'typo' | 'style' | 'similar';

/** Among a few candidates, such as one type's members, a single shared word is worth suggesting. */
export type Match = 'closely' | 'loosely';

/** Edits between two words, where swapping neighbouring letters is one. */
function distance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? twoAbove[j - 2] : undefined;
      const replace = (above[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(replace, 1 + Math.min(above[j] ?? 0, row[j - 1] ?? 0, swap ?? Number.POSITIVE_INFINITY));
    }
    [twoAbove, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

const flat = memoByText((name) => name.toLowerCase().replace(/[_$-]/g, ''));

/** The slips that seldom make another real word: two letters swapped, or one added or dropped that is no word's ending. */
export function isTypingSlip(written: string, real: string): boolean {
  let at = 0;
  while (at < written.length && written[at] === real[at]) at++;
  if (at === 0 || written.length < 4 || /\d/.test(written + real)) return false;
  const [short = '', long = ''] = [written.slice(at), real.slice(at)].sort((a, b) => a.length - b.length);
  if (short.length < long.length) return long.slice(1) === short && /^(?![sdr](?![a-z]))[a-z]/.test(long);
  return short.length > 1 && short === long.charAt(1) + long.charAt(0) + long.slice(2);
}

const isRestyling = (written: string, real: string): boolean =>
  flat(written) === flat(real) &&
  (written.toLowerCase() === real.toLowerCase() || wordsOf(written).join() === wordsOf(real).join());

function isTypoOf(written: string, real: string): boolean {
  if (isTypingSlip(written, real)) return true;
  const allowed = written.length >= 12 ? 2 : Number(written.length >= 5);
  if (Math.abs(written.length - real.length) > allowed) return false;
  // `v2` beside `v1` is another name, not a slip.
  if (written.replace(/\d+/g, '') === real.replace(/\d+/g, '')) return false;
  // So is `has_result` beside `last_result`: a whole short word differs.
  const initials = (name: string) =>
    wordsOf(name)
      .map((word) => word[0])
      .join('');
  const edits = distance(written, real);
  return edits <= allowed && (initials(written) === initials(real) || (edits === 1 && written.length >= 12));
}

/** The same word, its plural or another form of it, or the word with another run into it. */
function isSameWord(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (
    a === b ||
    (short.length > 7 && long.startsWith(short.slice(0, 8))) ||
    (short.length > 3 && (long.endsWith(short) || (long.startsWith(short) && long.length - short.length < 4)))
  );
}

/** The share of two names' words that they have in common, or 0 when they have fewer than `least`. */
export function overlap(a: string, b: string, least = 1): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = left.filter((word) => right.some((other) => isSameWord(word, other))).length;
  return shared < least ? 0 : Math.min(1, (2 * shared) / (left.length + right.length));
}

/** A constant, a type or anything else: a reader who wrote one did not mean another. */
const styleOf = (name: string): number => (/[a-z]/.test(name) ? Number(/^_*[A-Z]/.test(name)) : 2);

export interface Spelling {
  name: string;
  closeness: Closeness;
}

/** Of some real names, the one that a written name most likely stands for. Of equals, the first. */
export function closest(written: string, candidates: Iterable<string>, match: Match = 'closely'): Spelling | undefined {
  let best: (Spelling & { score: number }) | undefined;
  const offer = (name: string, closeness: Closeness, score: number) => {
    if (score > (best?.score ?? 0)) best = { name, closeness, score };
  };
  const [words, share] = match === 'closely' ? [2, 0.7] : [1, 0.5];
  for (const name of candidates) {
    if (name === written) continue;
    if (isRestyling(written, name)) offer(name, 'style', 5);
    else if (isTypoOf(written, name)) offer(name, 'typo', 4 - distance(written, name));
    else if (styleOf(written) === styleOf(name) && overlap(written, name, words) >= share)
      offer(name, 'similar', overlap(written, name));
  }
  return best && { name: best.name, closeness: best.closeness };
}

/** A slip or another case style keeps a word's first letter and, to within one, the number of its letters. */
const keyOf = (word: string, more = 0): string => {
  const letters = word.replace(/[_$]/g, '');
  return `${letters.charAt(0).toLowerCase()}${letters.length + more}`;
};

const wordsByKey = memoByObject(async (snapshot: Snapshot) =>
  groupBy(await snapshot.vocabulary(), (word) => keyOf(word)),
);

async function findRespelling(snapshot: Snapshot, written: string): Promise<Spelling | null> {
  const index = await wordsByKey(snapshot);
  const near = [0, 1, -1].flatMap((more) => index.get(keyOf(written, more)) ?? []).filter((name) => name !== written);
  const [restyled] = near.filter((name) => isRestyling(written, name)).sort();
  const [mistyped] = near.filter((name) => isTypingSlip(written, name)).sort();
  if (restyled) return { name: restyled, closeness: 'style' };
  return mistyped ? { name: mistyped, closeness: 'typo' } : null;
}

/** The word of the source that differs from one only by its case style, or else by a typing slip. */
export function respelling(snapshot: Snapshot, written: string): Promise<Spelling | null> {
  const find = () => snapshot.remember(`respelling of ${written}`, () => findRespelling(snapshot, written));
  return asked(['respelling', written], find, snapshot.commit);
}
