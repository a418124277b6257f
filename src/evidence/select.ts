import { sizeOf } from './chunks.js';
import type { Found, Piece } from './piece.js';
import { addTo, type Shares } from './shares.js';
import type { SourceLines, Subject } from './subject.js';
import { WEIGHTS } from './weights.js';

export const PACKET_LINES = 400;
/** What a reader can be asked to read: lines of source for each line of a chapter. */
const LINES_A_CHAPTER_LINE = 11.8;
/** A section is split when its statements' best pieces alone take this many lines. */
const SPLIT_LINES = 340;
const MOST_STATEMENTS = 60;
/** A paragraph or a diagram is kept together for this much longer. */
const BLOCK_ROOM = 1.15;
/** A piece that is worth less than this for each line is left out, though there be room. */
const LEAST_WORTH = 0.0002;

/** The statements of one packet, by their indexes, and what it shows. */
export interface Selection {
  subjects: number[];
  pieces: Piece[];
}

export const holds = (outer: SourceLines, inner: SourceLines): boolean =>
  outer.path === inner.path &&
  outer.commit === inner.commit &&
  outer.line <= inner.line &&
  inner.endLine <= outer.endLine;

const linesIn = (pieces: readonly Piece[]): number => pieces.reduce((sum, piece) => sum + sizeOf(piece), 0);

const bestOf = ({ needed, likely }: Found, count: number): Piece[] => [
  ...needed,
  ...[...likely.keys()].slice(0, count),
];

/** Cuts the chapter at each section, and again where a section needs more code than a packet holds. */
function groupsOf(subjects: readonly Subject[], found: readonly Found[]): number[][] {
  const groups: number[][] = [];
  let wanted: Piece[] = [];
  for (const [at, { section, statement, queries }] of subjects.entries()) {
    const best = bestOf(found[at] as Found, Math.ceil(queries.length / 2) + 1);
    const together = [...wanted, ...best.filter((piece) => !wanted.some((each) => holds(each, piece)))];
    const group = groups.at(-1) ?? [];
    const before = subjects[at - 1];
    const room = before?.statement.block === statement.block ? BLOCK_ROOM : 1;
    const isFull = linesIn(together) > SPLIT_LINES * room || group.length >= MOST_STATEMENTS * room;
    if (before?.section !== section || (isFull && wanted.length > 0 && best.length > 0)) {
      groups.push([at]);
      wanted = best;
    } else {
      group.push(at);
      wanted = together;
    }
  }
  return groups;
}

/** Spends a chapter's lines on the pieces that are worth most for their size, whichever packet wants them. */
export function select(subjects: readonly Subject[], found: readonly Found[], chapterLines: number): Selection[] {
  const selections = groupsOf(subjects, found).map((group): Selection => ({ subjects: group, pieces: [] }));
  let left = Math.max(PACKET_LINES, chapterLines * LINES_A_CHAPTER_LINE);
  const take = ({ pieces }: Selection, piece: Piece) => {
    if (linesIn(pieces) + sizeOf(piece) > PACKET_LINES || pieces.some((each) => holds(each, piece))) return;
    pieces.push(piece);
    left -= sizeOf(piece);
  };
  const offers = selections.flatMap((selection) => {
    const own = selection.subjects.map((at) => found[at] as Found);
    // Each statement gets what it needs and its best piece, however long the chapter's lines are.
    for (const count of [0, 1]) for (const piece of own.flatMap((each) => bestOf(each, count))) take(selection, piece);
    const worth: Shares<Piece> = new Map();
    for (const { likely } of own) addTo(worth, likely);
    return [...worth].map(([piece, total]) => ({
      selection,
      piece,
      worth: total / (sizeOf(piece) + WEIGHTS.overhead),
    }));
  });
  for (const { selection, piece, worth } of offers.sort((a, b) => b.worth - a.worth))
    if (sizeOf(piece) <= left && worth >= LEAST_WORTH) take(selection, piece);
  return selections;
}
