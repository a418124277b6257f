import { holdsLine } from '../../src/model/position.js';
import type { Comparison, Pair } from './comparison.js';
import { quoteJoinsTries, quoteMoves, quoteSplices } from './messages.js';
import type { Fault, Quote } from './quote.js';
import { isTelling } from './terms.js';

// Blocks are told by their indentation, which works in any language that is formatted as usual.

/** A line that opens a block. */
interface Header {
  line: number;
  keyword: string;
}

/** A line of the quote that is just one line of the source, with the blocks around each, innermost first. */
interface Placed {
  line: number;
  sourceLine: number;
  around: Header[];
  aroundSource: Header[];
  /** The `try` of each handler that it lies in. */
  handles: number[];
  handlesInSource: number[];
}

const KEYWORD = /^[\s}]*(?:async )?(try|finally|except|catch|else|elif|if|for|while|with)\b/;
const OPENS_BLOCK = /[:{]\s*(?:(?:\/\/|#).*)?$/;
/** The rest of a string may stand flush left, and opens nothing. */
const OPENS_ANYTHING = /(?:[:{([,]|=>)\s*(?:(?:\/\/|#).*)?$/;
/** A declaration that calls nothing does the same on either side of a block's edge. */
const PLAIN_DECLARATION = /^\s*(?:var|let|const) [^(]*$/;
/** A closing bracket, a comment or nothing: none of these begins a statement. */
const NO_STATEMENT = /^\s*(?:$|[)\]{]|\/[/*]|[#*])/;
const ERROR_HANDLING = /^(?:try|finally|except|catch)$/;
const BRANCH = /^(?:if|elif|for|while)$/;
const LONGEST_BLOCK = 400;

function headersAround(lines: readonly string[], line: number): Header[] {
  const own = lines[line - 1] ?? '';
  const keyword = KEYWORD.exec(own)?.[1];
  const headers: Header[] = keyword ? [{ line, keyword }] : [];
  let depth = own.search(/\S/);
  for (let above = line - 1; depth > 0 && above >= Math.max(1, line - LONGEST_BLOCK); above--) {
    const text = lines[above - 1] ?? '';
    if (NO_STATEMENT.test(text) || !OPENS_ANYTHING.test(text) || text.search(/\S/) >= depth) continue;
    depth = text.search(/\S/);
    headers.push({ line: above, keyword: KEYWORD.exec(text)?.[1] ?? '' });
  }
  return headers;
}

/** The source's line that a line of the quote repeats, when it can be no other. */
function sourceLineOf({ origin }: Comparison, line: Pair[]): number | undefined {
  const terms = line.map(({ term }) => term);
  const [place, another] = terms.some(isTelling) ? origin.original.find(terms, 2) : [];
  const first = origin.original.terms[place ?? -1];
  return another === undefined && (first?.begins === 'line' || first?.begins === 'elision') ? first.line : undefined;
}

const only = (headers: Header[], keyword: string): Header[] => headers.filter((each) => each.keyword === keyword);
const has = (headers: Header[], keyword: string): boolean => only(headers, keyword).length > 0;
const opensAt = (headers: Header[], line: number): boolean => headers.some((each) => each.line === line);

type Move = { keyword: string; into: boolean; joins?: boolean } | undefined;

/** A line that is put in a `try` or a handler, or is taken out of one that the quote shows or shows the guarded code of. */
function movedAcrossTry({ around, aroundSource }: Placed, all: Placed[]): Move {
  const added = around.find(({ keyword }) => ERROR_HANDLING.test(keyword) && !has(aroundSource, keyword));
  if (added) return { keyword: added.keyword, into: true };
  const left = aroundSource.find(({ keyword, line }) => {
    if (!ERROR_HANDLING.test(keyword) || has(around, keyword)) return false;
    // Of nested blocks, a quote that shows fewer shows the inner ones.
    const isShown = (other: Placed) =>
      opensAt(only(other.aroundSource, keyword).slice(0, only(other.around, keyword).length), line);
    if (keyword === 'try') return !around.some((each) => ERROR_HANDLING.test(each.keyword)) && all.some(isShown);
    return all.some((other) => isShown(other) || (other.sourceLine < line && has(other.aroundSource, 'try')));
  });
  return left && { keyword: left.keyword, into: false };
}

/** The line of the `try` that each handler among some headers belongs to. */
function triesHandled(lines: readonly string[], headers: Header[]): number[] {
  return [...only(headers, 'except'), ...only(headers, 'catch')].flatMap(({ line }) => {
    const depth = lines[line - 1]?.search(/\S/);
    const from = Math.max(0, line - LONGEST_BLOCK);
    const opensIt = (text: string) => text.search(/\S/) === depth && KEYWORD.exec(text)?.[1] === 'try';
    const at = lines.slice(from, line - 1).findLastIndex(opensIt);
    return at < 0 ? [] : from + at + 1;
  });
}

/** A line that is put under a handler which does not guard it, as when two `try` blocks are shown as one. */
function movedUnderHandler({ line, around, aroundSource }: Placed, all: Placed[]): Move {
  const isMoved = all.some(
    ({ handles: [shown], handlesInSource: real }) =>
      shown !== undefined &&
      shown !== line &&
      opensAt(around, shown) &&
      real.length > 0 &&
      !real.some((each) => opensAt(aroundSource, each)),
  );
  return isMoved ? { keyword: 'try', into: true, joins: true } : undefined;
}

/** A line that stands on the other side of a condition or loop than in the source. */
function movedAcrossBranch(placed: Placed, all: Placed[]): Move {
  for (const { line, sourceLine, around } of all) {
    const [header] = around;
    const isBranch = header?.line === line && BRANCH.test(header.keyword);
    if (!isBranch || line >= placed.line || sourceLine === placed.sourceLine) continue;
    const into = opensAt(placed.around, line);
    if (into !== opensAt(placed.aroundSource, sourceLine)) return { keyword: header.keyword, into };
  }
  return undefined;
}

/** A line that an otherwise exact quote shows in one function or type, after a gap that ends in another. */
async function spliceFaults({ comparison, claim }: Quote, all: Placed[]): Promise<Fault[]> {
  const { snapshot, path } = comparison.origin;
  const strays = all.flatMap((placed) =>
    all
      .filter(({ line }) => line !== placed.line && opensAt(placed.around, line))
      .filter(({ sourceLine }) => !opensAt(placed.aroundSource, sourceLine))
      .map((header) => ({ placed, header })),
  );
  const declarations = strays.length > 0 ? ((await snapshot.analyse('facts', path))?.declarations ?? []) : [];
  for (const { placed, header } of strays) {
    const { line, sourceLine } = placed;
    const owner = declarations.find((each) => each.line === header.sourceLine && each.endLine > each.line);
    const holders = declarations.filter((each) => holdsLine(each, sourceLine));
    const actual = holders.find((each) => !holdsLine(each, header.sourceLine));
    if (!owner || !actual || holders.some(({ name }) => name === owner.name)) continue;
    const certainty = claim.fidelity === 'faithful' ? 'lexical' : undefined;
    const problem = quoteSplices({ path, owner: owner.name, actual: actual.name });
    return [{ line, certainty, problem, at: { line: sourceLine, endLine: sourceLine } }];
  }
  return [];
}

/** The statements that a quote moves across `try`, a handler, a condition or a loop, or into another declaration. */
export async function nestingFaults(quote: Quote): Promise<Fault[]> {
  const { comparison, code, claim } = quote;
  const { snapshot, path } = comparison.origin;
  const [quoted, source] = [code.split('\n'), (await snapshot.read(path))?.split('\n') ?? []];
  // Code that has lost its indentation shows no blocks.
  if (!quoted.some((text) => /^\s+\S/.test(text)) && quoted.some((text) => KEYWORD.test(text))) return [];
  const all = [...comparison.lines].flatMap(([line, pairs]): Placed[] => {
    const sourceLine = sourceLineOf(comparison, pairs);
    const text = quoted[line - 1] ?? '';
    const isWrapped = KEYWORD.test(text) && !OPENS_BLOCK.test(text);
    if (sourceLine === undefined || isWrapped || PLAIN_DECLARATION.test(text)) return [];
    const [around, aroundSource] = [headersAround(quoted, line), headersAround(source, sourceLine)];
    const [handles, handlesInSource] = [triesHandled(quoted, around), triesHandled(source, aroundSource)];
    return [{ line, sourceLine, around, aroundSource, handles, handlesInSource }];
  });
  const moveOf = (placed: Placed, among: Placed[]) =>
    among.length > 1
      ? (movedAcrossTry(placed, among) ?? movedUnderHandler(placed, among) ?? movedAcrossBranch(placed, among))
      : undefined;
  // A retelling joins and flattens blocks as it likes, but has no cause to make up a `try`.
  const counts = ({ keyword, into }: NonNullable<Move>): boolean => {
    if (!comparison.isLabelled || claim.fidelity !== 'faithful') return false;
    // A condition is often wrapped or turned round, so it counts only where nothing but indentation makes its block.
    if (BRANCH.test(keyword)) return comparison.isUnaltered && !code.includes('{\n');
    return comparison.flaws === 0 || (into && keyword === 'try');
  };
  for (const placed of all.filter((each) => moveOf(each, all))) {
    // A line of a helper that is written out in place says nothing about the blocks of the quoted function.
    const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
    const functionOf = ({ sourceLine }: Placed) =>
      declarations.findLast((each) => each.hasBody && holdsLine(each, sourceLine));
    const inFunction = all.filter((each) => functionOf(each) === functionOf(placed));
    const move = inFunction.length * 2 > all.length && moveOf(placed, inFunction);
    const at = { line: placed.sourceLine, endLine: placed.sourceLine };
    if (!move) continue;
    return [
      {
        line: placed.line,
        certainty: counts(move) ? 'lexical' : undefined,
        problem: move.joins ? quoteJoinsTries({ path }) : quoteMoves({ path, ...move }),
        at,
      },
    ];
  }
  return comparison.isUnaltered ? spliceFaults(quote, all) : [];
}
