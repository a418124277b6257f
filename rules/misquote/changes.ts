import { wordSet } from '../../src/model/lists.js';
import { isKeyword } from '../../src/source/languages/standard-names.js';
import type { Comparison, Pair } from './comparison.js';
import type { OriginFile } from './origin.js';
import {
  contentOf,
  DECLARERS,
  ITEM_CLOSERS,
  ITEM_OPENERS,
  isLiteral,
  isMisspelling,
  isTelling,
  type Term,
} from './terms.js';

/** One term that is not the source's. */
export interface Change {
  pair: Pair;
  /** `wording` is a changed sentence in a string; `emptied` is nothing in place of what a call gives. */
  what: 'literal' | 'wording' | 'operator' | 'negation' | 'async' | 'await' | 'name' | 'emptied';
  /** What the source has instead; empty when it has nothing. */
  actual: string;
  anchored: boolean;
}

const OPERATORS = wordSet(
  '< <= > >= == === != !== && || ?? and or + - * / % ** // & | ^ << = += -= *= /= ??= ||= &&= ++ -- break continue',
);
const NEGATIONS = wordSet('! not');
const ELIDED = /\.{3}|…|\p{Script=Han}|<[\w -]{1,30}>|^x{3,}$/u;
const SLOT = /\{[^{}]{0,80}\}|\\n/g;
const FIRM_CONTEXT = 4;
const LONGEST_SIGNATURE = 60;
const MOST_CHANGES = 40;
const MOST_PLACES = 200;

const isName = ({ type, key }: Term): boolean => type === 'word' && !isKeyword(key);

/** Whether the innermost bracket around a term is a round one. */
function isInParentheses({ pairs }: Comparison, index: number): boolean {
  let depth = 0;
  const opener = pairs.slice(0, index).findLast(({ term: { key } }) => {
    depth += Number(ITEM_CLOSERS.has(key)) - Number(ITEM_OPENERS.has(key));
    return depth < 0;
  });
  return opener?.term.key === '(';
}

/** A `variable`, a parameter or a type's parameter is the author's to rename; what is declared, called or a member is not. */
export function useOf(comparison: Comparison, { index, term }: Pair): 'declared' | 'member' | 'variable' {
  const { pairs } = comparison;
  const [before, after] = [pairs[index - 1]?.term, pairs[index + 1]?.term];
  if (DECLARERS.test(before?.key ?? '') && before?.line === term.line) return 'declared';
  const declaresIt = ({ term: { key, begins }, index: at }: Pair) =>
    key === term.key &&
    (/^(?:const|let|var)$/.test(pairs[at - 1]?.term.key ?? '') ||
      (begins === 'line' && /^:?=$/.test(pairs[at + 1]?.term.key ?? '')));
  if (after?.key === '(' && before?.key !== '.' && pairs.slice(0, index).some(declaresIt)) return 'variable';
  const isField = term.begins !== undefined && /^[:?]$/.test(after?.key ?? '') && !isInParentheses(comparison, index);
  const isMember = /^(?:\??\.|::)$/.test(before?.key ?? '') || after?.key === '(' || isField;
  return isMember || /^_*(?!T[A-Z][a-z])[A-Z]./.test(term.key) ? 'member' : 'variable';
}

/** Whether a quote declares, calls or takes as a member something that the source does not have in that place. */
export const isOtherName = (comparison: Comparison, pair: Pair): boolean =>
  pair.is !== 'same' && isName(pair.term) && useOf(comparison, pair) !== 'variable';

