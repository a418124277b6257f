import { escaped } from '../../model/matches.js';
import { memoByObject, memoByText } from '../../model/memo.js';
import type { Located, Snapshot } from '../../model/source.js';
import { isEntryFile } from '../conventions.js';
import { isSidePath } from '../file-kinds.js';
import { importOf, lookUp } from './lookup.js';

/** A declaration that a package's entry passes on under another name. */
export interface Renamed {
  entry: string;
  declaration: Located;
}

/** What stands before `a as b` in a statement that passes names on, in a script, in Rust and in Python. */
const PASSING_ON =
  /\bexport (?:type )?\{[^}]{0,4000}|\bpub use [^;]{0,4000}|^from \S+ import (?:\([^)]{0,4000}|.{0,400})/;
const MOST_ENTRIES = 4;

const isEntry = (path: string): boolean =>
  (isEntryFile(path) || /(?:^|\/)(?:lib|mod)\.rs$/.test(path)) && !isSidePath(path);

async function renamedIn(snapshot: Snapshot, entry: string, name: string): Promise<Renamed[]> {
  const statement = new RegExp(`(?:${PASSING_ON.source})\\b(\\w+) as ${escaped(name)}\\b`, 'm');
  const [, original] = statement.exec((await snapshot.read(entry)) ?? '') ?? [];
  if (!original) return [];
  // A script's `export` without `from` binds no new name.
  const bound = (await importOf(snapshot, entry, name)) ? name : original;
  const { declarations } = await lookUp(snapshot, { path: entry, owners: [] }, [bound]);
  return declarations.flatMap((declaration) => (declaration.name === name ? [] : { entry, declaration }));
}

/** What the source's packages export under a name that is not its own. */
export const exportedAs = memoByObject((snapshot: Snapshot) =>
  memoByText(async (name): Promise<Renamed[]> => {
    const paths = (await snapshot.filesWith(name)).filter(isEntry);
    const uses = paths.length > 0 ? await snapshot.occurrences(`as ${name}`, { paths, limit: MOST_ENTRIES }) : [];
    const entries = [...new Set(uses.map(({ path }) => path))];
    return (await Promise.all(entries.map((entry) => renamedIn(snapshot, entry, name)))).flat();
  }),
);
