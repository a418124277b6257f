import type { Declaration } from '../model/facts/declarations.js';
import { allMatches } from '../model/matches.js';
import { memoByObject, remembered } from '../model/memo.js';
import { type LineRange, lastAtOrBefore } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import type { Store } from '../model/store.js';
import { languageOf } from '../source/file-kinds.js';
import { tokenize } from '../source/lexer/index.js';
import { keepsSecrets } from '../source/secrets.js';
import { cutIntoChunks } from './chunks.js';
import { characterPairs, lineTerm, MARKS, spellingOf, stemsOf, WORD } from './terms.js';

export interface FileChunk extends LineRange {
  /** The declaration that it is, or is a part of, with its owners. Empty between declarations. */
  name: string;
  /** The first line of that declaration, which its chunks share. */
  unit: number;
  /** How many of its words are code: not comments or imports. */
  codeWords: number;
  /** Whether it is, or is a part of, a function's body. */
  runs: boolean;
  /** The `unit` of the declaration around its own. */
  parent?: number;
}

/** A file's chunks and the terms in them. Plain data, cached by blob. */
export interface IndexedFile {
  chunks: FileChunk[];
  /** One a line, which loads much faster than a list. */
  terms: string;
  /** Where each term's postings begin. */
  starts: Uint32Array;
  /** A chunk's index times 16, plus the term's count there; 0 when it stands only in comments. */
  postings: Uint32Array;
}

export const COUNT_BITS = 4;
export const MOST_COUNT = 2 ** COUNT_BITS - 1;
/** Larger files, and longer lines, are data or generated. */
const MOST_FILE_CHARACTERS = 600_000;
const MOST_LINE_CHARACTERS = 2000;

/** Reading a constant counts as a call, so that its value is one step from the code that uses it. */
const CONSTANT = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;

const isTestModule = ({ kind, name }: Declaration): boolean => kind === 'module' && /^tests?$|_tests$/.test(name);

export const linesOf = (text: string): string[] => text.replace(/\r?\n$/, '').split(/\r?\n/);

function indexText(text: string, language: string, declarations: readonly Declaration[]): IndexedFile {
  const lines = linesOf(text);
  const tests = declarations.filter(isTestModule);
  const ranges = cutIntoChunks(lines, declarations).filter(
    ({ line, endLine }) =>
      !tests.some((test) => test.line <= endLine && line <= test.endLine) &&
      lines.slice(line - 1, endLine).every(({ length }) => length <= MOST_LINE_CHARACTERS),
  );
  const chunkAt = (line: number): number => {
    const index = lastAtOrBefore(ranges, line, (range) => range.line);
    const range = ranges[index];
    return range && range.line <= line && line <= range.endLine ? index : -1;
  };
  const counts = ranges.map(() => new Map<string, number>());
  const add = (chunk: number, term: string, count: number) =>
    counts[chunk]?.set(term, (counts[chunk].get(term) ?? 0) + count);
  const codeWords = ranges.map(() => 0);

  const tokens = tokenize(text, language);
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'operator') continue;
    const count = token.type === 'comment' ? 0 : 1;
    const isText = token.type === 'comment' || token.type === 'string';
    for (const [offset, part] of (isText ? token.text.split('\n') : [token.text]).entries()) {
      const chunk = chunkAt(token.line + offset);
      if (chunk < 0) continue;
      for (const word of isText ? (part.match(WORD) ?? []) : [part]) {
        for (const stem of stemsOf(word)) add(chunk, stem, count);
        add(chunk, MARKS.identifier + spellingOf(word), count);
        (codeWords[chunk] as number) += count;
      }
      if (isText) for (const pair of characterPairs(part)) add(chunk, pair, count);
      else if (tokens[at + 1]?.text === '(' || CONSTANT.test(part)) add(chunk, MARKS.call + spellingOf(part), 1);
    }
  }

  const owners = ranges.map((): Declaration[] => []);
  for (const declaration of declarations) {
    const { name, line, docLine, endLine, local, hasBody } = declaration;
    if (local && !hasBody) continue;
    const own = chunkAt(line);
    add(own, MARKS.declares + spellingOf(name), declaration.kind === 'key' ? 0 : 2);
    counts[own]?.delete(MARKS.call + spellingOf(name));
    for (let chunk = Math.max(0, chunkAt(docLine)); (ranges[chunk]?.line ?? Infinity) <= endLine; chunk++) {
      const range = ranges[chunk] as LineRange;
      if (docLine <= range.line && range.endLine <= endLine) owners[chunk]?.push(declaration);
    }
  }

  const lists = new Map<string, number[]>();
  const chunks = ranges.map((range, chunk): FileChunk => {
    const owner = owners[chunk]?.at(-1);
    const names = owner ? [...owner.owners, owner.name] : [];
    for (const name of names) add(chunk, MARKS.inside + spellingOf(name), 1);
    for (const stem of stemsOf(owner?.name ?? '')) add(chunk, MARKS.ownerWord + stem, 1);
    const own = lines.slice(range.line - 1, range.endLine);
    for (const term of own.map(lineTerm)) if (term) add(chunk, term, 1);
    for (const [term, count] of counts[chunk] ?? [])
      remembered(lists, term, () => []).push((chunk << COUNT_BITS) | Math.min(count, MOST_COUNT));

    const imports = owner ? 0 : allMatches(own.join('\n'), /^(?:import|from|use|pub use|export .* from) /gm).length;
    return {
      ...range,
      name: names.join('.'),
      unit: owner?.line ?? range.line,
      codeWords: imports > 1 ? 0 : (codeWords[chunk] as number),
      runs: owners[chunk]?.some(({ hasBody }) => hasBody) ?? false,
      parent: owners[chunk]?.at(-2)?.line,
    };
  });
  for (const term of lists.keys()) if (term.includes('\n')) lists.delete(term);
  const starts = new Uint32Array(lists.size + 1);
  for (const [at, list] of [...lists.values()].entries()) starts[at + 1] = (starts[at] as number) + list.length;
  return {
    chunks,
    terms: [...lists.keys()].join('\n'),
    starts,
    postings: Uint32Array.from([...lists.values()].flat()),
  };
}

const indexedBy = memoByObject((_: Store) => new Map<string, Promise<IndexedFile | undefined>>());

/** Undefined for a file that cannot be shown. */
export async function indexedFile(snapshot: Snapshot, path: string, store: Store): Promise<IndexedFile | undefined> {
  const entry = (await snapshot.entries()).get(path);
  if (!entry || keepsSecrets(path)) return undefined;
  const language = languageOf(path);
  return remembered(indexedBy(store), `chunks:${entry.blob}.${language}`, (key) =>
    store.remember(key, async () => {
      const text = await snapshot.read(path);
      if (!text || text.length > MOST_FILE_CHARACTERS) return undefined;
      return indexText(text, language, (await snapshot.analyse('facts', path))?.declarations ?? []);
    }),
  );
}
