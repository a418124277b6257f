import type { Lookup } from '../../../src/model/binding.js';
import type { Snapshot } from '../../../src/model/source.js';
import { fateIn, fateOfName, type NameFate } from '../../../src/resolve/name-fate.js';
import { isSidePath, isToolingPath } from '../../../src/source/file-kinds.js';
import { declarationsIn } from '../../../src/source/links/located.js';
import { commandsOf } from '../../../src/source/usage/commands.js';

/** The product's files that hold a name. Tests, examples and tooling only use the product. */
export const productFilesWith = async (snapshot: Snapshot, name: string): Promise<string[]> =>
  (await snapshot.filesWith(name)).filter((path) => !isSidePath(path) && !isToolingPath(path));

/** Where a file gives a name to an owner, as a member or a parameter. With no owner, as any function's parameter. */
async function givenTo(snapshot: Snapshot, path: string, name: string, owner?: string) {
  const last = owner?.split('.').at(-1);
  return (await declarationsIn(snapshot, path)).find((each) => {
    if (each.name === name) return !each.local && each.owners.at(-1) === last;
    const isOwner = !last || each.name === last || (each.name === '__init__' && each.owners.at(-1) === last);
    return isOwner && each.parameters?.some((parameter) => parameter.name === name);
  });
}

/** What history says of a name that an owner lacks. A name that other code still has may have been taken from it alone. */
export async function historyOf(
  { context, snapshot }: Lookup,
  name: string,
  owner?: string,
  path?: string,
): Promise<NameFate | undefined> {
  const from = (file: string, whose?: string) =>
    fateIn(context, name, snapshot, [file], (sample) => givenTo(sample, file, name, whose));
  if ((await productFilesWith(snapshot, name)).length > 0) return owner && path ? from(path, owner) : undefined;
  const fate = await fateOfName(context, name, snapshot);
  if (fate.fate !== 'removed' || fate.declared || !fate.evidence) return fate;
  const asParameter = (await from(fate.evidence.path)) ?? (path && (await from(path)));
  return { ...fate, declared: Boolean(asParameter) };
}

/** Whether one of the files that declare the product's flags once declared this one. */
export async function historyOfFlag({ context, snapshot }: Lookup, flag: string): Promise<NameFate | undefined> {
  const paths = new Set((await commandsOf(snapshot)).flags.map(({ path }) => path));
  return fateIn(context, flag, snapshot, [...paths], async (sample, path) =>
    (await sample.analyse('commands', path))?.flags.find(({ names }) => names.includes(flag)),
  );
}
