import type { Scope } from '../model/binding.js';
import type { Chapter, Passage } from '../model/chapter.js';
import type { Context } from '../model/context.js';
import { memoByObject, once, remembered, setOf } from '../model/memo.js';
import type { Place } from '../model/place.js';
import { covers, lastAtOrBefore } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import { folderOf } from './files/path-index.js';
import { type Anchor, anchorsOf, isUnder } from './names/anchors.js';
import {
  blockAt,
  cellsAround,
  headingsOver,
  layoutOf,
  leadInsOf,
  nearestFirst,
  passageAt,
  sectionsAround,
} from './names/layout.js';
import { matchPath } from './path-match.js';
import { isChangelog } from './versions/changelog.js';

/** Bounds on how far a scope looks, so that a huge section costs no more for each claim than a usual one. */
const MOST_BLOCKS = 60;
const MOST_PASSAGES = 80;
const MOST_NAMES = 12;

function unique(anchors: Anchor[], field: 'file' | 'folder'): string[] {
  const paths = new Set<string>();
  for (const { [field]: path } of anchors) if (path !== undefined) paths.add(path);
  return [...paths];
}

function scopeOf(level: Scope['level'], anchors: Anchor[], snapshot: Snapshot): Scope {
  return {
    level,
    files: unique(anchors, 'file'),
    folders: unique(anchors, 'folder'),
    declarations: once(async () => {
      const named = new Map(anchors.flatMap(({ name, file }) => (name && file ? [[name, file] as const] : [])));
      const nearest = [...named].slice(0, MOST_NAMES);
      return (await Promise.all(nearest.map(([name, file]) => snapshot.declarations(name, { paths: [file] })))).flat();
    }),
  };
}

/** The passages of some blocks; of a long block, those nearest to an offset. */
function passagesNear(chapter: Chapter, blocks: number[], offset: number): Passage[] {
  const passage = (index: number) => chapter.passages[index] as Passage;
  const passages: Passage[] = [];
  for (const block of blocks) {
    const indexes = chapter.passagesOf[block] ?? [];
    const centre = lastAtOrBefore(indexes, offset, (index) => passage(index).span.start);
    for (const index of nearestFirst(indexes, centre, MOST_PASSAGES)) passages.push(passage(index));
  }
  return passages;
}

async function anchorsIn(chapter: Chapter, passages: Passage[], snapshot: Snapshot): Promise<Anchor[]> {
  const anchors: Anchor[] = [];
  for (const some of await anchorsOf(chapter)(snapshot).ofEach(passages)) for (const each of some) anchors.push(each);
  return anchors;
}

async function pinAnchors({ chapter }: Context, place: Place, snapshot: Snapshot): Promise<Anchor[]> {
  const anchors: Anchor[] = [];
  for (const { span, folder, symbol } of chapter.pins.filter((pin) => covers(pin.span, place.span)).reverse()) {
    const at = span.start;
    const match = folder ? await matchPath(folder, snapshot) : { files: [], folders: [] };
    const names = symbol?.match(/[\w$]+/g) ?? [];
    const [outermost] = names;
    const declaring = outermost ? await snapshot.filesDeclaring(outermost) : [];
    const inFolder = declaring.filter(
      (file) => match.files.includes(file) || match.folders.some((each) => isUnder(file, each)),
    );
    for (const file of inFolder.length > 0 ? inFolder : declaring) anchors.push({ at, file, name: names.at(-1) });
    anchors.push(...match.files.map((file) => ({ at, file })), ...match.folders.map((each) => ({ at, folder: each })));
  }
  return anchors;
}

/** The chapter's anchors, those of the files and folders that it returns to most often first. */
const chapterAnchors = memoByObject((chapter: Chapter) =>
  memoByObject(async (snapshot: Snapshot) => {
    const anchors = await anchorsIn(chapter, chapter.passages, snapshot);
    const counts = new Map<string | undefined, number>();
    const countOf = ({ file, folder }: Anchor) => counts.get(file ?? folder) ?? 0;
    for (const anchor of anchors) counts.set(anchor.file ?? anchor.folder, countOf(anchor) + 1);
    return anchors.sort((a, b) => countOf(b) - countOf(a));
  }),
);

async function chapterScope({ chapter, source }: Context, snapshot: Snapshot): Promise<Scope> {
  // To read a whole changelog at each of its releases would take minutes.
  const anchors = await chapterAnchors(chapter)(isChangelog(chapter) ? source.head : snapshot);
  const entries = await snapshot.entries();
  const held = anchors.filter(({ file }) => file === undefined || entries.has(file));
  return scopeOf('chapter', held, snapshot);
}

