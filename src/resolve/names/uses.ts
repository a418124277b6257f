import type { Lookup, Scope, Search } from '../../model/binding.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { lineStarts } from '../../model/position.js';
import type { Pointer, Supported } from '../../model/rule.js';
import type { Occurrence, Snapshot } from '../../model/source.js';
import { isCodeOrConfig, isSidePath, isTestPath } from '../../source/file-kinds.js';
import { isOnlyInInlineTests } from '../../source/inline-tests.js';
import { pointerTo } from '../pointer.js';
import { narrowPaths, scopesAround } from '../scope.js';
import { productFiles } from './anchors.js';
import { nameExists, nameNarrowed } from './messages.js';

/** Where a name stands in the source. */
export interface Use {
  pointer: Pointer;
  /** The scope that chose this file among several. */
  level?: Scope['level'];
  /** Whether it stands only beside the product: in tests, examples or the docs' own code. */
  isSide: boolean;
}

type Sighting = Omit<Use, 'isSide'>;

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

/** A declaration shows a name better than a use does, and the product better than its tests and examples. */
async function findWord({ context, place, snapshot }: Lookup, word: string): Promise<Sighting | undefined> {
  const declaring = await snapshot.filesDeclaring(word);
  const own = productFiles(declaring);
  // Each new use of a declared name would otherwise have the chapter checked again.
  const using = own.length > 0 ? [] : await snapshot.filesWith(word);
  const files = [own, productFiles(using), declaring].find((each) => each.length > 0) ?? using;
  const {
    paths: [path],
    level,
  } = await narrowPaths(context, place, snapshot, files);
  const line = path && (await lineShowing(snapshot, path, word));
  return path && line ? { pointer: pointerTo(snapshot, { path, line, endLine: line }), level } : undefined;
}

/** Only reading a file shows that it holds a text of several words, so just a few are tried before any will do. */
async function findText(lookup: Lookup, text: string, prefix: boolean): Promise<Sighting | undefined> {
  const { snapshot } = lookup;
  const first = await firstOccurrence(snapshot, text, prefix);
  const paths = first ? productFiles(await codeFilesInScope(lookup, 'paragraph')).slice(0, MOST_FILES_TRIED) : [];
  const [found = first] = paths.length > 0 ? await snapshot.occurrences(text, { paths, prefix, limit: 1 }) : [];
  return found && { pointer: pointerTo(snapshot, { ...found, endLine: found.line }) };
}

/** Where a name or a text stands in code, as near as may be to what the place is about. Parses nothing. */
export async function findUse(lookup: Lookup, text: string, prefix = false): Promise<Use | undefined> {
  const asWord = prefix || /[^\w$]/.test(text) ? undefined : await findWord(lookup, text);
  const seen = asWord ?? (await findText(lookup, text, prefix));
  if (!seen) return undefined;
  const { pointer } = seen;
  return {
    ...seen,
    isSide: isSidePath(pointer.path) || (await isOnlyInInlineTests(lookup.snapshot, text, prefix, pointer)),
  };
}

const productPaths = memoByObject(async (snapshot: Snapshot) => productFiles([...(await snapshot.entries()).keys()]));

const firsts = memoByObject((_: Snapshot) => new Map<string, Promise<Occurrence | undefined>>());

/** The first place where a text stands in code: in the product if anywhere there, else in examples or tests. */
export function firstOccurrence(snapshot: Snapshot, text: string, prefix = false): Promise<Occurrence | undefined> {
  return remembered(firsts(snapshot), `${text}\0${prefix}`, async () => {
    const [first] = await snapshot.occurrences(text, { limit: 1, prefix });
    if (!first || !isSidePath(first.path) || isTestPath(first.path)) return first;
    const paths = await productPaths(snapshot);
    return (await snapshot.occurrences(text, { limit: 1, prefix, paths, withTests: false }))[0] ?? first;
  });
}

export function supportedBy({ pointer, level }: Sighting, name: string): Supported {
  const binding: Note | undefined = level && nameNarrowed({ path: pointer.path, level });
  return { status: 'supported', message: nameExists({ name }), evidence: [pointer], binding };
}

/** The files that the text around a place points to, nearest first, out to and including one level. */
export async function filesInScope({ context, place, snapshot }: Search, outermost: Scope['level']): Promise<string[]> {
  if (!context || !place) return [];
  const order: Scope['level'][] = ['pin', 'sentence', 'paragraph', 'lead-in', 'section', 'chapter', 'folder'];
  const files: string[] = [];
  for await (const scope of scopesAround(context, place, snapshot)) {
    if (order.indexOf(scope.level) > order.indexOf(outermost)) break;
    files.push(...scope.files);
  }
  return [...new Set(files)];
}

export const codeFilesInScope = async (search: Search, outermost: Scope['level']): Promise<string[]> =>
  (await filesInScope(search, outermost)).filter(isCodeOrConfig);
