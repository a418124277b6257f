import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import { holdsLine } from '../../src/model/position.js';
import type { Comparison, Pair } from './comparison.js';
import type { Fault } from './fault.js';
import { quoteMoves } from './messages.js';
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
  /** Whether it follows a handler that lets nothing through, and so runs as surely as in a `finally`. */
  alwaysRuns: boolean;
}

const KEYWORD = /^[\s}]*(?:async )?(try|finally|except|catch|else|elif|if|for|while|with)\b/;
const CATCH_ALL = /^[\s}]*(?:catch\b|except(?: (?:Base)?Exception\b|:))/;
const OPENS_BLOCK = /[:{]\s*(?:(?:\/\/|#).*)?$/;
/** A variable that is only declared does the same on either side of a block's edge. */
const BARE_DECLARATION = /^\s*(?:var|let) [^=]*$/;
/** A closing bracket, a comment or nothing: none of these begins a statement. */
const NO_STATEMENT = /^\s*(?:$|[)\]{]|\/[/*]|[#*])/;
const HANDLERS = new Set(['finally', 'except', 'catch']);
const BRANCHES = new Set(['if', 'elif', 'for', 'while']);
const LONGEST_BLOCK = 400;

function headersAround(lines: readonly string[], line: number): Header[] {
  const own = lines[line - 1] ?? '';
  const keyword = KEYWORD.exec(own)?.[1];
  const headers: Header[] = keyword ? [{ line, keyword }] : [];
  let depth = own.search(/\S/);
  for (let above = line - 1; depth > 0 && above >= Math.max(1, line - LONGEST_BLOCK); above--) {
    const text = lines[above - 1] ?? '';
    if (NO_STATEMENT.test(text) || text.search(/\S/) >= depth) continue;
    depth = text.search(/\S/);
    headers.push({ line: above, keyword: KEYWORD.exec(text)?.[1] ?? '' });
  }
  return headers;
}

function followsCatchAll(lines: readonly string[], line: number): boolean {
  const depth = (lines[line - 1] ?? '').search(/\S/);
  const above = lines.slice(0, line - 1);
  const at = above.findLastIndex((text) => text.search(/\S/) <= depth && /^[\s}]*\w/.test(text));
  const isHandler = above[at]?.search(/\S/) === depth && CATCH_ALL.test(above[at] ?? '');
  return isHandler && !above.slice(at).some((text) => /\b(?:raise|throw|return)\b/.test(text));
}

/** The source's line that a line of the quote repeats, when it can be no other. */
function sourceLineOf({ origin }: Comparison, line: Pair[]): number | undefined {
  const terms = line.map(({ term }) => term);
  const [place, another] = terms.filter(isTelling).length > 0 ? origin.original.find(terms, 2) : [];
  const first = origin.original.terms[place ?? -1];
  return another === undefined && (first?.begins === 'line' || first?.begins === 'elision') ? first.line : undefined;
}

const has = (headers: Header[], keyword: string): boolean => headers.some((each) => each.keyword === keyword);
const triesIn = (headers: Header[]): Header[] => headers.filter(({ keyword }) => keyword === 'try');
const opensAt = (headers: Header[], line: number): boolean => headers.some((each) => each.line === line);

type Move = { keyword: string; into: boolean } | undefined;

/** A line that is put in a `try` or one of its handlers, or is taken out of one whose `try` the quote shows. */
function movedAcrossTry({ around, aroundSource, alwaysRuns }: Placed, all: Placed[], isFaithful: boolean): Move {
  const added = around.find(
    ({ keyword }) => (keyword === 'try' || HANDLERS.has(keyword)) && !has(aroundSource, keyword),
  );
  // A quote may write out the `try` that a context manager holds.
  if (added && (isFaithful || !has(aroundSource, 'with'))) return { keyword: added.keyword, into: true };
  const left = aroundSource.find(({ keyword, line }) => {
    if (has(around, keyword)) return false;
    const isShown = (other: Placed) => opensAt(other.aroundSource, line) && has(other.around, keyword);
    // Of two nested `try` blocks, a quote that keeps one keeps the inner.
    const isKept = (other: Placed) =>
      triesIn(other.aroundSource).findIndex((each) => each.line === line) < triesIn(other.around).length;
    if (keyword === 'try')
      return !around.some((each) => HANDLERS.has(each.keyword)) && all.some((each) => isShown(each) && isKept(each));
    if (keyword === 'finally' && alwaysRuns && !isFaithful) return false;
    // A handler's line that follows the code which it guards reads as its next step.
    const isGuarded = (other: Placed) =>
      other.sourceLine < line && has(other.aroundSource, 'try') && (isFaithful || has(other.around, 'try'));
    return HANDLERS.has(keyword) && (all.some(isShown) || all.some(isGuarded));
  });
  return left && { keyword: left.keyword, into: false };
}

/** A line that stands on the other side of a condition or loop than in the source. */
function movedAcrossBranch(placed: Placed, all: Placed[]): Move {
  for (const { line, sourceLine, around } of all) {
    const [header] = around;
    if (header?.line !== line || !BRANCHES.has(header.keyword) || line >= placed.line) continue;
    // Two loops of the quote may read as the same line of the source.
    if (sourceLine === placed.sourceLine) continue;
    const into = opensAt(placed.around, line);
    if (into !== opensAt(placed.aroundSource, sourceLine)) return { keyword: header.keyword, into };
  }
  return undefined;
}

/** The statements that a quote moves across `try`, a handler, a condition or a loop. */
export async function nestingFaults(comparison: Comparison, code: string, { fidelity }: QuoteClaim): Promise<Fault[]> {
  const { snapshot, path } = comparison.origin;
  const [quoted, source] = [code.split('\n'), (await snapshot.read(path))?.split('\n') ?? []];
  const all = [...comparison.lines].flatMap(([line, pairs]): Placed[] => {
    const sourceLine = sourceLineOf(comparison, pairs);
    const text = quoted[line - 1] ?? '';
    const isWrapped = KEYWORD.test(text) && !OPENS_BLOCK.test(text);
    if (sourceLine === undefined || isWrapped || BARE_DECLARATION.test(text)) return [];
    const [around, aroundSource] = [headersAround(quoted, line), headersAround(source, sourceLine)];
    return [{ line, sourceLine, around, aroundSource, alwaysRuns: followsCatchAll(quoted, line) }];
  });
  // Code that has lost its indentation shows no blocks.
  if (!quoted.some((text) => /^\s+\S/.test(text)) && quoted.some((text) => KEYWORD.test(text))) return [];
  const faults = new Map<string, Fault>();
  const moveOf = (placed: Placed, among: Placed[]) =>
    among.length > 1
      ? (movedAcrossTry(placed, among, fidelity === 'faithful') ?? movedAcrossBranch(placed, among))
      : undefined;
  for (const placed of all.filter((each) => moveOf(each, all))) {
    // A line of another function says nothing about the blocks of this one.
    const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
    const functionOf = ({ sourceLine }: Placed) =>
      declarations.findLast((each) => each.hasBody && holdsLine(each, sourceLine));
    const move = moveOf(
      placed,
      all.filter((each) => functionOf(each) === functionOf(placed)),
    );
    const key = `${move?.keyword} ${move?.into}`;
    if (!move || faults.has(key)) continue;
    const at = { line: placed.sourceLine, endLine: placed.sourceLine };
    faults.set(key, { line: placed.line, certainty: 'lexical', problem: quoteMoves({ path, ...move }), at });
  }
  return [...faults.values()];
}
