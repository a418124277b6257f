import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Element } from '../../src/model/claims/diagrams.js';
import { groupBy } from '../../src/model/lists.js';
import { allMatches } from '../../src/model/matches.js';
import type { LineRange } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { routineAt } from '../../src/resolve/flow/routines.js';
import { matchPath } from '../../src/resolve/path-match.js';
import { narrowPaths } from '../../src/resolve/scope.js';
import { hasOutlines } from '../../src/source/languages/conventions.js';
import { eventOf } from '../../src/source/outline-parts.js';
import { filesOfModule, holdersOf, speaksOf } from '../common/diagrams/files.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import type { Message } from '../common/diagrams/participants.js';
import { messagesIn, participantOf } from '../common/diagrams/participants.js';
import { isNamed } from '../common/diagrams/precedence.js';

/** The code that a participant stands for. */
export interface Home {
  name: string;
  /** The file that declares it, or its module's files. */
  files: [string, ...string[]];
}

/** A message that names an event which only other code emits. */
export interface ForeignEvent {
  message: Element;
  sender: Home;
  event: string;
  emitter: LineRange & { path: string };
}

/** A message to a class of which the sender's code knows nothing. */
export interface UnknownReceiver {
  message: Element;
  sender: Home;
  receiver: Home;
}

const EVENT = /^[a-z][\w-]{0,40}[/:][a-z][\w/:-]{0,60}$/;

async function moduleOf({ claim, snapshot }: BoundDiagram, id: string): Promise<Home | undefined> {
  const [{ written: name = '' } = {}, ...others] = claim.participants[id]?.names ?? [];
  const isModule = /^[a-z][\w-]*$/.test(name) && others.every(({ shape }) => shape === 'word');
  const [first, ...files] = isModule ? await filesOfModule(snapshot, name) : [];
  return first === undefined ? undefined : { name, files: [first, ...files] };
}

/** The one file of code that a label is the path of. */
async function fileOf({ claim, snapshot }: BoundDiagram, id: string): Promise<Home | undefined> {
  const name = claim.participants[id]?.text ?? '';
  const [path, other] = /^[\w./-]+$/.test(name) && hasOutlines(name) ? (await matchPath(name, snapshot)).files : [];
  return path && !other ? { name, files: [path] } : undefined;
}

export async function homeOf(bound: BoundDiagram, id: string): Promise<Home | undefined> {
  const module = (await moduleOf(bound, id)) ?? (await fileOf(bound, id));
  const declaration = module ? undefined : (await participantOf(bound, id))?.declaration;
  return declaration ? { name: declaration.name, files: [declaration.path] } : module;
}

/** The lines that pass an event to a call which emits it, found without parsing. */
async function emittersOf(snapshot: Snapshot, event: string): Promise<ForeignEvent['emitter'][]> {
  // A pattern that opens with the event is many times quicker to look for.
  const asArgument = new RegExp(`${event}(?<=(\\w{1,60})\\(\\s{0,80}['"\`]${event})['"\`]`, 'g');
  const emitters: ForeignEvent['emitter'][] = [];
  for (const path of await holdersOf(snapshot, event)) {
    const text = (await snapshot.read(path)) ?? '';
    const call = allMatches(text, asArgument).find(([, callee = '']) => eventOf([callee], event));
    const line = call && text.slice(0, text.lastIndexOf('(', call.index)).split('\n').length;
    if (line) emitters.push({ path, line, endLine: line });
  }
  return emitters;
}

async function foreignEventOf(bound: BoundDiagram, { element: message, from, to }: Message): Promise<ForeignEvent[]> {
  const { context, claim, snapshot } = bound;
  const event = message.names.find(({ written }) => EVENT.test(written))?.written;
  const sender = event && message.cues.includes('emits') ? await homeOf(bound, from) : undefined;
  if (!event || !sender || (await snapshot.occurrences(event, { paths: sender.files, limit: 1 })).length > 0) return [];
  const own = [
    ...sender.files,
    ...(await snapshot.filesExtending(sender.name)),
    ...((await homeOf(bound, to))?.files ?? []),
  ];
  const emitters = await emittersOf(snapshot, event);
  if (emitters.some(({ path }) => own.map(folderOf).includes(folderOf(path)))) return [];
  // The sender may have another file's function emit it.
  for (const emitter of emitters) {
    const name = (await routineAt(snapshot, emitter.path, emitter))?.outline.name ?? '';
    if (isDistinctive(name) && (await speaksOf(snapshot, sender.files, [name]))) return [];
  }
  const { paths } = await narrowPaths(
    context,
    claim,
    snapshot,
    emitters.map(({ path }) => path),
  );
  return emitters.filter(({ path }) => path === paths[0]).map((emitter) => ({ message, sender, event, emitter }));
}

export const foreignEventsIn = async (bound: BoundDiagram): Promise<ForeignEvent[]> =>
  (await Promise.all(messagesIn(bound).map((message) => foreignEventOf(bound, message)))).flat();

async function unknownReceiverOf(
  bound: BoundDiagram,
  { element: message, from, to }: Message,
): Promise<UnknownReceiver[]> {
  const { snapshot, drawings } = bound;
  if (from === to || drawings.some((drawing) => isNamed(drawing, message))) return [];
  const sender = await moduleOf(bound, from);
  const receiver = sender && (await participantOf(bound, to))?.declaration;
  if (!sender || receiver?.kind !== 'class') return [];
  // An instance is often named by the last word of its class, and a message may go through an interface or an event.
  const clues = [
    wordsOf(receiver.name).at(-1) ?? '',
    ...message.names.filter(({ shape }) => shape !== 'word').map(({ parts }) => parts.at(-1) ?? ''),
  ];
  const haveMet =
    (await speaksOf(snapshot, sender.files, clues)) || (await speaksOf(snapshot, [receiver.path], [sender.name]));
  return haveMet ? [] : [{ message, sender, receiver: { name: receiver.name, files: [receiver.path] } }];
}

/** One for each pair of participants. */
export async function unknownReceiversIn(bound: BoundDiagram): Promise<UnknownReceiver[]> {
  const found = (await Promise.all(messagesIn(bound).map((message) => unknownReceiverOf(bound, message)))).flat();
  return [...groupBy(found, ({ sender, receiver }) => `${sender.name} ${receiver.name}`).values()].map(
    ([first]) => first,
  );
}
