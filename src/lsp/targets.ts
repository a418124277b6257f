import type { Chapter } from '../model/chapter.js';
import type { LineRange, Span } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import { resolveName } from '../resolve/candidates.js';
import { bindFile } from '../resolve/file.js';
import { bindSnapshot } from '../resolve/snapshot.js';
import { contextsOf } from '../session/context.js';
import type { Session, SessionSource } from '../session/session.js';

const MOST_TARGETS = 8;

export interface Targets {
  source: SessionSource;
  snapshot: Snapshot;
  /** Best first. */
  places: (LineRange & { path: string })[];
}

export const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;

/** The declarations or lines that the name or path at an offset means, at the snapshot that its sentence speaks of. */
export async function targetsAt(session: Session, chapter: Chapter, offset: number): Promise<Targets | undefined> {
  const index = chapter.passages.findIndex(({ mentions }) => mentions.some(({ span }) => holds(span, offset)));
  const passage = chapter.passages[index];
  const mention = passage?.mentions.find(({ span }) => holds(span, offset));
  if (!passage || !mention || mention.type === 'version') return undefined;
  const place = { block: passage.block, passage: index, span: mention.span };
  const context = (await contextsOf(session, chapter))(place);
  const { source } = context;
  const { snapshot = source.head } = await bindSnapshot(context, place);
  if (mention.type === 'name') {
    const candidates = (await resolveName(context, place, mention, snapshot)).slice(0, MOST_TARGETS);
    return { source, snapshot, places: candidates.map(({ declaration }) => declaration) };
  }
  const binding = await bindFile(context, place, mention, snapshot);
  if (binding.found !== 'file') return undefined;
  const { line, endLine } = mention.lines[0] ?? { line: 1, endLine: 1 };
  return {
    source,
    snapshot: binding.snapshot,
    places: binding.paths.slice(0, MOST_TARGETS).map((path) => ({ path, line, endLine })),
  };
}
