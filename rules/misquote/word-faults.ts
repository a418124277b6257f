import { isDistinctive, isPlaceholder } from '../../src/document/mentions/names/shape.js';
import type { Certainty } from '../../src/model/binding.js';
import type { Problem } from '../../src/model/message.js';
import { byCertainty } from '../../src/resolve/policy.js';
import { type Change, changesIn, isImport, isOtherName, useOf } from './changes.js';
import type { Pair } from './comparison.js';
import { quoteAdds, quoteChanged, quoteDrops, quoteDropsAwait, quoteInvents } from './messages.js';
import { isLiftedFrom } from './origin.js';
import { type Fault, isCited, isLifted, type Quote } from './quote.js';
import { lineAround, shortened, wordDiff } from './show.js';
import { areSpeltAlike, isMisspelling } from './terms.js';

interface WrongWord {
  pair: Pair;
  certainty?: Certainty;
  anchored?: boolean;
  /** What the source has instead: empty when it has nothing there, undefined when no file has the name. */
  actual?: string;
}

const MOST_NAMES = 40;
/** This many equal terms around a change are no chance likeness. */
const LONG_RUN = 12;

/** Whether no file that the fence may be of holds a name. */
const isAbsent = ({ comparison, others }: Quote, { term: { key } }: Pair): boolean =>
  [comparison.origin, ...others].every(
    ({ original }) => original.positionsOf(key).length + original.positionsOf(`"${key}`).length === 0,
  );

/** Whether a fence keeps close enough to the source, for the way in which it is cited, that its words can be wrong. */
function isWordForWord({ comparison, claim: { fidelity } }: Quote): boolean {
  const { isLabelled, isClose, isCopy, looseLines, origin } = comparison;
  // A sketch makes up helpers and joins branches to stand for what it leaves out.
  if (fidelity !== 'faithful') return isCopy && looseLines <= 1 && origin.via !== 'name';
  return isLabelled || (origin.via === 'text' ? isClose : isCopy);
}

function certaintyOfChange(quote: Quote, { what, anchored, pair, actual }: Change): Certainty | undefined {
  const { comparison, claim, amongExamples } = quote;
  const { isCopy, isClose, isLabelled, origin } = comparison;
  const isFaithful = claim.fidelity === 'faithful';
  const isNamesake = origin.via === 'name' && !isLifted(quote);
  const isSlip = what === 'name' && isClose && isMisspelling(pair.term.key, actual) && isAbsent(quote, pair);
  const isDeep = () => comparison.run(pair, -1).length + comparison.run(pair, 1).length >= LONG_RUN;
  if (!isLabelled && amongExamples && (isNamesake || what === 'name' || !isCopy))
    return isSlip && isCopy && isDeep() ? 'lexical' : undefined;
  if (isSlip) return 'lexical';
  // However freely other lines are retold, code that is copied around a value or an operator is copied with it.
  if (!isWordForWord(quote) && (what === 'literal' || what === 'operator'))
    return anchored && isDeep() && isFaithful && isLiftedFrom(origin) ? 'lexical' : undefined;
  if (what === 'emptied') return isLabelled && isFaithful ? 'lexical' : undefined;
  if (!anchored || !isWordForWord(quote)) return undefined;
  if (claim.fidelity === 'pseudo') return what === 'literal' ? 'lexical' : undefined;
  if (what === 'await') {
    // To wait for a plain value, or to return a promise as it is, changes little. Rust's `.await` may end another line.
    const isHarmless = !actual || comparison.pairs[pair.index - 1]?.term.key === 'return';
    const isOnLine = origin.original.terms[pair.at - 1]?.line === pair.source?.line;
    return isCopy && isFaithful && isOnLine && !isHarmless ? 'lexical' : undefined;
  }
  if (what === 'name' || what === 'wording') {
    // Another method or field is as often a fair paraphrase; a type that the file lacks is not.
    const isOther = what === 'wording' || (/^[A-Z][a-z]/.test(pair.term.key) && isAbsent(quote, pair));
    return isOther && isLabelled && isCopy && isFaithful ? 'lexical' : undefined;
  }
  // In a free retelling, a line may stand for another branch than the one that it resembles.
  if (what !== 'async' && (!isClose || (isNamesake && what !== 'literal'))) return undefined;
  return what === 'async' || (isCopy && (isFaithful || what === 'literal')) ? 'exact' : 'lexical';
}

