import { mentionOf } from '../../../src/document/mentions/names/index.js';
import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { DiagramNode } from '../../../src/model/diagram.js';
import { bareName } from '../../../src/model/flow.js';
import { memoByObject } from '../../../src/model/memo.js';
import { type Prose, type Stretch, spanOf } from '../../../src/model/prose.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Located } from '../../../src/model/source.js';
import { resolveMember, resolveName } from '../../../src/resolve/candidates.js';
import { codeFilesInScope } from '../../../src/resolve/names/uses.js';
import { severityOf } from '../../../src/resolve/policy.js';
import { isConstructorName } from '../../../src/source/languages/conventions.js';
import { lineText } from '../../../src/source/line-text.js';
import { partsOfSupertype } from '../names/lineage.js';
import { judgeMember } from '../names/membership.js';
import { inDiagram } from './finding.js';
import type { BoundDiagram } from './index.js';
import { memberNamesIn } from './match/members.js';
import { diagramMemberRest } from './messages.js';
import { moduleWith } from './module-boxes.js';

interface DrawnType {
  declarations: Located[];
  members: Located[];
}

const MOST_CLASSES = 60;
const BARE_MEMBER = /^\s*\+?\s*(\w+)(\(\))?\s*$/;

const passagesByOffset = memoByObject(
  ({ context: { chapter }, claim }: BoundDiagram) =>
    new Map((chapter.passagesOf[claim.block] ?? []).map((index) => [chapter.passages[index]?.span.start, index])),
);

function claimOn(bound: BoundDiagram, prose: Prose, words: Stretch): SymbolClaim {
  const name = mentionOf(
    prose,
    0,
    { ...words, form: 'identifier', parts: [prose.text.slice(words.from, words.to)] },
    true,
  );
  const passage = passagesByOffset(bound).get(spanOf(prose).start);
  return { kind: 'symbol', block: bound.claim.block, passage, span: name.span, name, neighbours: [] };
}

/** The source's types that a class diagram draws, by id. */
export const typesIn = memoByObject(async ({ context, claim, diagram, snapshot }: BoundDiagram) => {
  const types = new Map<string, DrawnType>();
  for (const { id, members: [line] = [] } of diagram.type === 'class' ? diagram.nodes.slice(0, MOST_CLASSES) : []) {
    const [words] = memberNamesIn(line?.text ?? '');
    const found = await resolveMember(
      context,
      claim,
      [id],
      (words && line?.text.slice(words.from, words.to)) ?? id,
      snapshot,
    );
    if (found?.certainty !== 'exact' || found.owners.every(({ kind }) => kind === 'key')) continue;
    const members = await Promise.all(found.owners.map(async (owner) => (await snapshot.members(owner)).members));
    types.set(id, { declarations: found.owners, members: members.flat() });
  }
  return types;
});

async function isPrivate({ snapshot }: BoundDiagram, { members }: DrawnType, member: Located): Promise<boolean> {
  // Where some members are marked as exported, the others are not.
  if (member.name.startsWith('_') || (!member.exported && members.some(({ exported }) => exported))) return true;
  const written = await lineText(snapshot, member);
  return /\b(?:private|protected) |#$/.test(written.slice(0, written.indexOf(member.name)));
}

/** The name in a word that joins a real member to its type, as `rows_HashMap` does. */
function withoutType({ members }: DrawnType, line: Prose, { from, to }: Stretch): Stretch[] {
  const word = line.text.slice(from, to);
  return members.flatMap(({ name, type = '' }) => {
    const rest = word.startsWith(`${name}_`) ? word.slice(name.length + 1) : '';
    const isType = /^[A-Z][a-z]/.test(rest) || (rest !== '' && type.split(/\W+/)[0] === rest);
    return isType && !line.text.includes('(') ? { from, to: from + name.length } : [];
  });
}

