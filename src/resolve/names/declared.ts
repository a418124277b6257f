import type { Lookup, Scope } from '../../model/binding.js';
import type { DeclarationKind } from '../../model/facts/declarations.js';
import { setOf } from '../../model/memo.js';
import type { Located } from '../../model/source.js';
import { narrowPaths } from '../scope.js';
import { withoutTests } from './anchors.js';

/** A name that the text does not narrow below this many files is not worth parsing them all for. */
const MOST_PARSED = 8;
const MOST_NAMESAKES = 4;

const TYPE_KINDS: ReadonlySet<DeclarationKind> = new Set(['class', 'interface', 'type', 'enum', 'module']);

export const isType = ({ kind }: Located): boolean => TYPE_KINDS.has(kind);

/** A reader who names something means a type or a function sooner than a member, and a member sooner than a local. */
function rank({ kind, owners, hasBody }: Located): number {
  if (owners.length === 0 && kind !== 'key') return 0;
  if (hasBody) return 1;
  return kind === 'key' || kind === 'variable' ? 3 : 2;
}

/** The declarations of a simple name that the text around a place can mean, best first. */
export async function declarationsInScope(
  { context, place, snapshot }: Lookup,
  name: string,
): Promise<{ candidates: Located[]; level?: Scope['level'] }> {
  const all = await snapshot.filesDeclaring(name);
  const { paths, level } = await narrowPaths(context, place, snapshot, all);
  const read = async (files: readonly string[]) => {
    const chosen = withoutTests(files).slice(0, MOST_PARSED);
    const found = chosen.length > 0 ? await snapshot.declarations(name, { paths: chosen }) : [];
    return found.toSorted((a, b) => rank(a) - rank(b) || chosen.indexOf(a.path) - chosen.indexOf(b.path));
  };
  const candidates = await read(paths);
  return candidates.length > 0 || !level ? { candidates, level } : { candidates: await read(all) };
}

/** The types of a name. Whatever the text around says, a member may belong to any whose file holds its name. */
export async function typesNamed(
  { context, place, snapshot }: Lookup,
  name: string,
  member: string,
): Promise<Located[]> {
  const all = withoutTests(await snapshot.filesDeclaring(name));
  const holding = setOf(await snapshot.filesWith(member));
  const near = (await narrowPaths(context, place, snapshot, all)).paths;
  const likely = [...new Set([...near, ...all])];
  const paths = [
    ...likely.filter((path) => holding.has(path)).slice(0, MOST_PARSED),
    ...likely.slice(0, MOST_NAMESAKES),
  ];
  const found = paths.length > 0 ? await snapshot.declarations(name, { paths }) : [];
  return found.filter(isType).sort((a, b) => likely.indexOf(a.path) - likely.indexOf(b.path));
}
