import { isDistinctive, isPlaceholder } from '../../src/document/mentions/names/shape.js';
import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import { holdsLine } from '../../src/model/position.js';
import type { Located } from '../../src/model/source.js';
import type { Comparison, Pair } from './comparison.js';
import type { Fault } from './fault.js';
import { quoteArguments, quoteCall } from './messages.js';
import { hasCode, type QuotedDeclarations } from './redeclared.js';
import { ITEM_CLOSERS, ITEM_OPENERS, isTelling } from './terms.js';

/** The words of a function, and of the functions of its file that it names, since authors write those out in place. */
async function wordsReachedFrom({ origin }: Comparison, real: readonly Located[]): Promise<Set<string>> {
  const wordsIn = (ranges: readonly Pick<Located, 'line' | 'endLine'>[]) =>
    origin.original.terms
      .filter(({ line }) => ranges.some((range) => holdsLine(range, line)))
      .flatMap(({ key }) => key.match(/\w+/g) ?? []);
  const own = new Set(wordsIn(real));
  const declarations = (await origin.snapshot.analyse('facts', origin.path))?.declarations ?? [];
  return new Set([
    ...own,
    ...wordsIn(declarations.filter(({ name, hasBody }) => hasBody && own.has(name) && name !== real[0]?.name)),
  ]);
}

/** Whether most of a pair's line is the source's, so that the line is a copy with something added. */
function isOnCopiedLine(comparison: Comparison, pair: Pair): boolean {
  const telling = comparison.lineOf(pair).filter(({ term }) => isTelling(term));
  return telling.filter(({ is }) => is === 'same').length * 2 >= telling.length;
}

/** How many arguments the call at a pair is given. */
function argumentCount({ pairs }: Comparison, { index }: Pair, code: string): number {
  let [depth, count, done] = [0, 0, 0];
  for (const { term } of pairs.slice(index + 1)) {
    depth -= Number(ITEM_CLOSERS.has(term.key));
    if (depth === 0 && done > 0) break;
    const isNext = count === 0 || code.slice(done, term.start).trimStart().startsWith(',');
    count += Number(depth === 1 && isNext && !ITEM_CLOSERS.has(term.key));
    depth += Number(ITEM_OPENERS.has(term.key));
    done = term.start + term.text.length;
  }
  return count;
}

/** The calls of the file's own methods that give more arguments than the method takes. */
export async function argumentFaults(comparison: Comparison, code: string): Promise<Fault[]> {
  const { pairs, origin } = comparison;
  const faults: Fault[] = [];
  for (const pair of pairs) {
    const { index, term } = pair;
    const [receiver = '', dot, , bracket] = [-2, -1, 0, 1].map((step) => pairs[index + step]?.term.key);
    if (!/^(?:self|this)$/.test(receiver) || dot !== '.' || bracket !== '(') continue;
    if (comparison.lineOf(pair).every(({ is }) => is === 'same')) continue;
    const methods = await origin.snapshot.declarations(term.key, { paths: [origin.path] });
    const most = Math.max(
      ...methods.map(({ parameters: all }) => (all?.every(({ rest }) => !rest) ? all.length : Infinity)),
    );
    const given = argumentCount(comparison, pair, code);
    if (methods[0] && given > most)
      faults.push({
        line: term.line,
        certainty: 'lexical',
        problem: quoteArguments({ name: term.key, given, most }),
        at: methods[0],
      });
  }
  return faults;
}

/** The calls in a quoted function that the real one does not make. */
export async function callFaults(
  comparison: Comparison,
  { snippet, redeclared }: QuotedDeclarations,
  { fidelity }: QuoteClaim,
): Promise<Fault[]> {
  const { pairs } = comparison;
  const isOwn = (name: string) =>
    snippet.facts.declarations.some((each) => each.name === name || each.parameters?.some((one) => one.name === name));
  const calls = pairs.filter(
    ({ term, index }) => term.type === 'word' && isTelling(term) && pairs[index + 1]?.term.key === '(',
  );
  const faults: Fault[] = [];
  for (const { quoted, real } of redeclared.filter((each) => hasCode(each.quoted) && hasCode(each.real[0]))) {
    const reached = await wordsReachedFrom(comparison, real);
    for (const pair of calls) {
      const { key, line } = pair.term;
      if (!holdsLine(quoted, line) || reached.has(key) || isOwn(key) || isPlaceholder(key)) continue;
      // A plain word such as `get` is most often the language's own, which a retelling may use as it likes.
      const isAdded = fidelity === 'faithful' && isOnCopiedLine(comparison, pair) && !pair.source?.key.startsWith(key);
      if (!isDistinctive(key) && !isAdded) continue;
      faults.push({ line, certainty: 'lexical', problem: quoteCall({ owner: quoted.name, name: key }), at: real[0] });
    }
  }
  return faults;
}
