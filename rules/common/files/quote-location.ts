import type { LineRange } from '../../../src/model/position.js';
import { type CitedFile, squashed } from './cited-file.js';
import { distanceTo, lineAt, touches } from './name-location.js';

const SHORTEST_LINE = 12;
const MOST_STARTS = 3;
/** A quote leaves things out, so its origin may be this many times as long. */
const SPREAD = 3;
const ONE_PIECE = 1.25;
/** A quote often opens with lines that are too short to be found. */
export const QUOTE_SLIP = 3;

export interface QuoteLocation {
  at: LineRange;
  cited: 'all' | 'some' | 'none';
  /** Whether the cited lines have at most one of the quote's, as any lines might. */
  byChance?: boolean;
}

/** Whether a range is the quote's, moved: both of its ends are off, the same way and about as far. */
function hasSlid([range, another]: LineRange[], at: LineRange): boolean {
  if (!range || another || range.line === range.endLine) return false;
  const [first, last] = [at.line - range.line, at.endLine - range.endLine];
  const least = Math.min(Math.abs(first), Math.abs(last));
  return first * last > 0 && least > QUOTE_SLIP && Math.abs(first - last) <= Math.max(QUOTE_SLIP, least / 2);
}

/**
 * Where a quote's lines stand thickest in a file, and whether the cited lines hold `all`, `some` or `none` of them.
 * Undefined when too few are found to tell.
 */
export function locateQuote(file: CitedFile, cited: LineRange[], quoted: string[]): QuoteLocation | undefined {
  const found = [...new Set(quoted.map(squashed))]
    .filter((code) => code.length >= SHORTEST_LINE)
    .map((code) => file.linesByCode().get(code) ?? []);
  const heldBy = (ranges: LineRange[]) => found.filter((lines) => lines.some((line) => touches(ranges, lineAt(line))));
  const [best] = found
    .flatMap((lines) => lines.slice(0, MOST_STARTS))
    .map((line) => {
      const reach = { line, endLine: line + quoted.length * SPREAD };
      const endLine = Math.max(...found.map((lines) => lines.find((each) => touches([reach], lineAt(each))) ?? line));
      return { at: { line, endLine }, held: heldBy([reach]) };
    })
    .sort((a, b) => b.held.length - a.held.length);
  if (!best) return undefined;
  const { at, held } = best;
  const inside = heldBy(cited);
  // A quote may open with a comment or a short line, and skip from there.
  const opening = quoted.slice(0, quoted.findIndex((text) => /\w{3}/.test(text)) + 1);
  const opensAt = ({ line }: LineRange) =>
    opening.every((text, index) => file.textOf(lineAt(line + index)).trim() === text.trim());
  const opensThere = opening.length > 0 && cited.some(opensAt);
  const byChance = !opensThere && inside.length <= 1;
  if (opensThere || inside.length >= held.length) return { at, cited: 'all', byChance };
  const isPlaced = held.filter((lines) => lines.length === 1).length > 1;
  if (distanceTo(cited, at) <= QUOTE_SLIP) {
    // A quote that skips much may be cited for any one of its parts.
    const isOnePiece = at.endLine - at.line <= quoted.length * ONE_PIECE;
    if (isPlaced && isOnePiece && hasSlid(cited, at)) return { at, cited: 'some' };
    return touches(cited, at) ? { at, cited: 'all', byChance } : undefined;
  }
  if (inside.length === 0) return isPlaced ? { at, cited: 'none' } : undefined;
  // A range that holds only twins of the quote's lines is the wrong one. One line may be where the quote begins.
  const isTwin = inside.length === 1 || inside.every((lines) => held.includes(lines));
  const isRange = cited.every(({ line, endLine }) => line < endLine);
  return { at, cited: isTwin && isRange && held.length > 2 ? 'some' : 'all', byChance };
}
