import type { Subject } from '../../src/model/claims/versions.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Located, Snapshot, Source } from '../../src/model/source.js';
import { matchPath } from '../../src/resolve/path-match.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { qualifiedName } from '../../src/resolve/versions/declaration-changes.js';
import { holdersAt } from '../../src/resolve/versions/presence.js';
import { isEntryFile } from '../../src/source/conventions.js';
import { declarationsIn } from '../../src/source/links/located.js';
import { wholeFile } from '../common/versions/code-change.js';

/** Past this, a name is too common to tell its declarations apart. */
const MOST_FILES = 12;

/** What is asked of history: a name with its owner, if the text gives one, or a path. */
export interface Sought {
  subject: Subject;
  owner?: string;
}

/** How a snapshot has a name or a file. */
export interface Presence {
  /** Absent when the snapshot lacks it. */
  at?: Pointer;
  /** How many files hold it. One more or less may be a new export, or one that was withdrawn. */
  files: number;
  /** How many of them may be there to export it. */
  exporting: number;
  /** Its declarations, and the functions that take it as a parameter, each by a key that holds no path. */
  definitions: Map<string, Located | undefined>;
}

async function mayExport(snapshot: Snapshot, path: string, word: string): Promise<boolean> {
  const imports = (await snapshot.analyse('facts', path))?.imports ?? [];
  return (
    isEntryFile(path) ||
    imports.some(({ reexport, names }) => reexport && names.some(({ imported }) => imported === word))
  );
}

export async function presenceOf(source: Source, snapshot: Snapshot, { subject, owner }: Sought): Promise<Presence> {
  const definitions: Presence['definitions'] = new Map();
  if (subject.type === 'file') {
    const { files } = await matchPath(subject.path, snapshot);
    for (const path of files) definitions.set(path, undefined);
    return {
      at: files[0] === undefined ? undefined : await wholeFile(snapshot, files[0]),
      definitions,
      files: files.length,
      exporting: files.length,
    };
  }
  const word = subject.parts.at(-1) ?? '';
  const paths = await holdersAt(source, snapshot, word);
  const [use] = await snapshot.occurrences(word, { paths: paths.slice(0, 1), limit: 1 });
  let at = use && pointerTo(snapshot, { ...use, endLine: use.line });
  const withOwner = owner && paths.length > 1 ? await holdersAt(source, snapshot, owner) : paths;
  const files = subject.form === 'identifier' ? paths.filter((path) => withOwner.includes(path)) : [];
  let exporting = 0;
  for (const path of files.length > MOST_FILES ? [] : files) {
    if (await mayExport(snapshot, path, word)) exporting++;
    for (const each of await declarationsIn(snapshot, path)) {
      const isParameter = each.parameters?.some(({ name }) => name === word);
      const key = isParameter
        ? `${qualifiedName(each)}.${word}`
        : each.name === word && (!each.local || each.hasBody) && each.kind !== 'key' && qualifiedName(each);
      if (!key || (owner && !key.split('.').includes(owner))) continue;
      if (definitions.size === 0) at = pointerTo(snapshot, each);
      definitions.set(key, isParameter ? undefined : each);
    }
  }
  return { at, definitions, files: paths.length, exporting };
}

/** Whether the one has what the other lacks: the name at all, or a definition of it. */
export const hasMore = (one: Presence, other: Presence): boolean =>
  one.at !== undefined &&
  (!other.at || (other.definitions.size > 0 && [...one.definitions.keys()].some((key) => !other.definitions.has(key))));
