import { memoByObject } from '../model/memo.js';
import type { LineRange } from '../model/position.js';

/** Files that differ by more lines than this are taken to be rewritten. */
const MOST_EDITS = 4000;
/** Shorter text, such as a closing brace, is found again by chance. */
const LEAST_TELLING = 16;
const LEAST_LIKENESS = 0.6;

type Lines = readonly string[];

const trimmed = memoByObject((lines: Lines): string[] => lines.map((line) => line.trim()));

/** For each old line, where it is now; for one that was rewritten, the lines in its place, which may be none. */
const placesOf = memoByObject((old: Lines) =>
  memoByObject(async (current: Lines): Promise<LineRange[]> => {
    const { diffArrays } = await import('diff');
    const parts = diffArrays(trimmed(old), trimmed(current), { maxEditLength: MOST_EDITS }) ?? [];
    const places: LineRange[] = [];
    let line = 1;
    for (const [index, { added, removed, count }] of parts.entries()) {
      const next = parts[index + 1];
      const replacement = { line, endLine: line - 1 + (next?.added ? next.count : 0) };
      for (let at = 0; !added && at < count; at++)
        places.push(removed ? replacement : { line: line + at, endLine: line + at });
      if (!removed) line += count;
    }
    return places;
  }),
);

/** The only place in `current` that has the very lines of a range, whatever their indentation. */
export function sameLinesIn(old: Lines, { line, endLine }: LineRange, current: Lines): LineRange | undefined {
  const [block, all] = [trimmed(old).slice(line - 1, endLine), trimmed(current)];
  if (block.join('').length < LEAST_TELLING) return undefined;
  const starts = all.flatMap((_, start) => (block.every((text, at) => all[start + at] === text) ? [start + 1] : []));
  const [start] = starts;
  return start !== undefined && starts.length === 1 ? { line: start, endLine: start + block.length - 1 } : undefined;
}

/** The line that a rewritten one has become: the only one that keeps most of its words. */
function mostAlike(text: string, current: Lines): LineRange | undefined {
  const wordsOf = (line: string) => new Set(line.slice(0, 2000).match(/\w+|[^\s!-~]/g));
  const words = wordsOf(text);
  const alike = current.flatMap((line, index) => {
    const others = wordsOf(line);
    const shared = [...others].filter((word) => words.has(word)).length;
    return shared > LEAST_LIKENESS * Math.max(words.size, others.size / 2) ? [index + 1] : [];
  });
  const [line] = alike;
  return line !== undefined && alike.length === 1 && words.size > 3 ? { line, endLine: line } : undefined;
}

/** Where a range of one version of a file is in another, changed or not. Undefined when nothing took its place. */
export async function followLines(old: Lines, range: LineRange, current: Lines): Promise<LineRange | undefined> {
  const places = await placesOf(old)(current);
  const [first, last] = [places[range.line - 1], places[Math.min(range.endLine, old.length) - 1]];
  const aligned = first && last && first.line <= last.endLine ? { line: first.line, endLine: last.endLine } : undefined;
  const textOf = (lines: Lines, { line, endLine }: LineRange) =>
    trimmed(lines)
      .slice(line - 1, endLine)
      .join('\n');
  if (aligned && textOf(current, aligned) === textOf(old, range)) return aligned;
  // Lines that had twins may be mistaken for them.
  const twins = sameLinesIn(old, range, old) === undefined;
  const alike =
    range.line === range.endLine && aligned?.line !== aligned?.endLine
      ? mostAlike(old[range.line - 1] ?? '', current)
      : undefined;
  return (twins ? undefined : sameLinesIn(old, range, current)) ?? alike ?? aligned;
}
