import type { Excerpt, Packet } from '../model/packet.js';
import type { Snapshot } from '../model/source.js';
import type { Store } from '../model/store.js';
import { folderOf } from '../resolve/files/path-index.js';
import { matchPath } from '../resolve/path-match.js';
import type { Session } from '../session/session.js';
import { isCodeOrConfig, isSidePath } from '../source/file-kinds.js';
import { type Chunk, indexChunks, matchScores } from './chunk-index.js';
import { sizeOf } from './chunks.js';
import { excerptReader } from './excerpts.js';
import { askedFor } from './messages.js';
import { namesIn, type Query, queryOf } from './queries.js';
import { holds } from './select.js';
import { addTo, topOf } from './shares.js';
import type { SourceLines } from './subject.js';
import { MARKS, spellingOf, WORD } from './terms.js';

export interface NeedSettings {
  /** What the reader has seen. Code near it comes first, and nothing in it is shown again. */
  packet?: Pick<Packet, 'excerpts'> & Partial<Pick<Packet, 'text'>>;
  /** The most lines to give in all. */
  lines?: number;
}

type Lines = SourceLines & { name?: string };

const PATH = /((?:[\w@.-]+\/)*[\w@.-]+\/?)(?:(?::|#L| lines? )(\d+)(?:-L?(\d+))?)?/g;
const ASKS_FOR_USES = /\b(?:call(?:ers?|s|ed)?|uses?|used|usages?|writers?|references?)\b|调用|使用|引用/i;
const MOST_FILES = 8;
const MOST_NAMES = 3;
const LEAST_OF_BEST = 0.1;
const LINES_AROUND = 10;
const LEAST_LINES_A_NEED = 30;

/** Files by how near they are to those that the reader has seen, and the product's before tests and examples. */
function nearestFirst(paths: readonly string[], seen: readonly string[]): string[] {
  const folders = new Set(seen.map(folderOf));
  const distance = (path: string) =>
    seen.includes(path) ? 0 : isSidePath(path) ? 3 : folders.has(folderOf(path)) ? 1 : 2;
  return [...new Set(paths)].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_FILES);
}

/** The files and lines that a need writes, and the rest of its words. */
async function placesIn(need: string, snapshot: Snapshot, seen: readonly string[]) {
  const files: string[] = [];
  const ranges: SourceLines[] = [];
  let words = need;
  for (const [written, path = '', from, to] of need.matchAll(PATH)) {
    if (!/[./]/.test(path)) continue;
    const match = await matchPath(path, snapshot);
    const all = match.folders.length === 1 ? [...(await snapshot.entries()).keys()] : [];
    const inFolder = all.filter((each) => folderOf(each) === match.folders[0] && isCodeOrConfig(each));
    const [file] = nearestFirst(match.files, seen);
    if (!file && inFolder.length === 0) continue;
    words = words.replace(written, ' ');
    files.push(...(file ? [file] : nearestFirst(inFolder, seen)));
    const [line, endLine] = to
      ? [Number(from), Number(to)]
      : [Number(from) - LINES_AROUND, Number(from) + LINES_AROUND];
    if (file && from) ranges.push({ commit: snapshot.commit, path: file, line: Math.max(1, line), endLine });
  }
  return { files, ranges, words };
}

/** What some words ask for: a string as it stands in the source, or names with the member last. */
async function wantedBy(words: string, snapshot: Snapshot): Promise<{ literal?: string; names: string[] }> {
  const bare = words.replace(/^[\s`'":]+|(?:\(.*\))?[\s`'"]*$/g, '');
  if (/^[\w$]+(?:(?:\.|::|#)[\w$]+)*$/.test(bare)) return { names: [...(bare.match(WORD) ?? [])] };
  if (/\p{L}/u.test(bare) && (await snapshot.filesWith(bare)).length > 0) return { literal: bare, names: [] };
  const quoted = [...words.matchAll(/`[^`]+`|\w+(?:\.\w+)+/g)].flatMap(([all]) => all.match(WORD) ?? []);
  return { names: [...new Set([...quoted, ...namesIn(words)])].slice(-MOST_NAMES) };
}

/** A name's declaration comes before its uses, unless those are asked for. */
function queryFor(words: string, names: readonly string[]): Query {
  const name = names.at(-1);
  if (!name) return queryOf(words);
  const query = addTo(new Map(), queryOf(words, new Set(names)), 0.5);
  const weights = ASKS_FOR_USES.test(words)
    ? { call: 6, identifier: 3, declares: -3, inside: 0 }
    : { call: 1.5, identifier: 0.5, declares: 3, inside: 6 };
  for (const kind of ['call', 'identifier', 'declares', 'inside'] as const)
    query.set(MARKS[kind] + spellingOf(name), weights[kind]);
  for (const owner of names.slice(0, -1)) query.set(MARKS.inside + spellingOf(owner), 2);
  return query;
}

/** The lines that answer a need, best first. */
async function linesFor(need: string, snapshot: Snapshot, store: Store, { packet }: NeedSettings): Promise<Lines[]> {
  const seen = [...new Set(packet?.excerpts.map(({ path }) => path))];
  const { files, ranges, words } = await placesIn(need, snapshot, seen);
  if (ranges.length > 0) return ranges;
  const { literal, names } = await wantedBy(words, snapshot);
  const paths = new Set(files);
  for (const word of files.length > 0 ? [] : literal ? [literal] : names) {
    const declaring = literal ? [] : nearestFirst(await snapshot.filesDeclaring(word), seen);
    for (const path of [...declaring, ...nearestFirst(await snapshot.filesWith(word), seen)]) paths.add(path);
  }
  // Words that name nothing describe something in the files already seen; a name that the source lacks has no code.
  if (paths.size === 0 && names.length === 0) for (const path of seen) paths.add(path);

  const query = queryFor(words, names);
  // Of a whole file, the parts that the text speaks of come first.
  const isWholeFile = files.length > 0 && names.length === 0 && !literal;
  if (isWholeFile) addTo(query, queryOf(packet?.text ?? ''), 0.3);
  const index = await indexChunks(snapshot, [...paths], query, store);
  const scores = matchScores(index, query);
  const places = literal ? await snapshot.occurrences(literal, { paths: [...paths] }) : undefined;
  const hasLiteral = ({ path, line, endLine }: Chunk) =>
    places?.some((place) => place.path === path && line <= place.line && place.line <= endLine) ?? true;
  const nearness = ({ path }: Chunk) => (seen.includes(path) ? 1.5 : isSidePath(path) ? 0.4 : 1);
  const ranked = new Map(
    index.chunks.filter(hasLiteral).map((chunk) => [chunk, (scores[chunk.id] as number) * nearness(chunk)]),
  );
  const order = topOf(ranked);
  const least = isWholeFile || literal ? 0 : Math.max(0.01, (ranked.get(order[0] as Chunk) ?? 0) * LEAST_OF_BEST);
  return order
    .filter((chunk) => (ranked.get(chunk) as number) >= least)
    .map(({ path, line, endLine, name }) => ({ commit: snapshot.commit, path, line, endLine, name }));
}

/**
 * The code that a reader asks for: a name, `Owner.member`, "callers of name", a string, a path, `path:12-40`, or a few
 * words. It is taken from head, in the source that the packet is about. Ids go on from the packet's.
 */
export async function excerptsFor(
  session: Session,
  needs: readonly string[],
  settings: NeedSettings = {},
): Promise<Excerpt[]> {
  const { packet, lines = 200 } = settings;
  const seen = packet?.excerpts ?? [];
  const source = session.sources.find(({ label }) => label === seen[0]?.source) ?? session.sources[0];
  const lastId = Math.max(0, ...seen.map(({ id }) => Number(id.slice(1)) || 0));
  const read = excerptReader();
  const excerpts: Excerpt[] = [];
  let left = lines;
  for (const [at, need] of needs.entries()) {
    let share = Math.min(left, Math.max(LEAST_LINES_A_NEED, Math.floor(left / (needs.length - at))));
    const own: Lines[] = [];
    for (const range of await linesFor(need.slice(0, 400), source.head, session.store, settings)) {
      if (share <= 0 || [...seen, ...excerpts].some((each) => holds(each, range))) continue;
      if (sizeOf(range) > share && own.length > 0) break;
      own.push({ ...range, endLine: Math.min(range.endLine, range.line + share - 1) });
      share -= sizeOf(range);
    }
    const files = own.map(({ path }) => path);
    for (const range of own.sort((a, b) => files.indexOf(a.path) - files.indexOf(b.path) || a.line - b.line)) {
      const excerpt = await read(source, range);
      if (!excerpt) continue;
      left -= sizeOf(excerpt);
      excerpts.push({
        id: `e${lastId + excerpts.length + 1}`,
        ...excerpt,
        ...(range.name && { declaration: range.name }),
        why: askedFor({ need })[session.lang],
        ...(session.sources.length > 1 && { source: source.label }),
      });
    }
  }
  return excerpts;
}
