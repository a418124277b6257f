import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Certainty } from '../../../src/model/binding.js';
import type { Element, Label, LabelName } from '../../../src/model/claims/diagrams.js';
import { bareName, type Routine } from '../../../src/model/flow.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Located } from '../../../src/model/source.js';
import { declarationsAnywhere, resolveName } from '../../../src/resolve/candidates.js';
import { bodiesOf } from '../../../src/resolve/flow/routines.js';
import { canProve } from '../../../src/resolve/policy.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { shareStem, stemsOf } from '../terms.js';
import type { BoundDiagram } from './index.js';

/** The class or function that a sequence's participant stands for. */
export interface Participant {
  declaration: Located;
  /** `lexical` when the label only describes it, as "Database" does `SqlDb`. */
  certainty: Certainty;
  /** Empty for a function. */
  members: Located[];
}

/** A solid arrow of a sequence, with the call that its label opens with. */
export interface Message {
  element: Element;
  from: string;
  to: string;
  call?: LabelName;
  /** The last part of `call`. */
  method?: string;
}

const MOST_MESSAGES = 200;
const MOST_NAMESAKES = 3;
const OPENER = /^[\d.\s]*(?:await |calls? |调用 ?)?/i;

/** A label without its number, and without a word that only says that it is a call. */
export const wordingOf = ({ text }: Label): string => text.replace(OPENER, '');

function callIn(element: Element): LabelName | undefined {
  const [call, other] = element.names.filter(({ shape }) => shape === 'call');
  return call && !other && wordingOf(element).startsWith(call.written) ? call : undefined;
}

export const messagesIn = memoByObject(({ claim, diagram }: BoundDiagram): Message[] =>
  claim.elements
    .filter(({ role }) => role === 'message')
    .slice(0, MOST_MESSAGES)
    .flatMap((element) => {
      const edge = diagram.edges[element.edge ?? -1];
      const call = callIn(element);
      return edge ? { element, from: edge.from, to: edge.to, call, method: call?.parts.at(-1) } : [];
    }),
);

export const isFunction = ({ declaration }: Participant): boolean => declaration.parameters !== undefined;

const isClass = ({ kind }: Located): boolean => kind === 'class' || kind === 'interface';

export const membersNamed = ({ members }: Participant, name: string): Located[] =>
  members.filter((member) => bareName(member.name).toLowerCase() === bareName(name).toLowerCase());

/** Whether a function is a participant's own code. */
export function isCodeOf({ declaration, members }: Participant, { path, outline }: Routine): boolean {
  return [declaration, ...members].some(
    (each) => each.path === path && each.docLine <= outline.line && outline.endLine <= each.endLine,
  );
}

async function participantFor({ snapshot }: BoundDiagram, declaration: Located, certainty: Certainty) {
  const all = isClass(declaration) ? (await snapshot.members(declaration)).members : [];
  const isOwn = ({ owners }: Located) => owners.at(-1) === declaration.name;
  const members = all.filter((each) => isOwn(each) || !all.some((own) => isOwn(own) && own.name === each.name));
  return { declaration, certainty, members };
}

/** Whether a file that declares a word also declares a method that the diagram sends to it. It parses nothing. */
async function isBorneOut(bound: BoundDiagram, id: string, files: string[]): Promise<boolean> {
  for (const { to, method } of messagesIn(bound))
    if (to === id && method && (await bound.snapshot.filesDeclaring(method)).some((path) => files.includes(path)))
      return true;
  return false;
}

async function findParticipant(bound: BoundDiagram, id: string): Promise<Participant | undefined> {
  const { context, claim, snapshot } = bound;
  // "Context Window" is not the class `Context`, and "Parser / Lexer" is two.
  const name =
    /^"?((?:[A-Z]\w*\.)?\w+)(?=(?:\(\))?"?(?:$| ?[(（<]| [^\w/+&]))/.exec(claim.participants[id]?.text ?? '')?.[1] ??
    '';
  const parts = name.split('.');
  const files = name ? await snapshot.filesDeclaring(parts.at(-1) ?? '') : [];
  const isPlain = claim.participants[id]?.names[0]?.shape === 'word';
  if (files.length === 0 || (isPlain && !(await isBorneOut(bound, id, files)))) return undefined;
  const candidates = (await resolveName(context, claim, { parts }, snapshot)).filter(
    ({ declaration: each }) => !isSidePath(each.path) && !each.local && (isClass(each) || (each.hasBody && !isPlain)),
  );
  const [first] = candidates;
  if (!first || (candidates.length > 1 && !canProve(first.certainty))) return undefined;
  return participantFor(bound, first.declaration, 'scoped');
}

const known = memoByObject((_: BoundDiagram) => new Map<string, Promise<Participant | undefined>>());

/** The code that a participant's label names. A plain word counts once a message to it names a member of its class. */
export const participantOf = (bound: BoundDiagram, id: string): Promise<Participant | undefined> =>
  remembered(known(bound), id, () => findParticipant(bound, id));

/** A receiver, or else the one class that its sender imports and that its label describes. */
export async function receiverOf(bound: BoundDiagram, { from, to }: Message): Promise<Participant | undefined> {
  const { context, claim, snapshot } = bound;
  const [named, sender] = [await participantOf(bound, to), await participantOf(bound, from)];
  const label = claim.participants[to]?.text.replace(/^[A-Z]/, (first) => first.toLowerCase()) ?? '';
  if (named || !sender || !/^[a-z]{4,}$/.test(label)) return named;
  const describes = (word = '') =>
    word.length > 2 && (label.startsWith(word) || shareStem(stemsOf(label), stemsOf(word)));
  const imports = (await snapshot.analyse('facts', sender.declaration.path))?.imports ?? [];
  const types = imports
    .flatMap(({ names }) => names.map(({ imported }) => imported))
    .filter((name) => /^[A-Z]/.test(name) && describes(wordsOf(name).at(-1)));
  const [only, other] = new Set(types);
  const [found] = only && !other ? await resolveName(context, claim, { parts: [only] }, snapshot) : [];
  if (!found || !canProve(found.certainty) || !isClass(found.declaration)) return undefined;
  return participantFor(bound, found.declaration, 'lexical');
}

/** The functions that a call to a participant runs. A label that names no code may shorten the name of their class. */
export async function calleesOf(bound: BoundDiagram, to: string, method: string): Promise<Routine[]> {
  const { claim, snapshot } = bound;
  const receiver = await participantOf(bound, to);
  if (receiver) {
    const isItself = isFunction(receiver) && receiver.declaration.name === method;
    return bodiesOf(snapshot, isItself ? [receiver.declaration] : membersNamed(receiver, method));
  }
  const words = wordsOf(claim.participants[to]?.text ?? '');
  const all = words.length > 1 ? await declarationsAnywhere(snapshot, method, MOST_NAMESAKES) : [];
  const isShortened = ({ owners }: Located) => words.every((word) => wordsOf(owners.at(-1) ?? '').includes(word));
  return bodiesOf(snapshot, all.filter(isShortened));
}
