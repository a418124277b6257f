import { sizeOf } from './chunks.js';
import type { Found, Piece } from './search.js';
import { addTo, largest } from './shares.js';
import type { Subject } from './subject.js';
import { WEIGHTS } from './weights.js';

export const PACKET_LINES = 400;
/** What a reader can be asked to read: lines of source for each line of a chapter. */
const LINES_A_CHAPTER_LINE = 11.5;
/** A section is split when its statements' best pieces alone take this many lines. */
const SPLIT_LINES = 320;
const MOST_STATEMENTS = 60;
/** A piece that is worth less than this for each line is left out, though there be room. */
const LEAST_WORTH = 0.0002;

/** The statements of one packet, by their indexes, and what it shows. */
export interface Selection {
  subjects: number[];
  pieces: Set<Piece>;
}

const linesIn = (pieces: Iterable<Piece>): number => [...pieces].reduce((sum, piece) => sum + sizeOf(piece), 0);

/** Cuts the chapter at each section, and again where a section needs more code than a packet holds. */
function groupsOf(subjects: readonly Subject[], found: readonly Found[]): number[][] {
  const groups: number[][] = [];
  let needed = new Set<Piece>();
  for (const [at, { section, statement, queries }] of subjects.entries()) {
    const best = [...largest(found[at] as Found, Math.ceil(queries.length / 2) + 1).keys()];
    const group = groups.at(-1) ?? [];
    const before = subjects[at - 1];
    // A paragraph or a diagram is kept together a little longer.
    const room = before?.statement.block === statement.block ? 1.4 : 1;
    const isFull =
      linesIn(new Set([...needed, ...best])) > SPLIT_LINES * room || group.length >= MOST_STATEMENTS * room;
    if (before?.section !== section || (isFull && needed.size > 0)) {
      groups.push([at]);
      needed = new Set(best);
    } else {
      group.push(at);
      for (const piece of best) needed.add(piece);
    }
  }
  return groups;
}

/** Spends a chapter's lines on the pieces that are worth most for their size, whichever packet wants them. */
export function select(subjects: readonly Subject[], found: readonly Found[], chapterLines: number): Selection[] {
  const selections = groupsOf(subjects, found).map((group) => ({
    subjects: group,
    pieces: new Set<Piece>(),
    lines: 0,
  }));
  const offers = selections.flatMap((selection) => {
    const worth: Found = new Map();
    for (const at of selection.subjects) addTo(worth, found[at] as Found);
    const firsts = new Set(selection.subjects.flatMap((at) => [...largest(found[at] as Found, 1).keys()]));
    return [...worth].map(([piece, total]) => ({
      selection,
      piece,
      isFirst: firsts.has(piece),
      worth: total / (sizeOf(piece) + WEIGHTS.overhead),
    }));
  });
  offers.sort((a, b) => Number(b.isFirst) - Number(a.isFirst) || b.worth - a.worth);
  let left = Math.max(PACKET_LINES, chapterLines * LINES_A_CHAPTER_LINE);
  for (const { selection, piece, isFirst, worth } of offers) {
    const size = sizeOf(piece);
    // Each statement gets its best piece, however long the chapter's lines are.
    if (selection.lines + size > PACKET_LINES || (!isFirst && (size > left || worth < LEAST_WORTH))) continue;
    selection.pieces.add(piece);
    selection.lines += size;
    left -= size;
  }
  return selections;
}
