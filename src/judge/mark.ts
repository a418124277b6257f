import type { Dependency } from '../model/judgement.js';
import { memoByObject } from '../model/memo.js';
import type { Packet } from '../model/packet.js';
import type { Session } from '../session/session.js';
import { isCodeOrConfig } from '../source/file-kinds.js';
import { hashOf } from '../text/hash.js';
import { contextOf } from './context.js';
import { onLines } from './grounds.js';
import type { Subject } from './subject.js';

const HALF = 5;

/** Not prose or JSON, since prompts and replies may be saved in the source's repository. */
const isProgram = (path: string): boolean => isCodeOrConfig(path) && !path.endsWith('.json');

const programOf = memoByObject(async ({ sources }: Session) => {
  const trees = await Promise.all(sources.map(({ head }) => head.blobs()));
  const files = trees.flatMap((tree) => [...tree].flatMap(([path, { blob }]) => (isProgram(path) ? path + blob : [])));
  return hashOf(files.sort());
});

const codeOf = memoByObject((session: Session) =>
  memoByObject(async ({ excerpts }: Packet) => {
    const parts = await onLines(session, excerpts);
    const texts = excerpts.map(({ path, text }) => path + text);
    return { parts, hash: hashOf(texts.sort(), parts.map(({ hash }) => hash).sort()) };
  }),
);

const byStatement = memoByObject(
  (packets: readonly Packet[]) => new Map(packets.flatMap((packet) => packet.statements.map(({ id }) => [id, packet]))),
);

/** One half stands for the statement with its packet's code, and the other for those and all the rest of the program. */
async function halvesOf(session: Session, subject: Subject, packets: readonly Packet[]) {
  const packet = byStatement(packets).get(subject.id);
  const { parts = [], hash = '' } = packet ? await codeOf(session)(packet) : {};
  const own = hashOf(contextOf(subject), hash);
  return { parts, own: own.slice(0, HALF), whole: hashOf(own, await programOf(session)).slice(0, HALF) };
}

/** The word by which an answer shows what it was given for. Requested code may come from anywhere in the program. */
export async function markOf(session: Session, subject: Subject, packets: readonly Packet[], showsRequested: boolean) {
  const { own, whole } = await halvesOf(session, subject, packets);
  return `m${showsRequested ? '' : own}${whole}`;
}

/** Whether the text and the code that an answer was given for, and all that it rests on, are still the same. */
export async function isCurrent(
  session: Session,
  subject: Subject,
  packets: readonly Packet[],
  { mark, restsOn }: { mark: string; restsOn: readonly Dependency[] },
): Promise<boolean> {
  const { parts, own, whole } = await halvesOf(session, subject, packets);
  const wasShown = ({ source, path, name }: Dependency) =>
    parts.some((each) => each.source === source && each.path === path && each.name === name);
  return mark.endsWith(whole) || (mark.startsWith(`m${own}`) && restsOn.every(wasShown));
}
