import type { Recent } from '../cache/recent.js';
import { asked } from '../cache/trace.js';
import { memoByText, once, remembered } from '../model/memo.js';
import type { Analyses, Entry, Located, Members, Snapshot } from '../model/source.js';
import type { Answers } from './answers.js';
import type { Content, Contents } from './contents.js';
import { isCodeOrConfig, isTestPath, languageOf } from './file-kinds.js';
import type { Tree } from './git/tree.js';
import { limitsOf } from './limits.js';
import { definitionsOf } from './links/definitions.js';
import { implementationsOf } from './links/implementations.js';
import { importResolver } from './links/imports/index.js';
import { identityOf, namedIn } from './links/located.js';
import { membersOf } from './links/members.js';
import type { WordCaches } from './words/caches.js';
import { wordSearch } from './words/search.js';

/** What the snapshots of one source have in common. */
export interface Shared {
  contents: Contents;
  wordCaches: WordCaches;
  held: Recent<unknown>;
}

function productFirst(entries: ReadonlyMap<string, Entry>): Map<string, Entry> {
  const paths = [...entries.keys()].sort();
  const ordered = new Map<string, Entry>();
  for (const tests of [false, true]) {
    for (const path of paths) if (isTestPath(path) === tests) ordered.set(path, entries.get(path) as Entry);
  }
  return ordered;
}

const TYPES = { file: { type: 'file' }, symlink: { type: 'symlink' }, submodule: { type: 'submodule' } } as const;

function withoutBlobs(entries: ReadonlyMap<string, Entry>): Map<string, Pick<Entry, 'type'>> {
  const types = new Map<string, Pick<Entry, 'type'>>();
  for (const [path, { type }] of entries) types.set(path, TYPES[type]);
  return types;
}

async function lackingIn(entries: ReadonlyMap<string, Entry>, tree: Tree): Promise<Set<string>> {
  const paths = new Set<string>();
  for (const [path, { type, blob }] of entries) if (type === 'file' && (await tree.lacks?.(blob))) paths.add(path);
  return paths;
}

async function declarationsNamed(snapshot: Snapshot, name: string, paths?: readonly string[]): Promise<Located[]> {
  const wanted = paths && new Set(paths);
  const declaring = (await snapshot.filesDeclaring(name)).filter((path) => wanted?.has(path) ?? true);
  const tests = (paths ?? (await snapshot.filesWith(name))).filter(isTestPath);
  const uses = await snapshot.occurrences(name, { paths: tests });
  const files = [...declaring, ...new Set(uses.map(({ path }) => path))];
  return (await Promise.all(files.map((path) => namedIn(snapshot, path, name)))).flat();
}

export function openSnapshot(
  ref: string,
  commit: string,
  tree: Tree,
  answers: Answers,
  { contents, wordCaches, held }: Shared,
): Snapshot {
  const hold = <T>(name: string, compute: () => T, weight?: number) =>
    held.remember(`${commit} ${name}`, compute, weight) as T;
  const blobs = () => hold('blobs', () => asked(['all'], async () => productFirst(await tree.entries()), commit));
  const lacking = () =>
    tree.lacks ? hold('lacking', async () => lackingIn(await blobs(), tree)) : Promise.resolve(new Set<string>());
  const entryAt = memoByText((path) => asked(['file', path], async () => (await blobs()).get(path), commit));
  const analyses = new Map<keyof Analyses, Map<string, Promise<unknown>>>();
  const members = new Map<string, Promise<Members>>();
  const implementations = new Map<string, Promise<Located[]>>();

  async function withContent<T>(path: string, use: (content: Content) => Promise<T>): Promise<T | undefined> {
    const entry = await entryAt(path);
    return entry?.type === 'file' ? use({ tree, blob: entry.blob, language: languageOf(path) }) : undefined;
  }

  const read = (path: string) => withContent(path, (content) => contents.read(content));
  const holds = (path: string, text: string, prefix = false) =>
    asked(['holds', path, text, prefix], async () => (await read(path))?.holds(text, prefix) ?? false, commit);
  const { flaws, ...search } = wordSearch({ commit, tree, blobs, lacking, read, holds, hold }, wordCaches);
  const snapshot: Snapshot = {
    ref,
    commit,
    entries: () => hold('entries', () => asked(['paths'], async () => withoutBlobs(await blobs()), commit)),
    blobOf: async (path) => (await entryAt(path))?.blob,
    blobs,
    lacking,
    ...search,
    holds,
    hold,
    remember: (question, compute) => answers.remember(question, compute),
    read: async (path) => (await read(path))?.text,
    tokens: async (path) => (await withContent(path, (content) => contents.tokens(content))) ?? [],
    analyse: <Name extends keyof Analyses>(name: Name, path: string) =>
      remembered(
        remembered(analyses, name, () => new Map()),
        path,
        async () =>
          isCodeOrConfig(path) ? withContent(path, (content) => contents.analyse(name, content)) : undefined,
      ) as Promise<Analyses[Name] | undefined>,
    declarations: (name, { paths } = {}) => declarationsNamed(snapshot, name, paths),
    members: (owner, { named } = {}) =>
      remembered(members, `${identityOf(owner)}\0${named ?? ''}`, () => membersOf(snapshot, owner, named)),
    definitions: (path, line, parts) => definitionsOf(snapshot, path, line, parts),
    implementations: (member) =>
      remembered(implementations, identityOf(member), () => implementationsOf(snapshot, member)),
    resolveImport: (path, specifier) => resolveImport(path, specifier),
    limits: once(async () => limitsOf(snapshot, await flaws())),
  };
  const resolveImport = importResolver(snapshot);
  return snapshot;
}
