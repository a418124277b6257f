import type { Scope, Search } from '../../model/binding.js';
import type { DeclarationKind } from '../../model/facts/declarations.js';
import { memoByObject, memoByText, setOf } from '../../model/memo.js';
import type { Located, Snapshot } from '../../model/source.js';
import { nearestInBuild } from '../../source/links/modules.js';
import { exportedAs } from '../../source/links/renamed.js';
import { narrowPaths } from '../scope.js';
import { anchorsOf, productFiles } from './anchors.js';
import { codeFilesInScope } from './uses.js';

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

const narrowed = ({ context, place, snapshot }: Search, paths: readonly string[]) =>
  context && place ? narrowPaths(context, place, snapshot, paths) : { paths, level: undefined };

/** What a package exports under a name that is not its own, unless the chapter cites the file of a namesake instead. */
export async function renamedTo({ context, snapshot }: Search, name: string): Promise<Located[]> {
  const renamed = await exportedAs(snapshot)(name);
  if (renamed.length === 0) return [];
  const anchors = context ? await anchorsOf(context.chapter)(snapshot).ofEach(context.chapter.passages) : [];
  const cited = new Set(anchors.flat().flatMap((each) => (each.name ? [] : each.file)));
  const citesNamesake = (await snapshot.filesDeclaring(name)).some((path) => cited.has(path));
  return renamed.flatMap(({ entry, declaration }) =>
    !citesNamesake || cited.has(entry) || cited.has(declaration.path) ? declaration : [],
  );
}

/** The declarations of a simple name that the text around a place can mean, best first. */
export async function declarationsInScope(
  search: Search,
  name: string,
): Promise<{ candidates: Located[]; level?: Scope['level'] }> {
  const { snapshot } = search;
  const all = await snapshot.filesDeclaring(name);
  const { paths, level } = await narrowed(search, all);
  const read = async (files: readonly string[]) => {
    const chosen = files.slice(0, MOST_PARSED);
    const found = chosen.length > 0 ? await snapshot.declarations(name, { paths: chosen }) : [];
    return found.toSorted((a, b) => rank(a) - rank(b) || chosen.indexOf(a.path) - chosen.indexOf(b.path));
  };
  const candidates = [...(await renamedTo(search, name)), ...(await read(paths))];
  return candidates.length > 0 || !level ? { candidates, level } : { candidates: await read(all) };
}

/** The types of one name: those that the text means, and their namesakes in other packages or languages. */
export interface Types {
  meant: Located[];
  namesakes: Located[];
}

async function filesOfTypes(snapshot: Snapshot, name: string): Promise<string[]> {
  const declaring = await snapshot.filesDeclaring(name);
  return productFiles(declaring).length > 0 ? productFiles(declaring) : declaring;
}

const classesNamed = memoByObject((snapshot: Snapshot) =>
  memoByText(async (name) =>
    snapshot.occurrences(`class ${name}`, { paths: await filesOfTypes(snapshot, name), limit: MOST_NAMESAKES }),
  ),
);

/** Of many namesakes, those whose files hold `member` are read first. */
export async function typesNamed(search: Search, name: string, member: string): Promise<Types> {
  const { snapshot } = search;
  const all = await filesOfTypes(snapshot, name);
  const holding = setOf(await snapshot.filesWith(member));
  const { paths: near, level } = await narrowed(search, all);
  const likely = [...new Set([...near, ...all])];
  // A class may inherit a member that its own file never spells.
  const classes = likely.length > MOST_NAMESAKES ? await classesNamed(snapshot)(name) : [];
  const paths = [
    ...likely.filter((path) => holding.has(path)).slice(0, MOST_PARSED),
    ...likely.slice(0, MOST_NAMESAKES),
    ...classes.map(({ path }) => path),
  ];
  const found = paths.length > 0 ? await snapshot.declarations(name, { paths }) : [];
  const types = found.filter(isType).sort((a, b) => likely.indexOf(a.path) - likely.indexOf(b.path));
  const renamed = (await renamedTo(search, name)).filter(isType);
  if (types.length < 2) return { meant: [...renamed, ...types], namesakes: [] };
  const pointedTo = level ? near : await codeFilesInScope(search, 'chapter');
  const meant = await nearestInBuild(snapshot, types, pointedTo);
  return { meant: [...renamed, ...meant], namesakes: types.filter((each) => !meant.includes(each)) };
}
