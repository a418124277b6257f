import { chapterPackets } from '../evidence/index.js';
import type { Packet } from '../model/packet.js';
import { type Pending, pendingOf } from '../model/pending.js';
import type { Evidence } from '../model/report.js';
import type { Round } from '../model/round.js';
import { uneditedText } from './chapters.js';
import { type ReviewOptions, readRound } from './current.js';
import { checkAsReviewed, movedSnapshot, withRoundSession } from './session.js';

const MOST_EXCERPTS = 2;

export interface ListOptions extends ReviewOptions {
  /** Only what a PASS needs. */
  required?: boolean;
}

export interface Listing {
  pending: Pending[];
  /** The packets that hold the pending statements. */
  packets: Packet[];
}

const statementOf = ({ id, kind, statement }: Pending): string | undefined => (kind === 'statement' ? id : statement);

/** A chapter that was edited since the round began is still listed, without packets. */
async function packetsFor(options: ReviewOptions, round: Round, pending: readonly Pending[]): Promise<Packet[]> {
  const wanting = pending.filter((each) => each.kind === 'statement' || (each.statement && each.evidence.length === 0));
  if (wanting.length === 0) return [];
  const ids = new Set(wanting.map(statementOf));
  return withRoundSession(options, round, async (session) => {
    const paths = [...new Set(wanting.map(({ doc }) => doc.path))].filter((path) => uneditedText(round, path, session));
    if (paths.length === 0 || movedSnapshot(session, round)) return [];
    const packets: Packet[] = [];
    for (const chapter of (await checkAsReviewed(session, round, paths)).chapters)
      packets.push(...(await chapterPackets(session, chapter, { all: true })));
    return packets.filter(({ statements }) => statements.some(({ id }) => ids.has(id)));
  });
}

function bestEvidence({ excerpts }: Packet, ids: readonly string[]): Evidence[] {
  return ids
    .slice(0, MOST_EXCERPTS)
    .flatMap((id) => excerpts.filter((excerpt) => excerpt.id === id))
    .map(({ commit, path, line, endLine, text, why }) => ({ commit, path, line, endLine, excerpt: text, note: why }));
}

/** Gives what has no evidence of its own the best excerpts of its statement. */
export async function withEvidence(
  options: ReviewOptions,
  round: Round,
  pending: readonly Pending[],
): Promise<Listing> {
  const packets = await packetsFor(options, round, pending);
  const found = new Map(
    packets.flatMap((packet) => packet.statements.map(({ id, evidence }) => [id, { packet, evidence }])),
  );
  const shown = (item: Pending): Pending => {
    const own = found.get(statementOf(item) ?? '');
    if (!own) return item;
    const evidence = item.evidence.length > 0 ? item.evidence : bestEvidence(own.packet, own.evidence);
    return { ...item, evidence, packet: own.packet.id };
  };
  return { pending: pending.map(shown), packets };
}

/** What awaits judgement in a review's latest round, with the code that decides it. */
export async function listPending(options: ListOptions = {}): Promise<Listing & { round: Round }> {
  const round = await readRound(options);
  const pending = pendingOf(round).filter(({ required }) => required || !options.required);
  return { round, ...(await withEvidence(options, round, pending)) };
}
