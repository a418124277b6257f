import type { Lookup, Scope } from '../../../src/model/binding.js';
import { memoByObject, remembered, setOf } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import { lineStarts } from '../../../src/model/position.js';
import type { Pointer, Supported } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { withoutTests } from '../../../src/resolve/names/anchors.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { narrowPaths, scopesAround } from '../../../src/resolve/scope.js';
import { isCodeOrConfig } from '../../../src/source/file-kinds.js';
import { nameExists, nameNarrowed } from './messages.js';

/** Where a name stands in the source. */
export interface Use {
  pointer: Pointer;
  /** The scope that chose this file among several. */
  level?: Scope['level'];
}

const DECLARING_WORD =
  /\b(?:class|interface|type|enum|struct|trait|function\*?|def|fn|func|const|let|var|static|mod) $/;
const COMMENT_OR_IMPORT = /\/[/*]|#\s|^\s{0,40}(?:\*\s|(?:import|use|from)\b)/;
const MOST_USES_READ = 60;
const MOST_FILES_TRIED = 3;

/** How much the text around a name looks like its declaration: by a keyword, as a member or key, or not at all. */
function declaresScore(before: string, after: string): number {
  if (/[\w$]$/.test(before) || /^[\w$]/.test(after) || COMMENT_OR_IMPORT.test(before)) return 0;
  if (DECLARING_WORD.test(before) || /^func \(.*\) $/.test(before)) return 2;
  return Number(/^\s*(?:[a-z]+ ){0,3}(?:self\.|["'*#])?$/.test(before) && /^["']?\?? ?[:=(<]/.test(after));
}

/** The line that looks most like a name's declaration, by its text alone: lexing a file for each name costs too much. */
function declaringLine(text: string, name: string): number | undefined {
  let best = { score: 0, at: -1 };
  let at = text.indexOf(name);
  for (let seen = 0; at >= 0 && seen < MOST_USES_READ && best.score < 2; seen++, at = text.indexOf(name, at + 1)) {
    const before = text.slice(Math.max(0, at - 120), at);
    const score = declaresScore(
      before.slice(before.lastIndexOf('\n') + 1),
      text.slice(at + name.length, at + name.length + 4),
    );
    if (score > best.score) best = { score, at };
  }
  return best.at < 0 ? undefined : lineStarts(text.slice(0, best.at)).length;
}

const bestLines = memoByObject((_: Snapshot) => new Map<string, Promise<number | undefined>>());

/** The line of a file that best shows a name: its declaration, else its first use. Parses nothing. */
export function lineShowing(
  snapshot: Snapshot,
  path: string,
  text: string,
  prefix = false,
): Promise<number | undefined> {
  return remembered(bestLines(snapshot), `${path}\0${text}\0${prefix}`, async () => {
    const declares = !prefix && !/[^\w$]/.test(text) && (await snapshot.filesDeclaring(text)).includes(path);
    const line = declares ? declaringLine((await snapshot.read(path)) ?? '', text) : undefined;
    return line ?? (await snapshot.occurrences(text, { paths: [path], prefix, limit: 1 }))[0]?.line;
  });
}

async function sightWord(lookup: Lookup, word: string): Promise<Use | undefined> {
  const declaring = await lookup.snapshot.filesDeclaring(word);
  return sightAmong(lookup, word, declaring.length > 0 ? declaring : await lookup.snapshot.filesWith(word));
}

/** Only reading a file shows that it holds a text of several words, so just a few are tried before any will do. */
async function sightText(lookup: Lookup, text: string, prefix: boolean): Promise<Use | undefined> {
  const { snapshot } = lookup;
  const first = await firstOccurrence(snapshot, text, prefix);
  const paths = first ? (await codeFilesInScope(lookup, 'paragraph')).slice(0, MOST_FILES_TRIED) : [];
  const [found = first] = paths.length > 0 ? await snapshot.occurrences(text, { paths, prefix, limit: 1 }) : [];
  return found && { pointer: pointerTo(snapshot, { ...found, endLine: found.line }) };
}

/** Where a name or a text stands in code, as near as may be to what the place is about. Parses nothing. */
export async function findUse(lookup: Lookup, text: string, prefix = false): Promise<Use | undefined> {
  const asWord = prefix || /[^\w$]/.test(text) ? undefined : await sightWord(lookup, text);
  return asWord ?? sightText(lookup, text, prefix);
}

const firsts = memoByObject((_: Snapshot) => new Map<string, ReturnType<Snapshot['occurrences']>>());

export async function firstOccurrence(snapshot: Snapshot, text: string, prefix = false) {
  return (
    await remembered(firsts(snapshot), `${text}\0${prefix}`, () => snapshot.occurrences(text, { limit: 1, prefix }))
  )[0];
}

export function supportedBy({ pointer, level }: Use, name: string): Supported {
  const binding: Note | undefined = level && nameNarrowed({ path: pointer.path, level });
  return { status: 'supported', message: nameExists({ name }), evidence: [pointer], binding };
}

/** The files that the text around a place points to, nearest first, out to and including one level. */
export async function filesInScope({ context, place, snapshot }: Lookup, outermost: Scope['level']): Promise<string[]> {
  const order: Scope['level'][] = ['pin', 'sentence', 'paragraph', 'lead-in', 'section', 'chapter', 'folder'];
  const files: string[] = [];
  for await (const scope of scopesAround(context, place, snapshot)) {
    if (order.indexOf(scope.level) > order.indexOf(outermost)) break;
    files.push(...scope.files);
  }
  return [...new Set(files)];
}

export const codeFilesInScope = async (lookup: Lookup, outermost: Scope['level']): Promise<string[]> =>
  (await filesInScope(lookup, outermost)).filter(isCodeOrConfig);

async function sightAmong(
  { context, place, snapshot }: Lookup,
  name: string,
  files: readonly string[],
): Promise<Use | undefined> {
  const { paths, level } = await narrowPaths(context, place, snapshot, withoutTests(files));
  const [path] = paths;
  const line = path && (await lineShowing(snapshot, path, name));
  return path && line ? { pointer: pointerTo(snapshot, { path, line, endLine: line }), level } : undefined;
}

/** In scripts, what stands before a dot is far more often an object than a module. */
export const isInModule = (path: string, module: string): boolean =>
  /\.(?:py|rs|go)$/.test(path) && path.replaceAll('-', '_').split(/[/.]/).includes(module);

/** `pool.open`, where a file or folder called `pool` declares `open`. */
export async function sightInModule(lookup: Lookup, parts: readonly string[]): Promise<Use | undefined> {
  const [module = '', name = ''] = parts.slice(-2);
  return sightAmong(
    lookup,
    name,
    (await lookup.snapshot.filesDeclaring(name)).filter((path) => isInModule(path, module)),
  );
}

/** A file that holds the last part of a dotted name, and has the part before it in its code or its path. */
export async function sightTogether(lookup: Lookup, parts: readonly string[]): Promise<Use | undefined> {
  const [owner = '', name = ''] = parts.slice(-2);
  const withOwner = setOf(await lookup.snapshot.filesWith(owner));
  const hasOwner = (path: string) => withOwner.has(path) || path.split(/[/.]/).includes(owner);
  return sightAmong(lookup, name, (await lookup.snapshot.filesWith(name)).filter(hasOwner));
}
