import { holdsLine } from '../../model/position.js';
import type { Located, Snapshot } from '../../model/source.js';
import type { Position } from '../languages/typescript/checker.js';
import { declarationsIn, namedIn, parentOf } from './located.js';
import { lookUp } from './lookup.js';
import { membersOfType } from './members.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const SELF = /^(?:this|self|cls)$/;

async function classAround(snapshot: Snapshot, inner: Located | undefined): Promise<Located[]> {
  if (!inner || inner.kind === 'class') return inner ? [inner] : [];
  if (inner.receiver) return (await lookUp(snapshot, inner, [inner.receiver])).declarations;
  return classAround(snapshot, await parentOf(snapshot, inner));
}

/** Follows declared types, initialisers, imports and base classes, one part at a time. */
export async function definitionsBySyntax(
  snapshot: Snapshot,
  path: string,
  line: number,
  parts: readonly string[],
): Promise<Located[]> {
  const all = await declarationsIn(snapshot, path);
  const holds = (each: Located) => holdsLine(each, line);
  const parent = all.findLastIndex((each) => holds(each) && (each.hasBody || each.kind === 'class'));
  const [first = '', second, ...more] = parts;
  const takes = ({ parameters }: Located) => parameters?.find(({ name }) => name === first);
  const taker = all.findLast((each) => holds(each) && takes(each));
  const type = taker && takes(taker)?.type;

  let found: { declarations: Located[]; rest: string[] };
  if (SELF.test(first)) found = { declarations: await classAround(snapshot, all[parent]), rest: parts.slice(1) };
  else if (type && second)
    found = { declarations: (await membersOfType(snapshot, type, taker, second)).members, rest: more };
  else found = await lookUp(snapshot, { path, parent: parent < 0 ? undefined : parent, owners: [] }, [...parts]);

  let { declarations } = found;
  for (const named of found.rest) {
    const inner = await Promise.all(declarations.map((owner) => snapshot.members(owner, { named })));
    declarations = inner.flatMap(({ members }) => members);
  }
  return declarations;
}

const checker = () => import('../languages/typescript/checker.js');

/** The declarations at some positions. What has none of its own, such as a parameter, is given as a plain property. */
async function locate(snapshot: Snapshot, positions: Position[]): Promise<Located[]> {
  const at = async ({ path, line, name }: Position): Promise<Located> =>
    (await namedIn(snapshot, path, name)).findLast((each) => holdsLine(each, line)) ?? {
      path,
      line,
      name,
      endLine: line,
      docLine: line,
      kind: 'property',
      owners: [],
    };
  return Promise.all(positions.map(at));
}

/** The checker takes seconds to start, so it is asked only about a member that the source may declare. */
export async function definitionsOf(
  snapshot: Snapshot,
  path: string,
  line: number,
  parts: readonly string[],
): Promise<Located[]> {
  const found = parts.every(Boolean) ? await definitionsBySyntax(snapshot, path, line, parts) : [];
  if (found.length > 0 || parts.length < 2 || !SCRIPT.test(path)) return found;
  const declaring = await snapshot.filesDeclaring(parts.at(-1) ?? '');
  if (!declaring.some((file) => SCRIPT.test(file))) return [];
  const positions = await snapshot.remember(`definitions of ${parts.join('.')} at ${path}:${line}`, async () =>
    (await checker()).checkedDefinitions(snapshot, path, line, parts),
  );
  return locate(snapshot, positions);
}

/** A member that only a type checker can find: of a mapped or conditional type, an inferred value, or a mixin's class. */
export async function inferredMember(snapshot: Snapshot, owner: Located, name: string): Promise<Located[]> {
  const { path, line, kind, supertypes, parameters } = owner;
  const mayBeComputed =
    kind === 'class' || kind === 'interface'
      ? supertypes?.some((each) => each.includes('('))
      : kind !== 'module' && !parameters;
  if (!mayBeComputed || !SCRIPT.test(path) || (await snapshot.filesWith(name)).length === 0) return [];
  // What a dependency's type has, the checker cannot see either.
  if (!(await snapshot.members(owner, { named: name })).computed) return [];
  const positions = await snapshot.remember(`member ${name} of ${owner.name} at ${path}:${line}`, async () =>
    (await checker()).checkedMember(snapshot, { path, line, name: owner.name }, name),
  );
  return locate(snapshot, positions);
}
