import { excerptsFor } from '../evidence/index.js';
import { shortRef } from '../model/commit.js';
import { groupBy } from '../model/lists.js';
import type { Excerpt, Packet } from '../model/packet.js';
import { oneLine } from '../report/escape.js';
import type { Session } from '../session/session.js';
import { clip } from '../text/slices.js';
import type { Due } from './questions.js';
import { type PlacedQuote, sourceNamed } from './quotes.js';

const LINES_FOR_A_NEED = 70;
const NEEDED_LINES = { least: 200, most: 900 };
const LINES_AROUND_QUOTE = 20;
const LONGEST_LINE = 500;
/** A reader must take a gap for code that is hidden, so a gap this short is filled. */
const SHORT_GAP = 3;

type Range = Pick<Excerpt, 'commit' | 'source' | 'path' | 'line' | 'endLine' | 'declaration'>;

const aroundQuote = ({ snapshot, source, path, line, endLine }: PlacedQuote): Range => ({
  commit: snapshot.commit,
  source: source.label,
  path,
  line: Math.max(1, line - LINES_AROUND_QUOTE),
  endLine: endLine + LINES_AROUND_QUOTE,
});

/** The statements' own excerpts, the code around what was quoted against them, and what their readers asked for. */
async function rangesFor(session: Session, packet: Packet, batch: readonly Due[]): Promise<Range[]> {
  const asked = new Set(batch.map(({ subject }) => subject.id));
  const own = new Set(packet.statements.flatMap(({ id, evidence }) => (asked.has(id) ? evidence : [])));
  const isMostOfPacket = batch[0]?.step === 'first' && asked.size * 2 >= packet.statements.length;
  const excerpts = packet.excerpts.filter(({ id }) => isMostOfPacket || own.has(id));
  const needs = [
    ...new Set(batch.flatMap(({ judgement }) => [judgement?.second?.need ?? [], judgement?.need ?? []].flat())),
  ];
  const lines = Math.min(NEEDED_LINES.most, Math.max(NEEDED_LINES.least, needs.length * LINES_FOR_A_NEED));
  return [
    ...excerpts,
    ...batch.flatMap(({ held }) => held?.quotes ?? []).map(aroundQuote),
    ...(needs.length > 0 ? await excerptsFor(session, needs, { packet: { ...packet, excerpts }, lines }) : []),
  ];
}

function joined(ranges: readonly Range[], length: number): Range[] {
  const runs: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.line - b.line)) {
    const last = runs.at(-1);
    const endLine = range.endLine + SHORT_GAP >= length ? length : range.endLine;
    if (last && range.line <= last.endLine + SHORT_GAP + 1) last.endLine = Math.max(last.endLine, endLine);
    else runs.push({ ...range, line: range.line <= SHORT_GAP + 1 ? 1 : range.line, endLine });
  }
  return runs;
}

async function fileText(session: Session, ranges: [Range, ...Range[]]): Promise<string[]> {
  const [{ path, commit, source: label }] = ranges;
  const source = sourceNamed(session, label);
  const isHead = commit === source?.head.commit;
  const snapshot = isHead ? source.head : await source?.at(commit);
  const lines = (await snapshot?.read(path))?.trimEnd().split(/\r?\n/) ?? [];
  const role = commit === source?.base?.commit ? `the earlier snapshot, ${source.base.ref}` : 'not the current code';
  const header = [
    `## ${oneLine(path)} (${lines.length} lines)`,
    session.sources.length > 1 && `source: ${source?.label}`,
    !isHead && `commit: ${shortRef(commit)} (${role})`,
  ];
  const runs = joined(ranges, lines.length);
  return [
    header.filter(Boolean).join('  '),
    ...runs.flatMap(({ line, endLine, declaration }) => [
      ...(line > 1 ? [declaration ? `... next, in ${oneLine(declaration)}` : '...'] : []),
      ...lines
        .slice(line - 1, endLine)
        .flatMap((text, at) => (text.trim() ? `${line + at}\t${clip(text, LONGEST_LINE)}` : [])),
    ]),
    ...(runs.at(-1)?.endLine === lines.length ? [] : ['...']),
  ];
}

/** The code for some statements of a packet, as a prompt shows it: each file once, in the order of its lines. */
export async function shownCode(session: Session, packet: Packet, batch: readonly Due[]): Promise<string> {
  const fileOf = ({ source = session.sources[0].label, commit, path }: Range) => `${source}\0${commit}\0${path}`;
  const files = groupBy(await rangesFor(session, packet, batch), fileOf);
  const texts = await Promise.all([...files.values()].map((ranges) => fileText(session, ranges)));
  return texts.flat().join('\n') || 'No code was found for these statements.';
}
