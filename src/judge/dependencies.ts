import { type Declaration, isType } from '../model/facts/declarations.js';
import { ROLES } from '../model/facts/shapes.js';
import type { Dependency } from '../model/judgement.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { LineRange } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import { fingerprintOf, shapedFile } from '../resolve/versions/fingerprint.js';
import { isCodeOrConfig, isTestPath } from '../source/file-kinds.js';
import { isSavedOutput } from '../source/own-files.js';
import { hashOf } from '../text/hash.js';

/** A name that is used more often than this is too common for its uses to say anything. */
const MOST_USES = 60;

const shortHash = (value: unknown): string => hashOf(value).slice(0, 12);
const fullName = ({ owners, name }: Declaration): string => [...owners, name].join('.');

function runsOf(lines: readonly number[]): LineRange[] {
  const runs: LineRange[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.endLine === line - 1) last.endLine = line;
    else runs.push({ line, endLine: line });
  }
  return runs;
}

/**
 * Cuts a file into the parts that a judgement can rest on: each function and member whole, each type without its members'
 * code but with their names, and all that lies outside any declaration.
 */
async function partsOf(snapshot: Snapshot, path: string) {
  const file = await shapedFile(snapshot, path);
  if (!file) return undefined;
  const all = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const parentOf = ({ parent }: Declaration) => all[parent ?? -1];
  // A formatter decides whether a literal's keys have lines of their own, so they go with the value around them.
  const isPart = (each: Declaration) => each.hasBody || (!each.local && (each.kind !== 'key' || !parentOf(each)));
  const declarations = all.filter(isPart);
  const owners: (Declaration | undefined)[] = Array(file.lines.length + 1).fill(undefined);
  const size = ({ docLine, endLine }: Declaration) => endLine - docLine;
  for (const each of declarations.toReversed().sort((a, b) => size(b) - size(a)))
    owners.fill(each, each.docLine, each.endLine + 1);
  const print = (ranges: LineRange[]) => fingerprintOf({ file, ranges }, ROLES.text);
  const ownLines = (owner: Declaration | undefined) => runsOf([...owners.keys()].filter((at) => owners[at] === owner));

  function printOf(declaration: Declaration): unknown {
    const members = declarations.filter((each) => parentOf(each) === declaration);
    if (declaration.hasBody || members.length === 0)
      return print([{ line: declaration.docLine, endLine: declaration.endLine }]);
    return [print(ownLines(declaration)), members.map(({ name }) => name).sort()];
  }

  function compute(name: string): string | undefined {
    if (!isCodeOrConfig(path)) return shortHash(file?.lines.join('').replace(/\s+/g, ''));
    if (name === '') return shortHash(print(ownLines(undefined)));
    const named = declarations.filter((each) => fullName(each) === name);
    return named.length > 0 ? shortHash(named.map(printOf)) : undefined;
  }
  const hashes = new Map<string, string | undefined>();
  return {
    declarations,
    hashOf: (name: string) => remembered(hashes, name, compute),
    /** A blank line or a comment between two declarations belongs to neither. */
    namesIn({ line, endLine }: LineRange): string[] {
      const lines = Array.from({ length: endLine - line + 1 }, (_, at) => line + at);
      const withCode = lines.filter((at) => print([{ line: at, endLine: at }]) !== print([]));
      const found = (withCode.length > 0 ? withCode : lines).map((at) => owners[at]);
      return [...new Set(found.map((owner) => (owner ? fullName(owner) : '')))];
    },
  };
}

const filesOf = memoByObject((_snapshot: Snapshot) => new Map<string, ReturnType<typeof partsOf>>());
const partsAt = (snapshot: Snapshot, path: string) =>
  remembered(filesOf(snapshot), path, () => partsOf(snapshot, path));

/** The declarations that some lines lie in, as they are now. */
export async function dependenciesOn(snapshot: Snapshot, path: string, range: LineRange): Promise<Dependency[]> {
  const parts = await partsAt(snapshot, path);
  return parts?.namesIn(range).map((name) => ({ path, name, hash: parts.hashOf(name) as string })) ?? [];
}

async function declaredIn(
  snapshot: Snapshot,
  path: string,
  isWanted: (each: Declaration) => boolean,
): Promise<Dependency[]> {
  const parts = await partsAt(snapshot, path);
  const names = parts?.declarations.filter(isWanted).map(fullName) ?? [];
  return names.map((name) => ({ path, name, hash: parts?.hashOf(name) as string }));
}

/** The function or value with one of these names that a line lies in. A type gains members too often to rest on unquoted. */
export const namedAt = (snapshot: Snapshot, path: string, line: number, names: readonly string[]) =>
  declaredIn(
    snapshot,
    path,
    (each) => !isType(each) && names.includes(each.name) && each.docLine <= line && line <= each.endLine,
  );

/** The constants and variables that some lines name, in their own file or in one that it imports them from. */
export async function valuesReadIn(
  snapshot: Snapshot,
  path: string,
  { line, endLine }: LineRange,
): Promise<Dependency[]> {
  const tokens = (await snapshot.tokens(path)).filter((token) => token.line >= line && token.line <= endLine);
  const words = new Set(tokens.map(({ text }) => text));
  const valuesIn = (file: string, isRead: (name: string) => boolean) =>
    declaredIn(snapshot, file, ({ kind, hasBody, name }) => kind === 'variable' && !hasBody && isRead(name));
  const values = await valuesIn(path, (name) => words.has(name));
  for (const { specifier, names } of (await snapshot.analyse('facts', path))?.imports ?? []) {
    const read = names.flatMap(({ local, imported }) => (words.has(local) ? imported : []));
    const file = read.length > 0 && (await snapshot.resolveImport(path, specifier));
    if (file)
      values.push(...(await valuesIn(file, (name) => (read.includes('*') ? words.has(name) : read.includes(name)))));
  }
  return values;
}

/** All the code, without its tests and the docs, reports and replies that may be saved beside it. */
export function wholeSource(snapshot: Snapshot): Promise<string> {
  return snapshot.remember('judged-source', async () => {
    const code: string[] = [];
    for (const [path, { blob }] of await snapshot.blobs()) {
      if (isCodeOrConfig(path) && !isTestPath(path) && !(await isSavedOutput(snapshot, path))) code.push(path + blob);
    }
    return shortHash(code.sort());
  });
}

/** The declarations that use a name, as a hash that a new caller changes. */
export function usesOf(snapshot: Snapshot, name: string): Promise<string> {
  return snapshot.remember(`judged-uses:${name}`, async () => {
    const uses = await snapshot.occurrences(name, { limit: MOST_USES + 1, withTests: false });
    if (uses.length === 0 || uses.length > MOST_USES) return uses.length === 0 ? 'none' : 'many';
    const places = new Set<string>();
    for (const { path, line } of uses)
      places.add(`${path}:${(await partsAt(snapshot, path))?.namesIn({ line, endLine: line })}`);
    return shortHash([...places].sort());
  });
}

/** Undefined when the file or the declaration is gone. */
export async function currentHash(snapshot: Snapshot, { path, name }: Dependency): Promise<string | undefined> {
  if (path !== undefined) return (await partsAt(snapshot, path))?.hashOf(name);
  return name ? usesOf(snapshot, name) : wholeSource(snapshot);
}
