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
import { namesIn, queryOf } from './queries.js';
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

const PATH = /((?:[\w@.-]+\/)*[\w@.-]+\/?)(?:(?::|#L| lines? )(\d+)(?:-L?(\d+))?)?/g;
const ASKS_FOR_USES = /\b(?:call(?:ers?|s|ed)?|uses?|used|usages?|writers?|references?)\b|调用|使用|引用/i;
const MOST_FILES = 8;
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

/** The lines that answer a need, best first. */
async function linesFor(
  need: string,
  snapshot: Snapshot,
  store: Store,
  { packet }: NeedSettings,
): Promise<(SourceLines & { name?: string })[]> {
  const seen = [...new Set(packet?.excerpts.map(({ path }) => path))];
  const { files, ranges, words } = await placesIn(need, snapshot, seen);
  if (ranges.length > 0) return ranges;
  const bare = words.replace(/[`'":()]/g, ' ').trim();
  const isOneName = !/\s/.test(bare) || /^\S+::\S+$/.test(words);
  const quoted = [...words.matchAll(/`([^`]+)`|\w+(?:\.\w+)+/g)].flatMap(([all]) => all.match(WORD) ?? []);
  const names = [...new Set(isOneName ? bare.match(WORD) : [...quoted, ...namesIn(words)])];
  const isLiteral = isOneName && /[/-]/.test(bare);
  const paths = new Set(files);
  for (const name of files.length > 0 ? [] : isLiteral ? [bare] : names.slice(-3)) {
    const declaring = isLiteral ? [] : nearestFirst(await snapshot.filesDeclaring(name), seen);
    for (const path of [...declaring, ...nearestFirst(await snapshot.filesWith(name), seen)]) paths.add(path);
  }
  // Words that name nothing describe something in the files already seen; a name that the source lacks has no code.
  if (paths.size === 0 && names.length === 0) for (const path of seen) paths.add(path);

  const query = queryOf(words, new Set(names));
  const last = spellingOf(names.at(-1) ?? '');
  const weights = ASKS_FOR_USES.test(words) ? { call: 4, identifier: 2 } : { declares: 5, inside: 4 };
  if (last && !isLiteral)
    for (const [kind, weight] of Object.entries(weights)) query.set(MARKS[kind as keyof typeof MARKS] + last, weight);
  // Of a whole file, the parts that the text speaks of come first.
  if (files.length > 0) addTo(query, queryOf(packet?.text ?? ''), 0.1);
  const index = await indexChunks(snapshot, [...paths], [query], store);
  const scores = matchScores(index, query);
  const nearness = ({ path }: Chunk) => (seen.includes(path) ? 1.2 : isSidePath(path) ? 0.4 : 1);
  const ranked = new Map(index.chunks.map((chunk) => [chunk, (scores[chunk.id] as number) * nearness(chunk)]));
  const least =
    files.length > 0 && names.length === 0 ? 0 : [...ranked.values()].reduce((a, b) => Math.max(a, b), 0.01) / 6;
  return topOf(ranked)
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
    const own: (SourceLines & { name?: string })[] = [];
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
