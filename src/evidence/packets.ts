import type { Excerpt, Packet, Packets } from '../model/packet.js';
import { linesOverlap } from '../model/position.js';
import { resolveName } from '../resolve/candidates.js';
import { contextsOf } from '../session/context.js';
import type { RunChapter } from '../session/run/chapters.js';
import type { Run } from '../session/run/check.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';
import { hashOf } from '../text/hash.js';

export const PACKET_LINES = 400;

export interface PacketSettings {
  /** Also give the packets that have no open statement. */
  all?: boolean;
}

/** One chapter's packets. With `line`, only those that hold that line, whatever their statements' states. */
export async function chapterPackets(
  session: Session,
  checked: RunChapter,
  { all, line }: PacketSettings & { line?: number } = {},
): Promise<Packet[]> {
  if (!checked.input || checked.summary.error) return [];
  const chapter = await parsedChapter(checked.input, session.store);
  const contextAt = await contextsOf(session, chapter);
  const lines = chapter.document.text.split(/\r?\n/);
  const packets: Packet[] = [];
  for (const section of chapter.document.sections.keys()) {
    const own = chapter.statements.flatMap((statement, index) => {
      const result = checked.statements[index];
      return result && chapter.document.blocks[statement.block]?.section === section ? [{ statement, result }] : [];
    });
    const [first, last] = [own[0]?.result, own.at(-1)?.result];
    if (!first || !last) continue;
    const doc = { path: chapter.path, line: first.doc.line, endLine: last.doc.endLine };
    if (line ? !linesOverlap(doc, { line, endLine: line }) : !all && own.every((each) => each.result.state !== 'open'))
      continue;
    const excerpts: Excerpt[] = [];
    const statements: Packet['statements'] = [];
    let left = PACKET_LINES;
    for (const { statement, result } of own) {
      const { source } = contextAt(statement);
      const ranges = checked.results
        .filter(({ id }) => result.results.includes(id))
        .flatMap(({ evidence }) =>
          evidence.map(({ commit, path, line, endLine }) => ({ commit, path, line, endLine })),
        );
      for (const passage of statement.passages)
        for (const name of chapter.passages[passage]?.mentions ?? []) {
          if (name.type !== 'name') continue;
          const [found] = await resolveName(contextAt(statement), { ...statement, passage }, name, source.head);
          if (found) ranges.push({ ...found.declaration, commit: source.head.commit });
        }
      const evidence = new Set<string>();
      for (const { commit, path, line, endLine } of ranges) {
        let excerpt = excerpts.find((each) => each.path === path && each.line <= line && line <= each.endLine);
        if (!excerpt && commit === source.head.commit) {
          const text =
            (await source.head.read(path))?.split(/\r?\n/).slice(line - 1, Math.min(endLine, line + 39)) ?? [];
          if (text.length === 0 || text.length > left) continue;
          left -= text.length;
          excerpt = {
            id: `e${excerpts.length + 1}`,
            commit,
            path,
            line,
            endLine: line + text.length - 1,
            text: text.join('\n'),
            why: 'the text names it',
          };
          excerpts.push(excerpt);
        }
        if (excerpt) evidence.add(excerpt.id);
      }
      statements.push({ ...result, evidence: [...evidence] });
    }
    const ids = new Set(statements.flatMap(({ results }) => results));
    packets.push({
      id: hashOf(first.id).slice(0, 12),
      doc,
      headings: [],
      text: lines.slice(doc.line - 1, doc.endLine).join('\n'),
      statements,
      results: checked.results
        .filter(({ id }) => ids.has(id))
        .map(({ id, rule, status, severity, message, unchecked }) => ({
          id,
          rule,
          status,
          severity,
          message,
          unchecked,
        })),
      excerpts,
    });
  }
  return packets;
}

export async function packetsOf(session: Session, run: Run, settings: PacketSettings = {}): Promise<Packets> {
  const packets: Packet[] = [];
  for (const chapter of run.chapters) packets.push(...(await chapterPackets(session, chapter, settings)));
  return { schemaVersion: 1, snapshots: run.report.snapshots, packets };
}