async function judgeLine(bound: BoundDiagram, { id }: DiagramNode, owners: DrawnType, line: Prose): Promise<Outcome[]> {
  const readings = memberNamesIn(line.text)
    .flatMap((words) => [words, ...withoutType(owners, line, words)])
    .map((words) => claimOn(bound, line, words));
  const real = (word: string) => owners.members.find(({ name }) => bareName(name) === bareName(word))?.name;
  const claim = readings.find(({ name }) => real(name.written)) ?? readings[0];
  if (!claim || [id, 'new'].includes(claim.name.written) || isConstructorName(claim.name.written)) return [];
  const realName = real(claim.name.written);
  // `+File editing` and `+job: "edits files"` tell what the class can do, in the author's own words.
  const isDescribed = !/[(:]/.test(line.text) || /: ?"[^"]*(?: |\p{sc=Han})/u.test(line.text);
  if (!realName && !isDistinctive(claim.name.written) && isDescribed) return [];
  // A type that names no field, such as a wrapper of one value, leaves the author to name what it holds.
  const namesFields = owners.members.some(({ kind }) => kind === 'property' || kind === 'variant');
  if (!realName && !line.text.includes('(') && !namesFields) return [];
  const lookup = { context: bound.context, place: claim, snapshot: bound.snapshot };
  const word = realName ?? claim.name.written;
  const found = await resolveMember(bound.context, bound.claim, [id], word, bound.snapshot);
  const outcome = found && (await judgeMember(lookup, claim, found, word, true));
  const part = `${id}.${claim.name.written}`;
  if (outcome?.status === 'contradicted') {
    const module = await moduleWith(bound.snapshot, id, owners.declarations, word);
    const severity = module ? severityOf('lexical') : outcome.severity;
    return module === 'namesake' ? [] : [{ ...inDiagram(bound, claim, { ...outcome, severity }), part }];
  }
  const member = owners.members.find(({ name }) => name === word);
  if (outcome?.status !== 'supported' || !member) return [];
  const [, name, brackets] = BARE_MEMBER.exec(line.text) ?? [];
  const isBare = name === word && Boolean(brackets) === Boolean(member.parameters) && !member.parameters?.length;
  const isWhole = isBare && !(line.text.includes('+') && (await isPrivate(bound, owners, member)));
  const unchecked = isWhole ? undefined : diagramMemberRest();
  return [{ ...outcome, span: spanOf(line), part, unchecked, provesStatement: isWhole }];
}

async function judgeMembers(bound: BoundDiagram, node: DiagramNode, owners: DrawnType): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const line of node.members ?? []) outcomes.push(...(await judgeLine(bound, node, owners, line)));
  // A common name that shares no member with the source's type is some other type, unless the text points to its file.
  const [found] = await resolveName(bound.context, bound.claim, { parts: [node.id] }, bound.snapshot);
  const isPointedTo =
    found !== undefined &&
    (await codeFilesInScope({ ...bound, place: bound.claim }, 'section')).includes(found.declaration.path);
  return isDistinctive(node.id) || isPointedTo || outcomes.some(({ status }) => status === 'supported') ? outcomes : [];
}

/** An outcome for each member that a class diagram lists. */
export const judgeClasses = memoByObject(async (bound: BoundDiagram): Promise<Outcome[]> => {
  const types = await typesIn(bound);
  const outcomes: Outcome[] = [];
  for (const node of bound.diagram.type === 'class' ? bound.diagram.nodes.slice(0, MOST_CLASSES) : []) {
    const owners = types.get(node.id);
    if (owners) outcomes.push(...(await judgeMembers(bound, node, owners)));
  }
  return outcomes;
});

/** The dotted name by which a declaration extends or implements a type. */
const supertypeOf = ({ supertypes = [] }: Located, name: string): string[] | undefined =>
  supertypes.map(partsOfSupertype).find((parts) => parts.at(-1) === name);

/** The declaration by which one drawn type extends or implements another. */
export const extending = (types: ReadonlyMap<string, DrawnType>, subtype: string, supertype: string) =>
  types.get(subtype)?.declarations.find((each) => supertypeOf(each, supertype));

/** Whether the type that a declaration extends is the drawn one, and not a namesake from a dependency or another module. */
export async function meansSupertype(bound: BoundDiagram, subtype: Located, name: string): Promise<boolean> {
  const drawn = (await typesIn(bound)).get(name)?.declarations;
  if (!drawn) return true;
  const real = await bound.snapshot.definitions(subtype.path, subtype.line, supertypeOf(subtype, name) ?? []);
  return real.some(({ path }) => drawn.some((each) => each.path === path));
}

/** The member of one drawn type whose own type names another. */
export const memberOfType = (types: ReadonlyMap<string, DrawnType>, owner: string, named: string) =>
  types.get(owner)?.members.find(({ type, inferredType }) => (type ?? inferredType)?.split(/\W+/).includes(named));
