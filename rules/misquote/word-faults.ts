import type { Certainty } from '../../src/model/binding.js';
import type { Problem } from '../../src/model/message.js';
import { byCertainty } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isTestPath } from '../../src/source/file-kinds.js';
import { certaintyOfChange, certaintyOfInvented, isCited, isInvented } from './certainty.js';
import { type Change, changesIn } from './changes.js';
import type { Comparison, Pair } from './comparison.js';
import type { Fault } from './fault.js';
import type { Quote } from './faults.js';
import { quoteAdds, quoteChanged, quoteDrops, quoteInvents, quoteUnmatched } from './messages.js';
import { rewrittenIn } from './rewritten.js';
import { lineAround, shortened, wordDiff } from './show.js';
import { areSpeltAlike, isTelling, originalOf, unlikeness } from './terms.js';
import { type UnknownName, unknownNamesIn } from './unknown-names.js';

interface WrongWord {
  pair: Pair;
  certainty?: Certainty;
  /** `declaration` and `use` are of a name that the source lacks; `unmatched` has no counterpart to name. */
  what: 'change' | 'unmatched' | 'declaration' | 'use';
  /** What the source has instead; empty when it has nothing. */
  actual: string;
}

const MOST_NAMESAKES = 10;
const MOST_PLACES = 500;
const MOST_SLIP_UNLIKENESS = 1 / 3;

