import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { NameMention } from '../../model/claims/names.js';
import type { ChangeClaim, Subject } from '../../model/claims/versions.js';
import type { Context } from '../../model/context.js';
import type { Pointer } from '../../model/rule.js';
import type { Located, Snapshot } from '../../model/source.js';
import { isCodeOrConfig, isTestPath } from '../../source/file-kinds.js';
import { matchPath } from '../path-match.js';
import { qualifiedName } from './declaration-changes.js';
import { type Release, snapshotAt } from './releases.js';

/** Past this, a name is too common to tell its declarations apart. */
const MOST_FILES = 40;
/** A constant or an environment variable. A shorter word, such as `JSON`, is more often an acronym. */
const LONG_CAPITALS = /^[A-Z]{7,}$/;

/** The text by which a name is looked for in history: its last part, since owners come and go. */
export const searchText = ({ parts }: NameMention): string => parts.at(-1) ?? '';

/** What is asked of history: a name with its owner, if the text gives one, or a path. */
export interface Sought {
  subject: Subject;
  text: string;
  owner?: string;
}

/** A declaration or parameter of the name. Its key stays the same when its file moves. */
export interface Definition extends Pointer {
  key: string;
  declaration?: Located;
}

/** How a snapshot has a name or file. */
export interface Presence {
  /** Absent when the snapshot lacks it. */
  at?: Pointer;
  definitions: Definition[];
  /** Whether it is in too many files for `definitions` to be complete. */
  common: boolean;
}

/** Whether a name that a sentence merely holds can date it: a plain word or a path could be anything's. */
const isTelling = (subject: Subject): boolean =>
  subject.type === 'name' &&
  subject.code &&
  (isDistinctive(searchText(subject)) || LONG_CAPITALS.test(subject.written));

export const datedSubjects = ({ aim, subjects }: ChangeClaim): Subject[] =>
  aim === 'loose' ? subjects.filter(isTelling) : subjects;

export function soughtIn({ within }: ChangeClaim, subject: Subject): Sought {
  if (subject.type === 'file') return { subject, text: subject.path };
  const owner = subject.parts.at(-2) ?? (within?.type === 'name' ? searchText(within) : undefined);
  return { subject, text: searchText(subject), owner };
}

/** Tests speak of what is yet to come and of what is gone, so they count only when they are the subject. */
const productFiles = async (snapshot: Snapshot, { text }: Sought): Promise<string[]> =>
  (await snapshot.filesWith(text)).filter((path) => /^test|Test/.test(text) || !isTestPath(path));

async function definitionsIn(snapshot: Snapshot, path: string, text: string): Promise<Definition[]> {
  const { commit } = snapshot;
  return ((await snapshot.analyse('facts', path))?.declarations ?? []).flatMap((each): Definition[] => {
    const definition = { commit, path, line: each.line, endLine: each.endLine };
    if (each.name === text || each.aliases?.includes(text))
      return [{ ...definition, key: qualifiedName(each), declaration: { ...each, path } }];
    return each.parameters?.some(({ name }) => name === text)
      ? [{ ...definition, key: `${qualifiedName(each)}.${text}` }]
      : [];
  });
}

export const isOwnedBy = ({ key }: Definition, owner: string | undefined): boolean =>
  owner !== undefined && key.split('.').slice(0, -1).includes(owner);

/** The first file of the module that a name spells, as `pool.limits` does `pool/limits`. Its own code need not name it. */
async function moduleNamed(snapshot: Snapshot, { parts }: NameMention): Promise<Definition | undefined> {
  const key = parts.join('/');
  const isIt = (path: string) => `/${path.replace(/\.\w+$/, '')}/`.includes(`/${key}/`);
  const path = [...(await snapshot.entries()).keys()].find(
    (each) => each.includes(key) && isIt(each) && isCodeOrConfig(each) && !isTestPath(each),
  );
  return path === undefined ? undefined : { key: parts.join('.'), commit: snapshot.commit, path, line: 1, endLine: 1 };
}

export async function presenceOf(snapshot: Snapshot, sought: Sought): Promise<Presence> {
  const { commit } = snapshot;
  const { subject, text, owner } = sought;
  if (subject.type === 'file') {
    const { files, folders } = await matchPath(text, snapshot);
    const inside =
      folders.length > 0
        ? [...(await snapshot.entries()).keys()].find((path) => path.startsWith(`${folders[0]}/`))
        : undefined;
    const definitions = [...files, ...folders].map((key) => ({
      key,
      commit,
      path: files.includes(key) ? key : (inside ?? key),
      line: 1,
      endLine: 1,
    }));
    return { at: definitions[0], definitions, common: false };
  }
  const holders = await productFiles(snapshot, sought);
  const [use] = await snapshot.occurrences(text, { paths: holders, limit: 1 });
  const module = !use || subject.parts.length > 1 ? await moduleNamed(snapshot, subject) : undefined;
  if (module) return { at: module, definitions: [module], common: false };
  if (!use) return { definitions: [], common: false };
  const withOwner = new Set(owner && holders.length > MOST_FILES ? await snapshot.filesWith(owner) : holders);
  const files = subject.form === 'identifier' ? holders.filter((path) => withOwner.has(path)) : [];
  const common = files.length > MOST_FILES;
  const definitions = common
    ? []
    : (await Promise.all(files.map((path) => definitionsIn(snapshot, path, text)))).flat();
  const best =
    definitions.find((definition) => isOwnedBy(definition, owner)) ??
    definitions.find(({ declaration }) => declaration && !declaration.local);
  return { at: best ?? { commit, path: use.path, line: use.line, endLine: use.line }, definitions, common };
}

/** The definitions of one snapshot that the other lacks: only the owner's, when it has any. */
export function definitionsOnlyIn(one: Presence, other: Presence, owner: string | undefined): Definition[] {
  const owned = one.definitions.filter((definition) => isOwnedBy(definition, owner));
  const unmatched = other.definitions.map(({ key }) => key);
  return (owned.length > 0 ? owned : one.definitions).filter(({ key }) => {
    const at = unmatched.indexOf(key);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0 && !other.common;
  });
}

/** How many more times a name stands in the code after than before. */
export async function growthOf(before: Snapshot, after: Snapshot, sought: Sought): Promise<number> {
  if (sought.subject.type === 'file') return 0;
  const count = async (snapshot: Snapshot, other: Snapshot) => {
    const [own, others] = await Promise.all([snapshot.entries(), other.entries()]);
    const paths = (await productFiles(snapshot, sought)).filter(
      (path) => own.get(path)?.blob !== others.get(path)?.blob,
    );
    return (await snapshot.occurrences(sought.text, { paths })).length;
  };
  return (await count(after, before)) - (await count(before, after));
}

/** The first of the releases for which `holds` does, by bisection: it is taken to hold from then on. */
export async function firstRelease(
  { source }: Context,
  releases: readonly Release[],
  holds: (snapshot: Snapshot) => Promise<boolean>,
): Promise<Release | undefined> {
  let [low, high] = [0, releases.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { last, label } = releases[middle] as Release;
    const snapshot = await snapshotAt(source, last, label);
    if (snapshot && (await holds(snapshot))) high = middle;
    else low = middle + 1;
  }
  return releases[low];
}
