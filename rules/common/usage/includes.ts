import { posix } from 'node:path';
import type { Chapter } from '../../../src/model/chapter.js';
import type { Context } from '../../../src/model/context.js';
import { allMatches } from '../../../src/model/matches.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Place } from '../../../src/model/place.js';
import { lastAtOrBefore } from '../../../src/model/position.js';
import type { Snapshot } from '../../../src/model/source.js';
import { foldersAround } from '../../../src/source/links/layout.js';

/** A line that pulls a file into the page when the site is built. The span is the path's. */
export interface Include extends Place {
  path: string;
}

const OPENERS = [
  /-8<-+ ["']/, // MkDocs snippets
  /\{\{ ?#include /, // mdBook
  /\{[!*]>? ?/, // markdown-include
  /\{%-? ?include[\w-]{0,12} ["']/, // Jinja, Liquid
  /^<<< (?:@\/)?/, // VitePress
  /^[ \t]{0,12}`{3,9}[^\n`]{0,80}\b(?:file|path)=["']?(?:<rootDir>)?/, // remark-code-import and its like
  /^import \w{1,80} from ['"](?:!!raw-loader!(?:@site\/)?|(?=[^'"\n]{1,300}\?raw))/, // MDX
];
const INCLUDE = new RegExp(
  `(?:${OPENERS.map(({ source }) => source).join('|')})([\\w./-]{1,300}\\.\\w{1,4})\\b`,
  'dgm',
);

export const includesIn = memoByObject(({ document: { text, blocks } }: Chapter): Include[] =>
  (blocks.length > 0 ? allMatches(text, INCLUDE) : []).map(({ 1: path = '', indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return { path, span: { start, end }, block: lastAtOrBefore(blocks, start, ({ span }) => span.start) };
  }),
);

/** The file of the source that is included. Generators count from the page, the site's folder or the repository. */
export async function includedFile({ chapter, course }: Context, snapshot: Snapshot, { path }: Include) {
  if (!course.insideSource) return undefined;
  const entries = await snapshot.entries();
  const found = foldersAround(chapter.path)
    .map((folder) => posix.join(folder, path))
    .find((each) => entries.has(each));
  if (found) return found;
  const ending = `/${path.replace(/^(?:\.{0,2}\/)+/, '')}`;
  const [only, another] = [...entries.keys()].filter((each) => `/${each}`.endsWith(ending));
  return another ? undefined : only;
}