/** What a quote declares, calls or takes as a member, and no file of the source has. Variables are the author's to name. */
async function inventedIn(quote: Quote): Promise<Pair[]> {
  const { comparison } = quote;
  const { snapshot } = comparison.origin;
  const absent = comparison.pairs.filter(
    (pair) => isOtherName(comparison, pair) && !isPlaceholder(pair.term.key) && isAbsent(quote, pair),
  );
  const invented: Pair[] = [];
  for (const pair of absent.slice(0, MOST_NAMES)) {
    const { key } = pair.term;
    const isDeclared = useOf(comparison, pair) === 'declared';
    if (invented.some(({ term }) => term.key === key)) continue;
    // A type that another name qualifies is most often a dependency's.
    if (isImport(comparison, pair) || (/^[A-Z][a-z]/.test(key) && comparison.pairs[pair.index - 1]?.term.key === '.'))
      continue;
    // A link in a chain of calls is most often the language's own method.
    if (comparison.pairs[pair.index - 1]?.term.key === '.' && comparison.pairs[pair.index - 2]?.term.key === ')')
      continue;
    // A plain word may be the language's or a library's own.
    if (!isDeclared && !isDistinctive(key) && !/^[A-Z]/.test(key)) continue;
    if ((await (isDeclared ? snapshot.filesDeclaring(key) : snapshot.filesWith(key))).length === 0) invented.push(pair);
  }
  return invented;
}

async function wrongWords(quote: Quote, isQuote: boolean): Promise<WrongWord[]> {
  const { comparison, others, claim, isSample } = quote;
  const words: WrongWord[] = changesIn(comparison, others)
    // In a config file such signs are parts of paths and names.
    .filter(({ what }) => !isSample || what !== 'operator')
    .map((change) => ({ ...change, certainty: certaintyOfChange(quote, change) }));
  const isOfFile = isCited(quote) || isLifted(quote);
  if (!isQuote || !isOfFile || claim.fidelity === 'pseudo' || !isWordForWord(quote)) return words;
  for (const pair of await inventedIn(quote)) {
    // With no file given, an author is free to name the copy, and the helpers and types that sum up what it leaves out.
    const sumsUp =
      comparison.pairs[pair.index + 1]?.term.key === '(' || (pair.is === 'added' && /^[A-Z][a-z]/.test(pair.term.key));
    const isOwnName = useOf(comparison, pair) === 'declared' || sumsUp;
    if (isOwnName && !isCited(quote)) continue;
    const word = words.find((each) => each.pair === pair);
    // In a real name's place it is surely wrong. Elsewhere it may sum up what the quote leaves out.
    const isSameStyle = /^[A-Z]/.test(pair.term.key) === /^[A-Z]/.test(word?.actual ?? '');
    const isSwapped = word?.anchored && isSameStyle && comparison.isCopy && claim.fidelity === 'faithful';
    // An author gives a name of their own to real fields that the source leaves unnamed.
    const isLabel = !word?.anchored && comparison.isClose && comparison.pairs[pair.index - 1]?.term.key === 'type';
    // A name that the quote has just above is not what this one replaces.
    const isShown = comparison.pairs.some(({ term }) => term.key === word?.actual && term.line === pair.term.line - 1);
    if (word && (isSwapped || (!isShown && areSpeltAlike(pair.term.key, word.actual ?? ''))))
      word.certainty = isSwapped ? 'exact' : 'lexical';
    else words.push({ pair, certainty: isLabel ? undefined : 'lexical' });
  }
  return words;
}

function problemOf({ comparison }: Quote, { pair, actual }: WrongWord): Problem {
  const facts = { path: comparison.origin.path, quoted: shortened(pair.term.text) };
  if (actual === undefined) return quoteInvents({ declares: useOf(comparison, pair) === 'declared', ...facts });
  if (pair.is === 'same') return (actual === 'await' ? quoteDropsAwait : quoteDrops)({ ...facts, quoted: actual });
  return actual ? quoteChanged({ actual: shortened(actual), ...facts }) : quoteAdds(facts);
}

/** The words, values and operators of a quote that are not the source's, the surest first. */
export async function wordFaults(quote: Quote, isQuote: boolean): Promise<Fault[]> {
  const { comparison, code } = quote;
  const isUse = ({ pair, actual }: WrongWord) => Number(actual === undefined && useOf(comparison, pair) !== 'declared');
  const words = (await wrongWords(quote, isQuote)).sort(
    (a, b) => byCertainty(a.certainty, b.certainty) || isUse(a) - isUse(b) || a.pair.index - b.pair.index,
  );
  return words.map((word) => {
    const { term, source } = word.pair;
    const onLine = words.filter(({ pair, certainty }) => pair.term.line === term.line && certainty);
    return {
      line: term.line,
      certainty: word.certainty,
      problem: problemOf(quote, word),
      at: source && { line: source.line, endLine: source.line },
      detail: wordDiff(code, lineAround(code, comparison, term.line), onLine),
    };
  });
}
