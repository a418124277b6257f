import { InputError } from '../model/errors.js';
import type { Packet, Packets } from '../model/packet.js';
import { lineStarts } from '../model/position.js';
import { findChapters, type InlineChapter } from '../session/chapters.js';
import { type CheckSettings, runCheck } from '../session/run/check.js';
import { type ProjectOptions, type Session, withSession } from '../session/session.js';
import { chapterPackets, type PacketSettings, packetsHeader } from './packets.js';

export interface EvidenceOptions extends ProjectOptions, PacketSettings, Pick<CheckSettings, 'changed' | 'onProgress'> {
  /** As for `check`. `chapter.md:44` asks for the packet of that line alone. */
  docs?: readonly (string | InlineChapter)[];
}

const WITH_LINE = /^(.+\.(?:md|mdx|markdown)):(\d+)$/i;

const withoutLine = (doc: string | InlineChapter) => (typeof doc === 'string' ? doc.replace(WITH_LINE, '$1') : doc);

/** The lines asked for in each chapter, with `undefined` for the whole chapter. */
function linesAsked(session: Session, docs: readonly (string | InlineChapter)[]): Map<string, (number | undefined)[]> {
  const asked = new Map<string, (number | undefined)[]>();
  for (const doc of docs) {
    const line = typeof doc === 'string' ? WITH_LINE.exec(doc)?.[2] : undefined;
    for (const { path } of findChapters(session, [withoutLine(doc)]))
      asked.set(path, [...(asked.get(path) ?? []), line === undefined ? undefined : Number(line)]);
  }
  return asked;
}

/** Each section's statements, with the source that decides them. Offline, and the same each time. */
export function evidence({ docs = [], ...options }: EvidenceOptions = {}): Promise<Packets> {
  return withSession(options, async (session) => {
    const { all, changed, onProgress } = options;
    const asked = linesAsked(session, docs);
    const run = await runCheck(session, { docs: docs.map(withoutLine), changed, onProgress });
    const packets: Packet[] = [];
    for (const chapter of run.chapters) {
      const { path } = chapter.summary;
      const own = new Map<string, Packet>();
      for (const line of asked.get(path) ?? [undefined]) {
        const last = chapter.input ? lineStarts(chapter.input.text.replace(/\n$/, '')).length : Infinity;
        if (line !== undefined && (line < 1 || line > last))
          throw new InputError(`${path} has no line ${line}; its lines are 1 to ${last}`);
        for (const packet of await chapterPackets(session, chapter, { all, line })) own.set(packet.id, packet);
      }
      const firstLine = ({ statements }: Packet) => statements[0]?.doc.line ?? 0;
      for (const packet of [...own.values()].sort((a, b) => firstLine(a) - firstLine(b))) packets.push(packet);
    }
    return { ...packetsHeader(run), packets };
  });
}