function stringChange(quoted: string, actual: string): Change['what'] | undefined {
  const plain = (text: string) => text.replace(SLOT, ' ').trim();
  if (ELIDED.test(quoted) || /\p{Script=Han}/u.test(actual) || plain(quoted) === plain(actual)) return undefined;
  // A list of options in a string, as in a struct's tag, may be cut short.
  if (actual.replace(/,\w+/g, '') === quoted) return undefined;
  if (!/\s/.test(quoted.trim()) && !/\s/.test(actual.trim())) return 'literal';
  // A sentence may be cut short, split or have words left out.
  const wordsIn = (text: string) => plain(text).toLowerCase().match(/\w+/g) ?? [];
  const words = new Set(wordsIn(actual));
  const own = wordsIn(quoted);
  return own.every((word) => words.has(word)) || (quoted.includes(actual.trim()) && own.length > words.size + 1)
    ? undefined
    : 'wording';
}

function kindOfChange(term: Term, source: Term): Change['what'] | undefined {
  // The punctuation after a slot in a template is no literal.
  if (term.type === 'string' && /^\}\W*$/.test(term.text)) return undefined;
  // A slot may be filled in.
  if (source.text.endsWith('${') && !term.text.endsWith('${')) return undefined;
  if (term.type === 'string' && source.type === 'string') return stringChange(contentOf(term), contentOf(source));
  // An assignment and an operand's sign stand in one another's place only when the statement was written anew.
  const isRewritten =
    [term, source].some(({ key }) => key === '=') && [term, source].some(({ key }) => !key.includes('='));
  if (OPERATORS.has(term.key) && OPERATORS.has(source.key)) return isRewritten ? undefined : 'operator';
  if (isLiteral(term) && isLiteral(source)) return term.type === source.type ? 'literal' : undefined;
  return isName(term) && (isName(source) || source.type === 'word') ? 'name' : undefined;
}

/** Whether a literal is the worked-out value of an expression that the alignment passed over to reach another literal. */
function isInlined({ origin: { original, quote }, pairs }: Comparison, { index, at, term }: Pair): boolean {
  const since = pairs.findLast((other) => other.index < index && other.term.line < term.line)?.at ?? at;
  const places = index < 2 ? [] : original.find(quote.slice(index - 2, index), MOST_PLACES).map((start) => start + 2);
  return places.some((place) => since < place && place < at && original.terms[place]?.type === 'word');
}

/** Whether a name may stand for the source's: as a variable, for an expression around it, or for another declaration. */
function mayStandIn(comparison: Comparison, pair: Pair): boolean {
  const { original, quote } = comparison.origin;
  const { at, index, term, source } = pair;
  const use = useOf(comparison, pair);
  if (isMisspelling(term.key, source?.key ?? '')) return false;
  if (use === 'variable') return true;
  if (use === 'declared') return original.find(quote.slice(index - 1, index + 1), 1).length > 0;
  const [next, ...following] = original.terms.slice(at + 1, at + 2 * FIRM_CONTEXT);
  return next?.key !== quote[index + 1]?.key && following.some(({ key }) => key === term.key);
}

