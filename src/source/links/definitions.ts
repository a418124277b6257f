import type { Located, Snapshot } from '../../model/source.js';
import { declarationsIn, parentOf } from './located.js';
import { lookUp } from './lookup.js';
import { membersOfType } from './members.js';

const SELF = /^(?:this|self|cls)$/;

async function classAround(snapshot: Snapshot, inner: Located | undefined): Promise<Located[]> {
  if (!inner || inner.kind === 'class') return inner ? [inner] : [];
  if (inner.receiver) return (await lookUp(snapshot, inner, [inner.receiver])).declarations;
  return classAround(snapshot, await parentOf(snapshot, inner));
}

/** Follows declared types, initialisers, imports and base classes, one part at a time. */
async function bySyntax(snapshot: Snapshot, path: string, line: number, parts: readonly string[]): Promise<Located[]> {
  const all = await declarationsIn(snapshot, path);
  const holds = (each: Located) => each.line <= line && line <= each.endLine;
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

export function definitionsOf(
  snapshot: Snapshot,
  path: string,
  line: number,
  parts: readonly string[],
): Promise<Located[]> {
  return bySyntax(snapshot, path, line, parts);
}
