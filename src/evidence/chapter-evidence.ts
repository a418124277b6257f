import type { Chapter } from '../model/chapter.js';
import { addUnder } from '../model/lists.js';
import type { Excerpt } from '../model/packet.js';
import { lineStarts } from '../model/position.js';
import type { Result } from '../model/report.js';
import { contextsOf, type SessionContext } from '../session/context.js';
import type { Session } from '../session/session.js';
import { sizeOf } from './chunks.js';
import { type ExcerptReader, excerptReader } from './excerpts.js';
import type { Found, Piece } from './piece.js';
import { search } from './search.js';
import { holds, type Selection, select } from './select.js';
import { topOf } from './shares.js';
import { type Subject, subjectOf } from './subject.js';
import { WEIGHTS } from './weights.js';

/** What the search adds to a packet. */
export interface PacketEvidence {
  /** The ids of each statement's excerpts, by the statement's index in the chapter. */
  evidence: Map<number, string[]>;
  excerpts: Excerpt[];
}

interface Searched {
  subject: Subject;
  context: SessionContext;
  found: Found;
}

/** It gets one more for each of its queries. */
const EXCERPTS_A_STATEMENT = 7;

/** A search holds a number for each query and chunk, so a whole book in one file is searched in parts. */
const STATEMENTS_A_SEARCH = 1000;

async function searchChapter(session: Session, chapter: Chapter, results: readonly Result[][]): Promise<Searched[]> {
  const contextAt = await contextsOf(session, chapter);
  const searched = chapter.statements.map(
    (statement, at): Searched => ({
      subject: subjectOf(chapter, statement, results[at] ?? []),
      context: contextAt({ ...statement, passage: statement.passages[0] }),
      found: { likely: new Map(), needed: [] },
    }),
  );
  const bySource = new Map<SessionContext, Searched[]>();
  for (const each of searched) addUnder(bySource, each.context, each);
  for (const [context, all] of bySource)
    for (let from = 0; from < all.length; from += STATEMENTS_A_SEARCH) {
      const own = all.slice(from, from + STATEMENTS_A_SEARCH);
      const found = await search(
        context,
        own.map(({ subject }) => subject),
        session.store,
      );
      for (const [at, each] of own.entries()) each.found = found[at] as Found;
    }
  return searched;
}

function inSourceOrder(a: Piece, b: Piece): number {
  if (a.path !== b.path) return a.path < b.path ? -1 : 1;
  return a.commit === b.commit ? a.line - b.line : a.commit < b.commit ? -1 : 1;
}

/** A statement's excerpts, best first: those that it needs, and then those that are worth most for their size. */
function bestFirst({ found, subject }: Searched, excerpts: readonly Excerpt[]): string[] {
  const forSize = new Map(
    [...found.likely].map(([piece, worth]) => [piece, worth / (sizeOf(piece) + 2 * WEIGHTS.overhead)]),
  );
  const smallestFirst = excerpts.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const ids = [...found.needed, ...topOf(forSize)].flatMap(
    (piece) => smallestFirst.find((each) => holds(each, piece))?.id ?? [],
  );
  return [...new Set(ids)].slice(0, EXCERPTS_A_STATEMENT + found.needed.length + subject.queries.length);
}

async function evidenceOf(
  session: Session,
  { subjects, pieces }: Selection,
  all: readonly Searched[],
  read: ExcerptReader,
) {
  const searched = subjects.map((at) => all[at] as Searched);
  const excerpts: Excerpt[] = [];
  for (const piece of pieces.toSorted(inSourceOrder)) {
    const worthTo = ({ found }: Searched) => (found.needed.includes(piece) ? Infinity : (found.likely.get(piece) ?? 0));
    const { subject, context } = searched.reduce((best, each) => (worthTo(each) > worthTo(best) ? each : best));
    const excerpt = await read(context.source, piece);
    if (!excerpt) continue;
    excerpts.push({
      id: `e${excerpts.length + 1}`,
      ...excerpt,
      ...(piece.name && { declaration: piece.name }),
      why: piece.why(subject)[session.lang],
      ...(session.sources.length > 1 && { source: context.source.label }),
    });
  }
  return { evidence: new Map(subjects.map((at) => [at, bestFirst(all[at] as Searched, excerpts)])), excerpts };
}

/** Finds the code for a chapter's statements, each with the rules' results on it, and deals it into packets. */
export async function chapterEvidence(
  session: Session,
  chapter: Chapter,
  results: readonly Result[][],
): Promise<PacketEvidence[]> {
  const searched = await searchChapter(session, chapter, results);
  const selections = select(
    searched.map(({ subject }) => subject),
    searched.map(({ found }) => found),
    lineStarts(chapter.document.text).length,
  );
  const read = excerptReader();
  const packets: PacketEvidence[] = [];
  for (const selection of selections) packets.push(await evidenceOf(session, selection, searched, read));
  return packets;
}
