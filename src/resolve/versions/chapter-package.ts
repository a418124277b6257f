import type { Context } from '../../model/context.js';
import type { Block } from '../../model/document.js';
import { memoByObject } from '../../model/memo.js';
import { packageFolderOf } from '../../source/links/layout.js';
import { manifestsOf } from '../../source/manifests.js';
import { isManifest, manifestsIn } from '../../source/package-versions.js';
import { matchPath } from '../path-match.js';
import { headingsOfRuns, headsLoggedRelease } from './changelog.js';

const MOST_CITED_FILES = 20;
const MOST_PACKAGES = 3;

interface ChapterManifests {
  /** Of the packages that the chapter is about, surest first. Not the root's. */
  own: string[];
  root: string[];
  /** Of the packages whose files it cites. */
  cited: string[];
}

async function citedFiles({ chapter, source }: Context): Promise<string[]> {
  const written = chapter.passages.flatMap(({ mentions }) =>
    mentions.flatMap((each) => (each.type === 'file' ? each.path : [])),
  );
  const matches = await Promise.all(
    [...new Set(written)].slice(0, MOST_CITED_FILES).map((path) => matchPath(path, source.head)),
  );
  return matches.flatMap(({ files }) => (files.length === 1 ? files : []));
}

/** What may be the names of packages in a heading. */
const packageNamesIn = (heading?: Block): string[] =>
  heading?.prose.text
    .slice(0, 200)
    .toLowerCase()
    .match(/@?\w+(?:[-/]\w+)+|^\w+$/g) ?? [];

async function foldersInTitle({ chapter, source }: Context): Promise<string[]> {
  const names = packageNamesIn(chapter.document.blocks.find(({ type }) => type === 'heading'));
  if (names.length === 0) return [];
  const { packages } = await manifestsOf(source.head);
  return names.flatMap((name) => packages.get(name) ?? []);
}

/** The headings that part a changelog of several packages, each with its package. */
const partsOfChangelog = memoByObject(async ({ chapter, source }: Context) => {
  const headings = headingsOfRuns(chapter);
  const packages = headings.length > 1 ? (await manifestsOf(source.head)).packages : undefined;
  const parts = headings.flatMap((block) => {
    const name = packageNamesIn(chapter.document.blocks[block]).find((each) => packages?.has(each));
    return name ? { block, name } : [];
  });
  return parts.length > 1 ? parts : [];
});

/** The package whose release a heading is, where one changelog lists several packages in turn. */
export async function packageLoggedAt(context: Context, heading: number): Promise<string | undefined> {
  if (!headsLoggedRelease(context.chapter, heading)) return undefined;
  return (await partsOfChangelog(context)).findLast(({ block }) => block < heading)?.name;
}

/** In a repository of many packages, those whose versions a chapter may mean. */
export const manifestsFor = memoByObject(async (context: Context): Promise<ChapterManifests> => {
  const { chapter, source } = context;
  const manifestsOver = async (paths: readonly string[]) => {
    const folders = new Set(await Promise.all(paths.map((path) => packageFolderOf(source.head, path))));
    folders.delete('');
    return (
      await Promise.all([...folders].slice(0, MOST_PACKAGES).map((folder) => manifestsIn(source.head, folder)))
    ).flat();
  };
  const files = await citedFiles(context);
  const stated = [...chapter.pins.flatMap(({ folder }) => folder ?? []), ...source.folders, chapter.path];
  return {
    own: await manifestsOver([...stated, ...(await foldersInTitle(context))]),
    root: await manifestsIn(source.head, ''),
    cited: await manifestsOver([...files.filter(isManifest), ...files]),
  };
});
