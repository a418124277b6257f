import { InputError } from '../model/errors.js';
import type { Packet, Packets } from '../model/packet.js';
import { lineStarts } from '../model/position.js';
import { findChapters, type InlineChapter } from '../session/chapters.js';
import type { RunChapter } from '../session/run/chapters.js';
import type { CheckSettings, Run } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import type { ProjectOptions } from '../session/settings.js';
import { withLineFeeds } from '../text/line-ends.js';
import { chapterPackets, fromEachChapter, type PacketSettings, packetsHeader } from './packets.js';
import { openSecondSearch, type SecondSearch } from './second-search.js';

export interface EvidenceSettings extends PacketSettings, Pick<CheckSettings, 'changed' | 'onProgress'> {
  /** As for `check`. `chapter.md:44` asks for the packet of that line alone. */
  docs?: readonly (string | InlineChapter)[];
}

const WITH_LINE = /^(.+\.\w+):(\d+)$/;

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

async function packetsAsked(
  session: Session,
  chapter: RunChapter,
  lines: readonly (number | undefined)[],
  settings: PacketSettings & { second?: SecondSearch },
) {
  const last = chapter.input ? lineStarts(withLineFeeds(chapter.input.text).replace(/\n$/, '')).length : Infinity;
  const packets = new Map<string, Packet>();
  for (const line of lines) {
    if (line !== undefined && (line < 1 || line > last))
      throw new InputError(`${chapter.summary.path} has no line ${line}; its lines are 1 to ${last}`);
    for (const packet of await chapterPackets(session, chapter, { ...settings, line })) packets.set(packet.id, packet);
  }
  const firstLine = ({ statements }: Packet) => statements[0]?.doc.line ?? 0;
  return [...packets.values()].sort((a, b) => firstLine(a) - firstLine(b));
}

/** The packets that the settings ask for. `check` gives the statements their states. */
export async function runEvidence(
  session: Session,
  options: EvidenceSettings & ProjectOptions,
  check: (settings: CheckSettings) => Promise<Run>,
): Promise<Packets> {
  const { docs = [], all, changed, onProgress } = options;
  const asked = linesAsked(session, docs);
  const run = await check({ docs: docs.map(withoutLine), changed, onProgress });
  const second = openSecondSearch(session, options, run.chapters);
  const packets = await fromEachChapter(run, (chapter) =>
    packetsAsked(session, chapter, asked.get(chapter.summary.path) ?? [undefined], { all, second }),
  ).finally(second?.close);
  return { ...packetsHeader(run), packets };
}
