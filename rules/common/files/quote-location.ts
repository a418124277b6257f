import type { LineRange } from '../../../src/model/position.js';
import { type CitedFile, squashed } from './cited-file.js';
import { declarationAround, headOf, lineAt, touches } from './name-location.js';

const SHORTEST_LINE = 12;
const LEAST_LINES = 3;
/** A quote leaves things out, so its origin may be this many times as long. */
const SPREAD = 3;

/** For each distinct line of a quote that is long enough to tell, where the file has it. */
const linesOfQuote = (file: CitedFile, quoted: string[]): number[][] =>
  [...new Set(quoted.map(squashed))]
    .filter((code) => code.length >= SHORTEST_LINE)
    .map((code) => file.linesByCode().get(code) ?? []);

/** Where a quote stands in a file, judged by the `count` of its lines that stand there once, and whether that is cited. */
export async function locateQuote(
  file: CitedFile,
  cited: LineRange[],
  quoted: string[],
): Promise<{ at: LineRange; count: number; on: boolean } | undefined> {
  const found = linesOfQuote(file, quoted);
  const single = found.filter((lines) => lines.length === 1).flat();
  if (single.length === 0) return undefined;
  const at = { line: Math.min(...single), endLine: Math.max(...single) };
  if (touches(cited, at) || found.flat().some((line) => touches(cited, lineAt(line))))
    return { at, count: single.length, on: true };
  const around = await declarationAround(file, at.line);
  return { at, count: single.length, on: around !== undefined && touches(cited, headOf(around)) };
}

/** Other lines that a quote follows better than a cited range does, which holds just one of its lines or only their twins. */
export function closerOrigin(file: CitedFile, cited: LineRange[], quoted: string[]): LineRange | undefined {
  if (cited.some(({ line, endLine }) => line === endLine)) return undefined;
  const found = linesOfQuote(file, quoted);
  const heldBy = (ranges: LineRange[]) => found.filter((lines) => lines.some((line) => touches(ranges, lineAt(line))));
  const inside = heldBy(cited);
  const [best] = found
    .flatMap((lines) => lines.slice(0, LEAST_LINES))
    .map((line) => {
      const reach = { line, endLine: line + quoted.length * SPREAD };
      const endLine = Math.max(...found.map((lines) => lines.find((each) => touches([reach], lineAt(each))) ?? line));
      return { at: { line, endLine }, held: heldBy([reach]) };
    })
    .sort((a, b) => b.held.length - a.held.length);
  if (!best || touches(cited, best.at) || best.held.length < LEAST_LINES) return undefined;
  const hasTwins = best.held.length > inside.length && inside.every((lines) => best.held.includes(lines));
  return inside.length === 1 || (inside.length > 1 && hasTwins) ? best.at : undefined;
}
