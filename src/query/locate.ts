import { InputError } from '../model/errors.js';
import type { LocatedDeclaration, LocatedUse, Locations, SnapshotLocations } from '../model/locations.js';
import type { Language } from '../model/message.js';
import type { Located, Occurrence, Snapshot, Source } from '../model/source.js';
import { resolveAlone } from '../resolve/candidates.js';
import { type ProjectOptions, withSession } from '../session/session.js';
import { isTestPath } from '../source/file-kinds.js';
import { lookUp } from '../source/links/lookup.js';

export interface LocateOptions extends ProjectOptions {
  /** A name, `Owner.member`, or a text such as an event's name. */
  symbol: string;
  /** The most uses to list for each snapshot. Default: 20. */
  limit?: number;
}

const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;
const DEFAULT_LIMIT = 20;

const lineOf = async (snapshot: Snapshot, { path, line }: { path: string; line: number }) =>
  (await snapshot.read(path))?.split('\n', line)[line - 1]?.trim().slice(0, 200) ?? '';

/** The symbol as written and, for a member of a type, each access by that name in the files that use the type. */
async function usesOf(snapshot: Snapshot, symbol: string, members: readonly Located[]): Promise<Occurrence[]> {
  const written = await snapshot.occurrences(symbol);
  const [name = '', owner = ''] = partsOf(symbol).toReversed();
  if (members.length === 0 || !/^[A-Z]/.test(owner)) return written;
  const declared = await Promise.all(members.map((member) => lineOf(snapshot, member)));
  const access = declared.every((line) => line.includes(`#${name}`)) ? `.#${name}` : `.${name}`;
  const accesses = await snapshot.occurrences(access, { paths: await snapshot.filesWith(owner) });
  const sameOwner = new Set<string>();
  for (const path of new Set(accesses.map((each) => each.path))) {
    const { declarations } = await lookUp(snapshot, { path, owners: [] }, [owner]);
    const found = await Promise.all(declarations.map((each) => snapshot.members(each, { named: name })));
    if (found.some((each) => each.members.some((member) => members.includes(member)))) sameOwner.add(path);
  }
  return [...written, ...accesses.filter(({ path }) => sameOwner.has(path))];
}

async function described(snapshot: Snapshot, declaration: Located): Promise<LocatedDeclaration> {
  const { path, line, endLine, kind, owners, name } = declaration;
  return { name, owners, kind, path, line, endLine, excerpt: await lineOf(snapshot, declaration) };
}

const importance = (each: Located) => Number(isTestPath(each.path)) * 2 + Number(each.local === true);

/** Without a call's brackets, or those of a Go receiver as in `(*Client).Close`. */
export const plainSymbol = (written: string): string =>
  written
    .trim()
    .replace(/\(\)$/, '')
    .replace(/\(\*?(\w+)\)(?=\.)/, '$1');

function partsOf(symbol: string): string[] {
  const parts = symbol.split(/\.prototype\.|\.#?|::|#/).filter(Boolean);
  return parts.length > 0 && parts.every((part) => NAME.test(part)) ? parts : [symbol];
}

/** What a name or `Owner.member` on the command line means: product code first, and locals last. */
export async function declarationsOfSymbol(snapshot: Snapshot, symbol: string): Promise<Located[]> {
  const found = await resolveAlone(snapshot, partsOf(symbol));
  // A key such as `log.level` may have a dot in its own name.
  return (found.length > 0 ? found : await snapshot.declarations(symbol)).toSorted(
    (a, b) => importance(a) - importance(b),
  );
}

async function locateAt(snapshot: Snapshot, symbol: string, limit: number): Promise<Omit<SnapshotLocations, 'role'>> {
  const declarations = await declarationsOfSymbol(snapshot, symbol);
  const contracts = declarations.filter((each) => !each.hasBody);
  const implementations = [
    ...new Set((await Promise.all(contracts.map((each) => snapshot.implementations(each)))).flat()),
  ];
  const listed = new Set([...declarations, ...implementations].map(({ path, line }) => `${path}:${line}`));
  const uses = (await usesOf(snapshot, symbol, declarations)).filter(({ path, line }) => {
    const isNew = !listed.has(`${path}:${line}`);
    listed.add(`${path}:${line}`);
    return isNew;
  });
  const withExcerpt = async (use: Occurrence): Promise<LocatedUse> => ({
    ...use,
    excerpt: await lineOf(snapshot, use),
  });
  return {
    ref: snapshot.ref,
    commit: snapshot.commit,
    declarations: await Promise.all(
      declarations.filter((each) => !implementations.includes(each)).map((each) => described(snapshot, each)),
    ),
    implementations: await Promise.all(implementations.map((each) => described(snapshot, each))),
    uses: await Promise.all(uses.slice(0, limit).map(withExcerpt)),
    useCount: uses.length,
  };
}

/** Where a symbol is declared, implemented and used, at head and at base. Comments and Markdown do not count. */
export const locate = ({ symbol, limit, ...options }: LocateOptions): Promise<Locations> =>
  withSession(options, ({ sources: [source], lang }) => locateIn(source, lang, { symbol, limit }));

export async function locateIn(
  { head, base }: Source,
  lang: Language,
  { symbol: written, limit = DEFAULT_LIMIT }: LocateOptions,
): Promise<Locations> {
  const symbol = plainSymbol(written);
  if (!/[\p{L}\d]/u.test(symbol)) throw new InputError('Give a symbol to locate, such as connect or Client.close.');
  const snapshots: SnapshotLocations[] = [{ role: 'head', ...(await locateAt(head, symbol, limit)) }];
  if (base) snapshots.push({ role: 'base', ...(await locateAt(base, symbol, limit)) });
  const found = snapshots.some((each) => each.declarations.length + each.useCount > 0);
  return { symbol, lang, found, snapshots };
}
