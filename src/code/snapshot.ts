import type { Tree } from '../git/tree.js';
import { isTestPath, languageOf } from '../model/file-kinds.js';
import { memoByObject, once, remembered } from '../model/memo.js';
import type { Entry, Located, Members, Occurrence, Snapshot } from '../model/source.js';
import type { Content, Contents } from './contents.js';
import { limitsOf } from './limits.js';
import { implementationsOf } from './links/implementations.js';
import { importResolver } from './links/imports/index.js';
import { declarationsIn, identityOf } from './links/located.js';
import { membersOf } from './links/members.js';
import type { WordLibrary } from './words/library.js';
import { occurrencesIn } from './words/occurrences.js';
import { openWordIndex } from './words/word-index.js';

/** What the snapshots of one source have in common. */
export interface Shared {
  contents: Contents;
  library: WordLibrary;
}

const MAX_READ_AHEAD = 64;

function productFirst(entries: ReadonlyMap<string, Entry>): Map<string, Entry> {
  const paths = [...entries.keys()].sort();
  const tests = new Set(paths.filter(isTestPath));
  const ordered = [...paths.filter((path) => !tests.has(path)), ...tests];
  return new Map(ordered.map((path) => [path, entries.get(path) as Entry]));
}

const setOf = memoByObject((paths: readonly string[]) => new Set(paths));

function within(found: string[], paths: readonly string[] | undefined): string[] {
  if (!paths) return found;
  if (paths.length === 1) return paths.filter((path) => setOf(found).has(path));
  const wanted = new Set(paths);
  return found.filter((path) => wanted.has(path));
}

export function openSnapshot(ref: string, commit: string, tree: Tree, { contents, library }: Shared): Snapshot {
  const entries = once(async () => productFirst(await tree.entries()));
  const index = once(async () => openWordIndex(library, tree, await entries()));
  const declaring = new Map<string, Promise<string[]>>();
  const members = new Map<string, Promise<Members>>();
  const implementations = new Map<string, Promise<Located[]>>();
  const holding = new Map<string, Promise<string[]>>();

  async function withContent<T>(path: string, use: (content: Content) => Promise<T>): Promise<T | undefined> {
    const entry = (await entries()).get(path);
    return entry?.type === 'file' ? use({ tree, blob: entry.blob, language: languageOf(path) }) : undefined;
  }

  const filesHolding = (text: string, prefix: boolean) =>
    remembered(holding, `${prefix} ${text}`, async () => (await index()).holding(text, prefix));

  const occurrences: Snapshot['occurrences'] = async (text, { limit = Infinity, paths, prefix = false } = {}) => {
    if (!text) return [];
    const files = within(await filesHolding(text, prefix), paths);
    const found: Occurrence[] = [];
    // Most searches end in their first file, so the batches start small.
    for (let from = 0, size = 1; from < files.length; from += size, size = Math.min(size * 2, MAX_READ_AHEAD)) {
      const batch = files.slice(from, from + size);
      const read = await Promise.all(batch.map((path) => withContent(path, (content) => contents.read(content))));
      for (const [at, path] of batch.entries()) {
        for (const occurrence of read[at] ? occurrencesIn(read[at], text, prefix) : []) {
          if (found.push({ path, ...occurrence }) >= limit) return found;
        }
      }
    }
    return found;
  };

  /** The index knows a key such as `tool/call` only by its words, so the text has the last say. */
  async function filesDeclaring(name: string): Promise<string[]> {
    const files = (await index()).declaring(name);
    if (/^[\w$]+$/.test(name)) return files;
    const texts = await Promise.all(files.map(snapshot.read));
    return files.filter((_, at) => texts[at]?.includes(name));
  }

  const snapshot: Snapshot = {
    ref,
    commit,
    entries,
    read: (path) => withContent(path, (content) => contents.text(content)),
    tokens: async (path) => (await withContent(path, (content) => contents.tokens(content))) ?? [],
    analyse: (name, path) => withContent(path, (content) => contents.analyse(name, content)),
    filesWith: (word) => filesHolding(word, false),
    filesExtending: async (type) => (await index()).extending(type),
    vocabulary: async () => (await index()).vocabulary(),
    occurrences,
    filesDeclaring: (name) => remembered(declaring, name, () => filesDeclaring(name)),
    async declarations(name, { paths } = {}): Promise<Located[]> {
      const files = within(await snapshot.filesDeclaring(name), paths);
      const found = await Promise.all(files.map((path) => declarationsIn(snapshot, path)));
      return found.flatMap((declarations) => declarations.filter((declaration) => declaration.name === name));
    },
    members: (owner, { named } = {}) =>
      remembered(members, `${identityOf(owner)}\0${named ?? ''}`, () => membersOf(snapshot, owner, named)),
    implementations: (member, { withTests = false } = {}) =>
      remembered(implementations, `${identityOf(member)} ${withTests}`, () =>
        implementationsOf(snapshot, member, withTests),
      ),
    resolveImport: (path, specifier) => resolveImport(path, specifier),
    limits: async () => limitsOf(ref, await entries(), (await index()).unreadable),
  };
  const resolveImport = importResolver(snapshot);
  return snapshot;
}
