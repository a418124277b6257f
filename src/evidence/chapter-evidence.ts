import type { Chapter } from '../model/chapter.js';
import { remembered } from '../model/memo.js';
import type { Excerpt } from '../model/packet.js';
import { lineStarts } from '../model/position.js';
import type { Result } from '../model/report.js';
import { contextsOf, type SessionContext } from '../session/context.js';
import type { Session } from '../session/session.js';
import { sizeOf } from './chunks.js';
import { type ExcerptReader, excerptReader } from './excerpts.js';
import { type Found, type Piece, search } from './search.js';
import { type Selection, select } from './select.js';
import { largest } from './shares.js';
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

const MOST_EXCERPTS_A_QUERY = 8;

async function searchChapter(session: Session, chapter: Chapter, results: readonly Result[][]): Promise<Searched[]> {
  const contextAt = await contextsOf(session, chapter);
  const searched = chapter.statements.map(
    (statement, at): Searched => ({
      subject: subjectOf(chapter, statement, results[at] ?? []),
      context: contextAt({ ...statement, passage: statement.passages[0] }),
      found: new Map(),
    }),
  );
  const bySource = new Map<SessionContext, Searched[]>();
  for (const each of searched) remembered(bySource, each.context, () => []).push(each);
  for (const [context, own] of bySource) {
    const found = await search(
      context,
      own.map(({ subject }) => subject),
      session.store,
    );
    for (const [at, each] of own.entries()) each.found = found[at] as Found;
  }
  return searched;
}

const inSourceOrder = (a: Piece, b: Piece): number =>
  a.commit === b.commit && a.path === b.path
    ? a.line - b.line
    : `${a.path} ${a.commit}` < `${b.path} ${b.commit}`
      ? -1
      : 1;

async function evidenceOf(
  session: Session,
  { subjects, pieces }: Selection,
  all: readonly Searched[],
  readExcerpt: ExcerptReader,
) {
  const searched = subjects.map((at) => all[at] as Searched);
  const excerpts: Excerpt[] = [];
  const ids = new Map<Piece, string>();
  for (const piece of [...pieces].sort(inSourceOrder)) {
    const worthTo = ({ found }: Searched) => found.get(piece) ?? 0;
    const { subject, context } = searched.reduce((best, each) => (worthTo(each) > worthTo(best) ? each : best));
    const excerpt = await readExcerpt(context.source, piece);
    if (!excerpt) continue;
    const id = `e${excerpts.length + 1}`;
    ids.set(piece, id);
    excerpts.push({
      id,
      ...excerpt,
      ...(piece.name && { declaration: piece.name }),
      why: piece.why(subject)[session.lang],
      ...(session.sources.length > 1 && { source: context.source.label }),
    });
  }
  const bestFirst = ({ found, subject }: Searched) => {
    const shown = [...found].filter(([piece]) => ids.has(piece));
    const forSize = new Map(
      shown.map(([piece, worth]) => [ids.get(piece) as string, worth / (sizeOf(piece) + 2 * WEIGHTS.overhead)]),
    );
    return [...largest(forSize, MOST_EXCERPTS_A_QUERY + subject.queries.length - 1).keys()];
  };
  return { evidence: new Map(subjects.map((at) => [at, bestFirst(all[at] as Searched)])), excerpts };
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
