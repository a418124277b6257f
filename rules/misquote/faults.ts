import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import { isCodeOrConfig, isTestPath } from '../../src/source/file-kinds.js';
import { type Change, changesIn } from './changes.js';
import type { Comparison, Pair } from './comparison.js';
import type { Candidate } from './origin.js';
import { rewrittenIn } from './rewritten.js';
import { ceilingOf, GRAVITIES, type Gravity, gravityOfChange, gravityOfStranger, isCited } from './severity.js';
import { type Stranger, strangersIn } from './strangers.js';
import { areSpeltAlike, isTelling, originalOf, unlikeness } from './terms.js';

export interface Fault {
  pair: Pair;
  gravity: Gravity;
  /** `declaration` and `use` are of a name that the source lacks. */
  what: 'change' | 'declaration' | 'use';
  /** What the source has instead; empty when it has nothing. */
  actual: string;
}

const MOST_NAMESAKES = 10;
const RIVAL_LIKENESS = 0.35;
const MOST_PLACES = 500;

/** Words of the names that an author makes up for the reader to replace. */
const MADE_UP = /^(?:my|your|foo|example|xxx)$/;

/** Classes that the origin declares as something else, such as a union. */
function falseClassesIn({ pairs, origin: { original } }: Comparison): Fault[] {
  return pairs.flatMap((pair): Fault[] => {
    const name = pair.term.key === 'class' ? pairs[pair.index + 1]?.term.key : undefined;
    const keywords = original.positionsOf(name ?? '').map((at) => original.terms[at - 1]?.key ?? '');
    const actual = keywords.find((keyword) => /^(?:type|enum|def|function)$/.test(keyword));
    // `import { type A }` declares nothing.
    const isAlias =
      actual !== 'type' || original.positionsOf(name ?? '').some((at) => original.terms[at + 1]?.key === '=');
    return actual && isAlias && !keywords.includes('class')
      ? [{ pair: { ...pair, is: 'changed' }, gravity: 'warning', what: 'change', actual }]
      : [];
  });
}

/** Whether another file has a line just as it is quoted. The fence may then be of that file, or of several. */
async function standsElsewhere(comparison: Comparison, pair: Pair): Promise<boolean> {
  const { snapshot, path } = comparison.origin;
  const line = comparison.lineOf(pair).map(({ term }) => term);
  const words = line
    .filter(isTelling)
    .flatMap(({ key }) => key.match(/[A-Za-z_]\w{2,}/g) ?? [])
    .slice(0, MOST_NAMESAKES);
  const [rarest = [], ...others] = (await Promise.all(words.map((word) => snapshot.filesWith(word)))).sort(
    (a, b) => a.length - b.length,
  );
  const holders = others.map((paths) => new Set(paths));
  const paths = rarest.filter(
    (each) => each !== path && !isTestPath(each) && holders.every((holder) => holder.has(each)),
  );
  for (const each of paths.length > MOST_NAMESAKES * 4 ? [] : paths.slice(0, MOST_NAMESAKES)) {
    if (originalOf(await snapshot.tokens(each)).find(line, 1).length > 0) return true;
  }
  return false;
}

/** Lines of one shape align equally well, so a strange name's counterpart is the one that is spelt most like it. */
function counterpartOf(
  comparison: Comparison,
  { pair, actual }: Change,
  { use, nowhere }: Stranger,
): Omit<Fault, 'gravity'> {
  const { original, quote } = comparison.origin;
  const { key } = pair.term;
  const remoteness = (at: number) => unlikeness(key, original.terms[at]?.key ?? '');
  const [before, after] = [quote[pair.index - 1]?.key ?? '', quote[pair.index + 1]?.key];
  const places = original
    .positionsOf(before)
    .slice(0, MOST_PLACES)
    .map((at) => at + 1)
    .filter((at) => original.terms[at + 1]?.key === after);
  const [at = pair.at] = [pair.at, ...places].sort((a, b) => remoteness(a) - remoteness(b));
  const source = original.terms[at];
  if (source && areSpeltAlike(key, source.key))
    return { pair: { ...pair, at, source }, what: 'change', actual: source.text };
  return nowhere && !comparison.isCopy
    ? { pair, what: use === 'declared' ? 'declaration' : 'use', actual: '' }
    : { pair, what: 'change', actual };
}

const rankOf = (gravity: Gravity): number => GRAVITIES.indexOf(gravity);

const isMadeUp = ({ is, term }: Pair): boolean =>
  is !== 'same' &&
  (term.type === 'word' || (term.type === 'string' && !/\s/.test(term.key))) &&
  wordsOf(term.key).some((word) => MADE_UP.test(word));

/** What is wrong with a quote, the gravest first. */
export async function faultsOf(
  comparison: Comparison,
  others: readonly Candidate[],
  claim: QuoteClaim,
  isSample: boolean,
): Promise<Fault[]> {
  const { tie, path, lines } = comparison.origin;
  const isCode = isCodeOrConfig(path);
  const strangers = isCode ? await strangersIn(comparison, others) : [];

  const faults: Fault[] = [];
  for (const change of isCode || comparison.isCopy ? changesIn(comparison, others) : []) {
    const { pair, what, actual } = change;
    // In a config file such signs are parts of paths and names.
    if ((isSample && what === 'operator') || (tie !== 'label' && (await standsElsewhere(comparison, pair)))) continue;
    const stranger = strangers.find((each) => each.pair.term.key === pair.term.key);
    const gravity = gravityOfChange(change, stranger, comparison, claim);
    faults.push(
      stranger
        ? { gravity, ...counterpartOf(comparison, change, stranger) }
        : { pair, gravity, what: 'change', actual },
    );
  }
  for (const stranger of strangers) {
    const { pair, use } = stranger;
    const gravity = gravityOfStranger(stranger, comparison, claim);
    const change = faults.find((fault) => fault.pair.index === pair.index);
    if (gravity && change) change.gravity = rankOf(gravity) < rankOf(change.gravity) ? gravity : change.gravity;
    else if (gravity) faults.push({ pair, gravity, what: use === 'declared' ? 'declaration' : 'use', actual: '' });
  }
  if (isCode && isCited(comparison) && claim.fidelity !== 'pseudo') faults.push(...falseClassesIn(comparison));
  const isUnfaulted = faults.every(({ gravity }) => gravity === 'doubt');
  const rewritten = isCode && isUnfaulted && claim.fidelity === 'faithful' && rewrittenIn(comparison);
  if (rewritten) faults.push({ ...rewritten, gravity: 'warning', what: 'change' });

  // The fence may be of an older form of the cited file, which another file happens to have kept.
  const isRivalled =
    !isCited(comparison) && others.some((other) => other.tie === 'text' && other.likeness >= RIVAL_LIKENESS);
  const ceiling =
    isRivalled || (lines.length === 0 && comparison.pairs.some(isMadeUp))
      ? 'doubt'
      : ceilingOf(comparison, claim, isSample);
  const order = ({ gravity, what }: Fault) => rankOf(gravity) * 2 + Number(what === 'use');
  return faults
    .sort((a, b) => order(a) - order(b) || a.pair.index - b.pair.index)
    .map((fault) => (rankOf(fault.gravity) < rankOf(ceiling) ? { ...fault, gravity: ceiling } : fault));
}
