import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { type Import, isType } from '../../../src/model/facts/declarations.js';
import { setOf } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import type { Located, Snapshot } from '../../../src/model/source.js';
import { candidatesFor } from '../../../src/resolve/file.js';
import { nameOf, segmentsOf } from '../../../src/resolve/files/path-index.js';
import { isUnder } from '../../../src/resolve/names/anchors.js';
import { declarationsInScope } from '../../../src/resolve/names/declared.js';
import { isEntryFile } from '../../../src/source/conventions.js';
import { isProgramOrScript, isSidePath, isTestPath } from '../../../src/source/file-kinds.js';
import { passesOnAll } from '../../../src/source/links/modules.js';

/** How a name stands to the file or folder that the text puts it in, which does not declare it. */
interface Misplacement {
  /** `used` when the file imports or calls it, or may pass it on; `only-used` when it is said to declare it, and cannot. */
  there: 'used' | 'only-used' | 'absent';
  cited: string;
  real: Located;
  snapshot: Snapshot;
  why: Note;
}

/** A path that fits more files than this says too little of where a name is. */
const MOST_NAMESAKES = 12;

/** Whether one file, read in full, takes a function or a type from elsewhere and does not hand it on. */
async function onlyUses(snapshot: Snapshot, [path = '', other]: readonly string[], real: Located): Promise<boolean> {
  const facts =
    other || isEntryFile(path) || !(real.hasBody || isType(real)) ? undefined : await snapshot.analyse('facts', path);
  if (!facts || facts.broken) return false;
  const isNamed = ({ local, imported }: Import['names'][number]) => local === real.name || imported === '*';
  return !facts.imports.some(({ names, reexport }) => reexport && (names.length === 0 || names.some(isNamed)));
}

/** Undefined when the text gives no file, the file declares the name, or no other file does. */
export async function misplacementOf(
  lookup: Lookup,
  { home, name: mention }: SymbolClaim,
): Promise<Misplacement | undefined> {
  if (!home || mention.form !== 'identifier' || mention.inner) return undefined;
  const cited = await candidatesFor(lookup.context, home.file, lookup.snapshot);
  if (!('paths' in cited) || cited.paths.length > MOST_NAMESAKES) return undefined;
  const { snapshot, paths, why } = cited;
  if (cited.found === 'file' && !paths.every(isProgramOrScript)) return undefined;
  // A lone folder such as `cache/` is as often one that the program makes.
  if (cited.found === 'folder' && segmentsOf(home.file.path).length < 2 && !paths.includes(nameOf(home.file.path)))
    return undefined;
  const isThere = (file: string) => setOf(paths).has(file) || paths.some((folder) => isUnder(file, folder));
  const name = mention.parts.at(-1) ?? '';
  // A module is named by its file.
  if (paths.some((path) => `/${path}`.includes(`/${name}.`))) return undefined;
  const declaring = await snapshot.filesDeclaring(name);
  if (declaring.every(isThere)) return undefined;
  const own = [...declaring.filter(isThere), ...paths.filter(isTestPath)].slice(0, MOST_NAMESAKES);
  if ((await snapshot.declarations(name, { paths: own })).length > 0) return undefined;

  // A name that is nowhere, or is only a key or a local, is left to the rules for names.
  const { candidates } = await declarationsInScope({ ...lookup, snapshot }, name);
  // A module's declaration, or a type's alias, only points to where the code is.
  const isPointer = ({ kind, path }: Located) => kind === 'module' || (kind === 'variable' && isEntryFile(path));
  const real = candidates.find(
    (each) => each.kind !== 'key' && !each.local && !isSidePath(each.path) && !isPointer(each),
  );
  const holds = async () =>
    cited.found === 'file'
      ? (await snapshot.occurrences(name, { paths, limit: 1, prefix: isDistinctive(name) })).length > 0
      : (await snapshot.filesWith(name)).some(isThere);
  if (!real) return undefined;
  const found = { cited: paths[0] ?? '', real, snapshot, why };
  if (!(await holds())) return { ...found, there: (await passesOnAll(snapshot, paths)) ? 'used' : 'absent' };
  const isDenied = home.how === 'declared' && cited.found === 'file' && (await onlyUses(snapshot, paths, real));
  return { ...found, there: isDenied ? 'only-used' : 'used' };
}
