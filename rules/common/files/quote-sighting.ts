import type { LineRange } from '../../../src/model/position.js';
import { type CitedFile, squashed } from './cited-file.js';
import { declarationAround, headOf, lineAt, touches } from './sighting.js';

const SHORTEST_LINE = 12;

/** Where a quote stands in a file, judged by the `count` of its lines that stand there once, and whether that is cited. */
export async function sightQuote(
  file: CitedFile,
  cited: LineRange[],
  quoted: string[],
): Promise<{ at: LineRange; count: number; on: boolean } | undefined> {
  const found = [...new Set(quoted.map(squashed))]
    .filter((code) => code.length >= SHORTEST_LINE)
    .map((code) => file.linesByCode().get(code) ?? []);
  const single = found.filter((lines) => lines.length === 1).flat();
  if (single.length === 0) return undefined;
  const at = { line: Math.min(...single), endLine: Math.max(...single) };
  if (touches(cited, at) || found.flat().some((line) => touches(cited, lineAt(line))))
    return { at, count: single.length, on: true };
  const around = await declarationAround(file, at.line);
  return { at, count: single.length, on: around !== undefined && touches(cited, headOf(around)) };
}