/** Whether a condition may have been turned round because the quote has another body under it, as after an early exit. */
function opensOtherBody(comparison: Comparison, pair: Pair): boolean {
  const last = comparison.lineOf(pair).at(-1) ?? pair;
  const body = comparison.pairs.slice(last.index + 1, last.index + 3);
  return /^[{:]$/.test(last.term.key) && comparison.run(last, 1).length < body.length;
}

/** Whether a variable starts as nothing, where the source only ever starts it with what a call gives. */
function isEmptied(comparison: Comparison, pair: Pair): boolean {
  const { original } = comparison.origin;
  const line = comparison.lineOf(pair).map(({ term }) => term);
  const isAssigned = /^(?:None|null|nil)$/.test(pair.term.key) && line.at(-1) === pair.term && line.at(-2)?.key === '=';
  // A field's declaration may only wrap the same value.
  const isWrapped = original.terms
    .slice(pair.at, pair.at + 2 * FIRM_CONTEXT)
    .some(({ key, line }) => line === pair.source?.line && key === pair.term.key);
  return isAssigned && !isWrapped && original.terms[pair.at + 1]?.key === '(' && original.find(line, 1).length === 0;
}

/** Whether two terms have only changed places, as the members of a union or a list may. */
function isReordered({ origin: { original, quote } }: Comparison, { at, term, source }: Pair): boolean {
  const isNear = (place: number) => Math.abs(place - at) <= 4 * FIRM_CONTEXT;
  const isQuotedToo = quote.some(({ key, line }) => key === source?.key && Math.abs(line - term.line) <= FIRM_CONTEXT);
  return term.type === 'string' && isQuotedToo && original.positionsOf(term.key).some(isNear);
}

/** Whether a string is the next of the source's alternatives, as in `get('a') || get('b')`, with the first left out. */
function isLaterAlternative({ origin: { original, quote }, pairs }: Comparison, { at, index, term }: Pair): boolean {
  const starts =
    term.type === 'string' && index >= 2 ? original.find(quote.slice(index - 2, index + 1), MOST_PLACES) : [];
  return starts.some(
    (start) =>
      at < start &&
      start <= at + 2 * FIRM_CONTEXT &&
      original.terms.slice(at, start).some(({ key }) => /^(?:or|\|\||\?\?)$/.test(key)) &&
      pairs.every((each) => each.is !== 'same' || each.at !== start + 2),
  );
}

/** A module may be imported by several paths, and an example imports what it likes. */
export const isImport = (comparison: Comparison, pair: Pair): boolean =>
  /^(?:import|from|use)$/.test(comparison.lineOf(pair)[0]?.term.key ?? '');

/** Whether the source has an `await` just before a term, in a statement that the quote shows without it. */
function dropsAwait({ pairs, origin: { original } }: Comparison, { is, at, index, term }: Pair): boolean {
  const [before, word] = [pairs[index - 1], original.terms[at - 1]];
  if (is !== 'same' || word?.key !== 'await' || before?.term.key === 'await') return false;
  if (original.terms[at - 2]?.key === '.') return before?.at === at - 3;
  return before?.term.line === term.line ? before.at === at - 2 : word.begins === 'line';
}

function changeAt(pair: Pair, comparison: Comparison): Pick<Change, 'what' | 'actual'> | undefined {
  const { is, term, source, skipped, index } = pair;
  if (is === 'changed' && source) {
    if (isEmptied(comparison, pair)) return { what: 'emptied', actual: `${source.text}(…)` };
    const what = term.key === 'async' ? 'async' : kindOfChange(term, source);
    if (what === 'name' && mayStandIn(comparison, pair)) return undefined;
    return what && { what, actual: what === 'async' ? '' : source.text };
  }
  if (is === 'added' && term.key === 'async') return { what: 'async', actual: '' };
  if (is === 'added' && term.key === 'await') return { what: 'await', actual: '' };
  if (dropsAwait(comparison, pair)) return { what: 'await', actual: 'await' };
  const before = comparison.pairs[index - 1]?.term;
  const asserts =
    term.key === '!' && before !== undefined && isName(before) && comparison.pairs[index + 1]?.term.type === 'operator';
  if (is === 'added') return NEGATIONS.has(term.key) && !asserts ? { what: 'negation', actual: '' } : undefined;
  const [dropped, ...others] = skipped ?? [];
  // After an operand, `!` only asserts that it is not null.
  const isPrefix = before && (!isTelling(before) || dropped?.key === 'not') && !/^[)\]]$/.test(before.key);
  return dropped && others.length === 0 && NEGATIONS.has(dropped.key) && isPrefix && term.begins !== 'elision'
    ? { what: 'negation', actual: dropped.text }
    : undefined;
}

/** Whether the source's function at a place is `async` after all, wherever the alignment put the word, or gives a promise. */
function isAsyncThere(comparison: Comparison, pair: Pair): boolean {
  const at = comparison.pairs[pair.index + 1]?.at ?? 0;
  const near = comparison.origin.original.terms
    .slice(Math.max(0, at - 3), at + LONGEST_SIGNATURE)
    .map(({ key }) => key);
  return near.slice(0, 5).includes('async') || near.slice(0, Math.max(0, near.indexOf('{', 3))).includes('Promise');
}

