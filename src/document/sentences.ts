import { allMatches } from '../model/matches.js';
import type { Prose, Stretch } from '../model/prose.js';

/** Longer runs are cut, so that work that is quadratic in a sentence stays bounded. */
const LONGEST_PASSAGE = 2000;
const BOUNDARY = /[。！？]{1,3}[”’」』）)]{0,3}|[.!?]{1,3}["”’)]{0,3}(?=\s)|[(（]|[)）]|\n/g;
const ABBREVIATION = /(?:\b(?:e\.g|i\.e|vs|cf|etc|approx|fig|no)|\.)\.$/i;
/** A line such as `Source: …` is a statement of its own, though Markdown joins it to the line before. */
const LABELLED_LINE = /^(?:[\p{Script=Han}\w ]{1,12}：|[A-Z][\w ]{0,20}: |[-•·✅❌⚠])/u;
const LONGEST_BRACKET = 300;

function trimmed(text: string, from: number, to: number): Stretch[] {
  const piece = text.slice(from, to);
  const start = from + piece.length - piece.trimStart().length;
  const end = from + piece.trimEnd().length;
  return start < end ? [{ from: start, to: end }] : [];
}

/** The stretch without surrounding space, in pieces of bounded length that end between words where they can. */
export function bounded(text: string, from: number, to: number): Stretch[] {
  const pieces: Stretch[] = [];
  let start = from;
  while (to - start > LONGEST_PASSAGE) {
    const window = text.slice(start, start + LONGEST_PASSAGE);
    const gap = Math.max(...[' ', '，', '、', '；'].map((mark) => window.lastIndexOf(mark)));
    const end = start + (gap > 0 ? gap + 1 : LONGEST_PASSAGE);
    pieces.push(...trimmed(text, start, end));
    start = end;
  }
  return [...pieces, ...trimmed(text, start, to)];
}

export function sentencesOf({ text, marks }: Prose): Stretch[] {
  const unbreakable = new Uint8Array(text.length);
  const strongStarts = new Set<number>();
  for (const mark of marks) {
    if (mark.type === 'code' || mark.type === 'link') unbreakable.fill(1, mark.from, mark.to);
    if (mark.type === 'strong') strongStarts.add(mark.from);
  }
  const sentences: Stretch[] = [];
  let start = 0;
  let bracket: number | undefined;
  for (const { 0: found, index } of allMatches(text, BOUNDARY)) {
    if (unbreakable[index]) continue;
    const end = index + found.length;
    if (/[)）]/.test(found)) bracket = undefined;
    if (/^[(（]/.test(found)) bracket = index;
    if (/^[()（）]/.test(found) || (bracket !== undefined && index - bracket < LONGEST_BRACKET)) continue;
    if (found === '\n' && !strongStarts.has(end) && !LABELLED_LINE.test(text.slice(end, end + 24))) continue;
    if (found[0] === '.' && ABBREVIATION.test(text.slice(Math.max(0, end - 8), end))) continue;
    sentences.push(...bounded(text, start, end));
    start = end;
  }
  return [...sentences, ...bounded(text, start, text.length)];
}