/** Classes that the origin declares as something else, such as a union. */
function falseClassesIn({ pairs, origin: { original } }: Comparison): WrongWord[] {
  return pairs.flatMap((pair): WrongWord[] => {
    const name = pair.term.key === 'class' ? pairs[pair.index + 1]?.term.key : undefined;
    const keywords = original.positionsOf(name ?? '').map((at) => original.terms[at - 1]?.key ?? '');
    const actual = keywords.find((keyword) => /^(?:type|enum|def|function)$/.test(keyword));
    // `import { type A }` declares nothing.
    const isAlias =
      actual !== 'type' || original.positionsOf(name ?? '').some((at) => original.terms[at + 1]?.key === '=');
    return actual && isAlias && !keywords.includes('class')
      ? [{ pair: { ...pair, is: 'changed' }, certainty: 'lexical', what: 'change', actual }]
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
    if ((await originalOf(snapshot, each)).find(line, 1).length > 0) return true;
  }
  return false;
}

/** Lines of one shape align equally well, so an unknown name's counterpart is the one that is spelt most like it. */
function counterpartOf(
  comparison: Comparison,
  { pair, actual }: Change,
  { use, nowhere }: UnknownName,
): Omit<WrongWord, 'certainty'> {
  const { original, quote } = comparison.origin;
  const { key } = pair.term;
  const remoteness = (at: number) => unlikeness(key, original.terms[at]?.key ?? '');
  const [before, after] = [quote[pair.index - 1]?.key ?? '', quote[pair.index + 1]?.key];
  const places = original
    .positionsOf(before)
    .slice(0, MOST_PLACES)
    .map((at) => at + 1)
    .filter((at) => original.terms[at + 1]?.key === after);
  const slips = places.filter((at) => remoteness(at) <= MOST_SLIP_UNLIKENESS);
  const [at = pair.at] = [pair.at, ...slips].sort((a, b) => remoteness(a) - remoteness(b));
  const source = original.terms[at];
  if (source && areSpeltAlike(key, source.key))
    return { pair: { ...pair, at, source }, what: 'change', actual: source.text };
  return nowhere && !comparison.isCopy
    ? { pair, what: use === 'declared' ? 'declaration' : 'use', actual: '' }
    : { pair, what: 'change', actual };
}

/** Whether a changed word was aligned with the source's only because their lines have one shape. */
function isAlignedByShape(comparison: Comparison, { pair, actual }: WrongWord): boolean {
  const { term, is, index } = pair;
  if (is !== 'changed' || !actual || (term.type !== 'word' && term.type !== 'string')) return false;
  if (unlikeness(term.text, actual) <= MOST_SLIP_UNLIKENESS) return false;
  const others = comparison.lineOf(pair).filter((each) => each.term.key !== term.key && isTelling(each.term));
  const before = comparison.pairs.findLast((each) => each.index < index && each.term.line < term.line);
  const lineBefore = before && !comparison.isCopy && others.length <= 1 ? comparison.lineOf(before) : [];
  return [...others, ...lineBefore].some((each) => each.is !== 'same' && isTelling(each.term));
}

function withoutCounterpart({ pair, certainty }: WrongWord): WrongWord {
  return { pair: { ...pair, source: undefined }, certainty, what: 'unmatched', actual: '' };
}

function problemOf({ pair, what, actual }: WrongWord, path: string): Problem {
  const facts = { path, quoted: shortened(pair.term.text) };
  if (what === 'unmatched') return quoteUnmatched(facts);
  if (what !== 'change') return quoteInvents({ declares: what === 'declaration', ...facts });
  if (pair.is === 'same') return quoteDrops({ path, quoted: actual });
  return actual ? quoteChanged({ actual: shortened(actual), ...facts }) : quoteAdds(facts);
}

async function wrongWords({ comparison, others, claim, isSample }: Quote): Promise<WrongWord[]> {
  const { via, path } = comparison.origin;
  const isCode = isCodeOrConfig(path);
  const unknownNames = isCode ? await unknownNamesIn(comparison, others) : [];

  const faults: WrongWord[] = [];
  for (const change of isCode || comparison.isCopy ? changesIn(comparison, others) : []) {
    const { pair, what, actual } = change;
    // In a config file such signs are parts of paths and names.
    if ((isSample && what === 'operator') || (via !== 'label' && (await standsElsewhere(comparison, pair)))) continue;
    const unknown = unknownNames.find((each) => each.pair.term.key === pair.term.key);
    const certainty = certaintyOfChange(change, unknown, comparison, claim);
    const fault: WrongWord = unknown
      ? { certainty, ...counterpartOf(comparison, change, unknown) }
      : { pair, certainty, what: 'change', actual };
    faults.push(isAlignedByShape(comparison, fault) ? withoutCounterpart(fault) : fault);
  }
  for (const unknown of unknownNames.filter((each) => isInvented(each, comparison, claim))) {
    const { pair, use } = unknown;
    const certainty = certaintyOfInvented(unknown, comparison, claim);
    const change = faults.find((fault) => fault.pair.index === pair.index);
    if (!change) faults.push({ pair, certainty, what: use === 'declared' ? 'declaration' : 'use', actual: '' });
    else if (byCertainty(certainty, change.certainty) < 0) change.certainty = certainty;
  }
  if (isCode && isCited(comparison) && claim.fidelity !== 'pseudo') faults.push(...falseClassesIn(comparison));
  const isFaulted = ({ term }: Pair) => faults.some(({ pair, certainty }) => pair.term.line === term.line && certainty);
  for (const each of isCode && claim.fidelity === 'faithful' ? rewrittenIn(comparison) : [])
    if (!isFaulted(each.pair)) faults.push({ ...each, certainty: 'lexical', what: 'change' });
  return faults;
}

/** The words, values and operators of a quote that are not the source's, the surest first. */
export async function wordFaults(quote: Quote): Promise<Fault[]> {
  const { comparison, code } = quote;
  const isUse = ({ what }: WrongWord) => Number(what === 'use');
  const words = (await wrongWords(quote)).sort(
    (a, b) => byCertainty(a.certainty, b.certainty) || isUse(a) - isUse(b) || a.pair.index - b.pair.index,
  );
  return words.map((word) => {
    const { term, source } = word.pair;
    const onLine = words.filter(({ pair, certainty }) => pair.term.line === term.line && certainty);
    return {
      line: term.line,
      certainty: word.certainty,
      problem: problemOf(word, comparison.origin.path),
      at: source && { line: source.line, endLine: source.line },
      detail: wordDiff(code, lineAround(code, comparison, term.line), onLine),
    };
  });
}
