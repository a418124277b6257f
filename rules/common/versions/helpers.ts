import type { Declaration } from '../../../src/model/facts/declarations.js';
import type { LineRange } from '../../../src/model/position.js';
import type { Located, Snapshot } from '../../../src/model/source.js';
import { importsMayNotResolve, isSelf } from '../../../src/source/comparing.js';
import { isTestPath } from '../../../src/source/file-kinds.js';
import { packageOf } from '../../../src/source/package-versions.js';

const MOST_HELPERS = 150;
const MOST_NAMESAKES = 6;
const DEEPEST = 4;
const BEFORE_TYPE = /^(?::|\||<|->)$/;

/** A declaration that some code uses, `depth` steps away. It is not `sure` when a call was matched by name alone. */
export interface Helper {
  declaration: Located;
  depth: number;
  sure: boolean;
}

interface Reference {
  name: string;
  receiver?: string;
  called: boolean;
  /** Whether it stands where a type does. */
  annotates: boolean;
}

type User = LineRange & { path: string; owners: readonly string[] };

async function referencesIn(snapshot: Snapshot, { path, line, endLine }: User): Promise<Reference[]> {
  const tokens = (await snapshot.tokens(path)).filter((token) => line <= token.line && token.line <= endLine);
  const references = tokens.flatMap(({ type, text }, at) => {
    const receiver = /^(?:\.|\?\.|::)$/.test(tokens[at - 1]?.text ?? '') ? tokens[at - 2]?.text : undefined;
    const called = tokens[at + 1]?.text === '(';
    const annotates = !called && BEFORE_TYPE.test(tokens[at - 1]?.text ?? '');
    return type === 'word' ? [{ name: text, receiver, called, annotates }] : [];
  });
  return [...new Map(references.map((each) => [JSON.stringify(each), each])).values()];
}

const runs = ({ kind }: Declaration): boolean => kind !== 'interface' && kind !== 'type' && kind !== 'module';

async function declaredIn(snapshot: Snapshot, paths: readonly string[], name: string): Promise<Located[]> {
  return (await snapshot.declarations(name, { paths })).filter(runs);
}

/** What a reference means within the package whose files `inPackage` accepts. */
async function resolve(
  snapshot: Snapshot,
  user: User,
  reference: Reference,
  inPackage: (path: string) => boolean,
): Promise<Omit<Helper, 'depth'>[]> {
  const { name, receiver, called } = reference;
  const files = (await snapshot.filesDeclaring(name)).filter(inPackage);
  if (files.length === 0) return [];
  const surely = (found: Located[]) => found.map((declaration) => ({ declaration, sure: true }));
  const visible = ({ owners }: Located) =>
    receiver === undefined
      ? owners.every((owner, at) => owner === user.owners[at])
      : isSelf(receiver) && owners[0] === user.owners[0] && owners.length > 0;
  const own = (await declaredIn(snapshot, [user.path], name)).filter(visible);
  if (own.length > 0) return surely(own);
  const imports = (await snapshot.analyse('facts', user.path))?.imports ?? [];
  const from = imports.find(({ names }) => names.some(({ local }) => local === (receiver ?? name)));
  const target = from && (await snapshot.resolveImport(user.path, from.specifier));
  if (from && !(target && inPackage(target)) && !importsMayNotResolve(user.path)) return [];
  if (files.length > MOST_NAMESAKES && !target) return [];
  const found =
    !from && !called ? [] : await declaredIn(snapshot, target && files.includes(target) ? [target] : files, name);
  if (from || receiver === undefined)
    return surely(found.filter(({ owners, local }) => !local && (owners.length === 0 || owners.at(-1) === receiver)));
  return found
    .filter(({ hasBody, owners }) => hasBody && owners.length > 0)
    .map((declaration) => ({ declaration, sure: false }));
}

/** What some code's references mean. A class that only annotates a value stands for those of its members that are used. */
async function* usedBy(
  snapshot: Snapshot,
  user: User,
  inPackage: (path: string) => boolean,
): AsyncGenerator<Omit<Helper, 'depth'>> {
  const references = await referencesIn(snapshot, user);
  const members = new Set(references.flatMap(({ name, receiver }) => (receiver ? name : [])));
  for (const reference of references) {
    for (const used of await resolve(snapshot, user, reference, inPackage)) {
      const { kind, name, path } = used.declaration;
      if (kind !== 'class' || !reference.annotates) {
        yield used;
        continue;
      }
      for (const each of (await snapshot.analyse('facts', path))?.declarations ?? [])
        if (each.owners.at(-1) === name && members.has(each.name)) yield { ...used, declaration: { ...each, path } };
    }
  }
}

/** The declarations of its own package that some code uses, directly or through others, nearest first. */
export async function* helpersOf(snapshot: Snapshot, start: User): AsyncGenerator<Helper> {
  const folder = await packageOf(snapshot, start.path);
  const inPackage = (path: string) => (folder === '' || path.startsWith(`${folder}/`)) && !isTestPath(path);
  const queue: (User & Omit<Helper, 'declaration'>)[] = [{ ...start, depth: 0, sure: true }];
  const isKnown = ({ path, line, endLine }: Located) =>
    queue.some((user) => user.path === path && user.line <= line && endLine <= user.endLine);
  for (const user of queue) {
    if (user.depth === DEEPEST) return;
    for await (const { declaration, sure } of usedBy(snapshot, user, inPackage)) {
      if (isKnown(declaration)) continue;
      const helper = { depth: user.depth + 1, sure: sure && user.sure };
      yield { declaration, ...helper };
      if (queue.push({ ...declaration, owners: [...declaration.owners, declaration.name], ...helper }) > MOST_HELPERS)
        return;
    }
  }
}
