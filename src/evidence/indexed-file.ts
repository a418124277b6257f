import type { Declaration } from '../model/facts/declarations.js';
import type { Token } from '../model/facts/tokens.js';
import { memoByObject, remembered } from '../model/memo.js';
import { type LineRange, lastAtOrBefore, linesOverlap } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import type { Store } from '../model/store.js';
import { isCodeOrConfig, isProgramFile, languageOf } from '../source/file-kinds.js';
import { tokenize } from '../source/lexer/index.js';
import { keepsSecrets } from '../source/secrets.js';
import { linesOf } from '../text/slices.js';
import { cutIntoChunks } from './chunks.js';
import { type FilePostings, PostingsBuilder } from './postings.js';
import { characterPairs, lineTerm, MARKS, spellingOf, stemsOf, termsOf, WORD } from './terms.js';

export interface FileChunk extends LineRange {
  /** The declaration that it is, or is a part of, with its owners. Empty between declarations. */
  name: string;
  /** The first line of that declaration, which its chunks share. */
  unit: number;
  /** The `unit` of the declaration around that one. */
  parent?: number;
  /** How many of its words are code: not comments or imports. */
  codeWords: number;
  /** Whether it is, or is a part of, a function's body. */
  runs: boolean;
  /** How many different words it has, with those of strings and comments. */
  distinctWords: number;
}

/** A file's chunks and the terms in them. Plain data, cached by blob. */
export interface IndexedFile extends FilePostings {
  chunks: FileChunk[];
}

/** Larger files, and longer lines, are data or generated. */
const MOST_CHARACTERS = { program: 1_500_000, other: 600_000 };
const MOST_LINE_CHARACTERS = 2000;
/** Reading a constant counts as a call, so that its value is one step from the code that uses it. */
const CONSTANT = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;
const IMPORT = /^(?:import|from|use|pub use|export .* from) /;

const isTestModule = ({ kind, name }: Declaration): boolean => kind === 'module' && /^tests?$|_tests$/.test(name);

export const hasLongLine = (lines: readonly string[]): boolean =>
  lines.some(({ length }) => length > MOST_LINE_CHARACTERS);

/** Adds the words of the code, strings and comments. Gives the number of words of code in each chunk. */
function addTokens(
  builder: PostingsBuilder,
  tokens: readonly Token[],
  chunkOfLine: Int32Array,
  declaredOn: ReadonlySet<string>,
): number[] {
  const codeWords: number[] = [];
  const addWord = (chunk: number, word: string, count: number) => {
    for (const term of termsOf(word)) builder.add(chunk, term, count);
    codeWords[chunk] = (codeWords[chunk] ?? 0) + count;
  };
  for (let at = 0; at < tokens.length; at++) {
    const { type, text, line } = tokens[at] as Token;
    const chunk = chunkOfLine[line] ?? -1;
    if (type === 'comment' || type === 'string') {
      const count = type === 'string' ? 1 : 0;
      for (const [offset, part] of text.split('\n').entries()) {
        const own = chunkOfLine[line + offset] ?? -1;
        if (own < 0) continue;
        for (const word of part.match(WORD) ?? []) addWord(own, word, count);
        for (const pair of characterPairs(part)) builder.add(own, pair, count);
      }
    } else if (type !== 'operator' && chunk >= 0) {
      addWord(chunk, text, 1);
      const isCall = tokens[at + 1]?.text === '(' || CONSTANT.test(text);
      if (isCall && !declaredOn.has(`${line} ${text}`)) builder.add(chunk, MARKS.call + spellingOf(text), 1);
    }
  }
  return codeWords;
}

/** For each chunk, the declarations that hold all of it, outermost first. */
function ownersOf(ranges: readonly LineRange[], declarations: readonly Declaration[]): Declaration[][] {
  const owners = ranges.map((): Declaration[] => []);
  for (const declaration of declarations) {
    const { docLine, endLine } = declaration;
    const first = lastAtOrBefore(ranges, docLine, ({ line }) => line);
    for (let chunk = first; (ranges[chunk]?.endLine ?? Infinity) <= endLine; chunk++)
      if (docLine <= (ranges[chunk] as LineRange).line) owners[chunk]?.push(declaration);
  }
  return owners;
}

function indexText(text: string, language: string, all: readonly Declaration[]): IndexedFile {
  const lines = linesOf(text);
  const linesIn = ({ line, endLine }: LineRange) => lines.slice(line - 1, endLine);
  const tests = all.filter(isTestModule);
  const ranges = cutIntoChunks(lines, all).filter(
    (range) => !tests.some((test) => linesOverlap(test, range)) && !hasLongLine(linesIn(range)),
  );
  const chunkOfLine = new Int32Array(lines.length + 1).fill(-1);
  for (const [chunk, { line, endLine }] of ranges.entries()) chunkOfLine.fill(chunk, line, endLine + 1);

  const builder = new PostingsBuilder();
  const declarations = all.filter(({ name, local, hasBody }) => (hasBody || !local) && !name.includes('\n'));
  const declaredOn = new Set(declarations.map(({ line, name }) => `${line} ${name}`));
  const codeWords = addTokens(builder, tokenize(text, language), chunkOfLine, declaredOn);
  for (const { name, line, kind } of declarations) {
    const chunk = chunkOfLine[line] ?? -1;
    if (chunk >= 0) builder.add(chunk, MARKS.declares + spellingOf(name), kind === 'key' ? 0 : 2);
  }
  const chunks = ownersOf(ranges, declarations).map((owners, chunk): FileChunk => {
    const { line, endLine } = ranges[chunk] as LineRange;
    const owner = owners.at(-1);
    const names = owner ? [...owner.owners, owner.name].filter((name) => !name.includes('\n')) : [];
    for (const name of names) builder.add(chunk, MARKS.inside + spellingOf(name), 1);
    for (const stem of stemsOf(owner?.name ?? '')) builder.add(chunk, MARKS.ownerWord + stem, 1);
    const own = linesIn({ line, endLine });
    for (const term of own.map(lineTerm)) if (term) builder.add(chunk, term, 1);
    const isImports = !owner && own.filter((each) => IMPORT.test(each)).length > 1;
    return {
      line,
      endLine,
      name: names.join('.'),
      unit: owner?.line ?? line,
      parent: owners.at(-2)?.line,
      codeWords: isImports ? 0 : (codeWords[chunk] ?? 0),
      distinctWords: new Set(own.join('\n').match(WORD)).size,
      runs: owners.some(({ hasBody }) => hasBody),
    };
  });
  return { chunks, ...builder.build() };
}

const indexedBy = memoByObject((_: Store) => new Map<string, Promise<IndexedFile | undefined>>());

/** Undefined for a file that cannot be shown. */
export async function indexedFile(snapshot: Snapshot, path: string, store: Store): Promise<IndexedFile | undefined> {
  const entry = (await snapshot.blobs()).get(path);
  if (entry?.type !== 'file' || keepsSecrets(path)) return undefined;
  const language = languageOf(path);
  const key = `chunks:${entry.blob}.${language}:${isCodeOrConfig(path)}`;
  return remembered(indexedBy(store), key, () =>
    store.remember(key, async () => {
      const text = await snapshot.read(path);
      if (!text || text.length > MOST_CHARACTERS[isProgramFile(path) ? 'program' : 'other']) return undefined;
      return indexText(text, language, (await snapshot.analyse('facts', path))?.declarations ?? []);
    }),
  );
}