/** How many values the source has in lines that differ from a quoted one only at one place, as the items of a list do. */
function valuesInShape({ origin: { original } }: Comparison, line: Term[], at: number): number {
  const [before, after] = [line.slice(0, at), line.slice(at + 1)];
  const starts =
    before.length > 0
      ? original.find(before, MOST_PLACES)
      : original.find(after, MOST_PLACES).map((start) => start - 1);
  const alike = starts.filter((start) =>
    line.every(({ key }, index) => index === at || original.terms[start + index]?.key === key),
  );
  // A string that the file has elsewhere may be the next item that the quote shows.
  if (line[at]?.type === 'string' && original.positionsOf(line[at].key).length > 0) return alike.length;
  return new Set(alike.map((start) => original.terms[start + at]?.key)).size;
}

/** Whether the equal code beside a pair, on its own line, leaves no doubt which of the source's lines is meant. */
function isAnchored(comparison: Comparison, pair: Pair, others: readonly OriginFile[]): boolean {
  const line = comparison.lineOf(pair);
  const following = comparison.pairs[pair.index + 1];
  // A dropped negation, and the modifiers that an added `async` stands among, look like a gap in the quote but are not one.
  const left = comparison.run(pair.is === 'same' ? { ...pair, skipped: [] } : pair, -1);
  const isModifier = pair.term.key === 'async' && following?.is === 'same';
  const right = isModifier ? [following, ...comparison.run(following, 1)] : comparison.run(pair, 1);
  const isHeld = (left.length > 0 || line[0] === pair) && (right.length > 0 || line.at(-1) === pair);
  const isOwn = ({ is, term }: Pair) => is === 'same' && term.line === pair.term.line && isTelling(term);
  const isFirm = left.length + right.length >= Math.min(FIRM_CONTEXT, Math.max(2, line.length - 1));
  if (!isHeld || !isFirm || isImport(comparison, pair) || ![...left, pair, ...right].some(isOwn)) return false;
  const differing = line.filter(({ is, term }) => is !== 'same' && term.type !== 'operator').length;
  const isStitched = line.slice(1).some(({ skipped, term }) => !skipped && term.begins !== 'elision');
  // Another operator may only make up for another keyword or operand.
  if (isStitched || differing > (pair.term.type === 'operator' ? 0 : Math.max(1, line.length / 4))) return false;
  const terms = line.map(({ term }) => term);
  if (isLiteral(pair.term) && valuesInShape(comparison, terms, terms.indexOf(pair.term)) > 1) return false;
  // A line that has lost its opening `await` still stands in the source, after that word.
  const isCutAtStart = pair.is === 'same' && line[0] === pair;
  return [comparison.origin, ...others].every(({ original }) =>
    original.find(terms, MOST_PLACES).every((start) => isCutAtStart && original.terms[start - 1]?.key === 'await'),
  );
}

/** The terms of a quote that stand where the source has something else. */
export function changesIn(comparison: Comparison, others: readonly OriginFile[]): Change[] {
  const changes: Change[] = [];
  for (const pair of comparison.pairs) {
    const change = changeAt(pair, comparison);
    if (!change || (change.what === 'async' && isAsyncThere(comparison, pair))) continue;
    const isPolarity = change.what === 'negation' || /^[!=]==?$/.test(pair.term.key);
    // `!name` may stand for `name.length === 0`.
    const isShortened = comparison.lineOf(pair).some(({ index, skipped }) => index > pair.index && skipped?.length);
    if (isPolarity && (isShortened || opensOtherBody(comparison, pair))) continue;
    if (change.what === 'literal' && [isInlined, isReordered, isLaterAlternative].some((is) => is(comparison, pair)))
      continue;
    changes.push({ pair, ...change, anchored: isAnchored(comparison, pair, others) });
    if (changes.length === MOST_CHANGES) break;
  }
  return changes;
}