/** The folders that hold the chapter, when it lies in the source, and those that the config says the docs are about. */
function foldersAround({ chapter, course, source }: Context): string[][] {
  const segments = course.insideSource ? chapter.path.split('/').slice(0, -1) : [];
  const own = segments.map((_, up) => [segments.slice(0, segments.length - up).join('/')]);
  return [...own, [...source.folders]];
}

const sharedScopes = memoByObject((_: Chapter) => memoByObject((_: Snapshot) => new Map<string, Promise<Scope>>()));

/** Innermost first, each worked out only when it is reached. Empty scopes are left out. */
export async function* scopesAround(context: Context, place: Place, snapshot: Snapshot): AsyncGenerator<Scope> {
  const { chapter } = context;
  const { block, span } = place;
  const shared = (key: string, compute: () => Promise<Scope>) =>
    remembered(sharedScopes(chapter)(snapshot), key, compute);
  const byDistance = async (level: Scope['level'], passages: Passage[]) =>
    scopeOf(level, await anchorsOf(chapter)(snapshot).near(passages, span.start), snapshot);
  const ofBlocks = (level: Scope['level'], key: number | string, blocks: () => number[]) =>
    shared(`${level} ${key}`, async () => {
      const passages = passagesNear(chapter, blocks(), blockAt(chapter, block).span.start);
      return scopeOf(level, await anchorsIn(chapter, passages, snapshot), snapshot);
    });
  const inSection = (section: number) => {
    const blocks = layoutOf(chapter).sections.get(section) ?? [];
    return nearestFirst(
      blocks,
      lastAtOrBefore(blocks, block, (index) => index),
      MOST_BLOCKS,
    );
  };
  const pinned = async () => scopeOf('pin', await pinAnchors(context, place, snapshot), snapshot);
  const passage = passageAt(chapter, place);
  const { row, header } = cellsAround(chapter, block);
  const steps: (() => Scope | Promise<Scope>)[] = [
    ...(chapter.pins.length > 0 ? [pinned] : []),
    () => byDistance('sentence', passage ? [passage] : []),
    () => byDistance('paragraph', passagesNear(chapter, row.length > 0 ? row : [block], span.start)),
    () => ofBlocks('lead-in', block, () => [...header, ...leadInsOf(chapter, block)]),
    () =>
      ofBlocks('section', block, () => [
        ...headingsOver(chapter, block).slice(0, 1),
        ...inSection(blockAt(chapter, block).section),
      ]),
    () =>
      ofBlocks('section', `above ${block}`, () =>
        sectionsAround(chapter, block)
          .slice(1)
          .flatMap(({ index }) => inSection(index)),
      ),
    () => shared('chapter', () => chapterScope(context, snapshot)),
    ...foldersAround(context).map(
      (folders) => () =>
        scopeOf(
          'folder',
          folders.map((folder) => ({ at: 0, folder })),
          snapshot,
        ),
    ),
  ];
  for (const step of steps) {
    const scope = await step();
    if (scope.files.length > 0 || scope.folders.length > 0) yield scope;
  }
}

const foldersBeside = memoByObject(({ files }: Scope) => new Set(files.map(folderOf)));
const foldersOfEach = memoByObject((paths: readonly string[]) => paths.map(folderOf));

/** The paths that a scope points to: its own files, else those in its folders, else those beside its files. */
function within(scope: Scope, paths: readonly string[]): string[] {
  const wanted = setOf(paths);
  const named = scope.files.filter((file) => wanted.has(file));
  if (named.length > 0) return named;
  const under = paths.filter((path) => scope.folders.some((folder) => isUnder(path, folder)));
  if (under.length > 0) return under;
  const [beside, folders] = [foldersBeside(scope), foldersOfEach(paths)];
  return paths.filter((_, at) => beside.has(folders[at] as string));
}

/** Of some files, those that the text around a place points to, best first; all of them when it points to none. */
export async function narrowPaths(
  context: Context,
  place: Place,
  snapshot: Snapshot,
  paths: readonly string[],
): Promise<{ paths: readonly string[]; level?: Scope['level'] }> {
  let narrowed: { paths: readonly string[]; level?: Scope['level'] } = { paths };
  if (paths.length < 2) return narrowed;
  for await (const scope of scopesAround(context, place, snapshot)) {
    const kept = within(scope, narrowed.paths);
    if (kept.length === 0) continue;
    narrowed = { paths: kept, level: narrowed.level ?? scope.level };
    if (kept.length === 1 || scope.files.includes(kept[0] ?? '')) break;
  }
  return narrowed;
}
