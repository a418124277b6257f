import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Pointer } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { closest, type Match, respellings, type Spelling } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { codeFilesInScope, findUse, lineShowing } from './presence.js';

/** The real name that a written one most likely stands for. */
export interface Nearest extends Spelling {
  pointer: Pointer;
  /** Whether it stands in a file that the chapter points to. */
  inScope: boolean;
}

const MOST_FILES_READ = 4;

const namesByFile = memoByObject((_: Snapshot) => new Map<string, Promise<string[]>>());

function namesInFile(snapshot: Snapshot, path: string): Promise<string[]> {
  return remembered(namesByFile(snapshot), path, async () => {
    const words = (await snapshot.tokens(path)).flatMap(({ type, text }) =>
      type === 'word' ? text : (/^["'](\w+)["']$/.exec(text)?.[1] ?? []),
    );
    return [...new Set(words)].filter(isDistinctive);
  });
}

async function inFile(snapshot: Snapshot, path: string, spelling: Spelling): Promise<Nearest | undefined> {
  const line = await lineShowing(snapshot, path, spelling.name);
  return line === undefined
    ? undefined
    : { ...spelling, pointer: pointerTo(snapshot, { path, line, endLine: line }), inScope: true };
}

/** A slip or another case style of a word, in a file in scope if one has it, else anywhere in the source. */
export async function nearestSpelling(lookup: Lookup, word: string): Promise<Nearest | undefined> {
  const spellings = (await respellings(lookup.snapshot, word)).slice(0, 5);
  const [first] = spellings;
  if (!first) return undefined;
  const scope = await codeFilesInScope(lookup, 'chapter');
  for (const spelling of spellings) {
    const holding = new Set(await lookup.snapshot.filesWith(spelling.name));
    const path = scope.find((file) => holding.has(file));
    if (path) return inFile(lookup.snapshot, path, spelling);
  }
  const seen = await findUse(lookup, first.name);
  return seen && { ...first, pointer: seen.pointer, inScope: false };
}

/** The name in some files that shares most of a word's words. */
export async function nearestInFiles(
  { snapshot }: Lookup,
  word: string,
  files: readonly string[],
  match?: Match,
): Promise<Nearest | undefined> {
  const paths = files.slice(0, MOST_FILES_READ);
  const names = await Promise.all(paths.map((path) => namesInFile(snapshot, path)));
  const spelling = closest(word, names.flat(), match);
  const path = paths.find((_, at) => spelling && names[at]?.includes(spelling.name));
  return spelling && path ? inFile(snapshot, path, spelling) : undefined;
}

/** Languages whose serialisers and argument parsers derive one case style from another. */
const DERIVES_NAMES = /\.(?:rs|go|proto)$/;

/** Whether the source may turn a real name into this other case style. It does so with fields and variants, not types. */
export async function mayDerive(
  { snapshot }: Lookup,
  { closeness, name, pointer: { path, line } }: Nearest,
): Promise<boolean> {
  if (closeness !== 'style') return false;
  const text = (await snapshot.read(path))?.split('\n', line).at(-1) ?? '';
  if (/\b(?:class|interface|enum|struct|trait|type) $/.test(text.slice(0, text.indexOf(name)))) return false;
  return DERIVES_NAMES.test(path) || (await snapshot.filesWith('alias_generator')).length > 0;
}
