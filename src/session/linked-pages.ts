import { posix } from 'node:path';
import { anchorsIn } from '../document/anchors.js';
import type { LinkedPage } from '../model/context.js';
import { allMatches } from '../model/matches.js';
import { remembered } from '../model/memo.js';
import { PAGE } from '../source/conventions.js';
import { decode } from '../text/encoding.js';
import { withLineFeeds } from '../text/line-ends.js';

/** The part of a link before its fragment. */
const TARGET = /(?<=\]\(<?|\]: {1,4}<?|href=["'])([^\s#()<>"':]{1,300})#/g;

/** For a chapter's path and text, the pages that its links with a fragment lead to, by their URLs up to the `#`. */
export type LinkedPages = (chapter: string, text: string) => Map<string, LinkedPage | undefined>;

/** A page's address on a site: its path without its extension or a last `index`. */
const routeOf = (path: string): string =>
  path.replace(/\.(?:mdx?|markdown|html)$/i, '').replace(/(?:^|\/)(?:index|README)$|\/$/, '');

/** Each page is read once, when it is first linked to. */
export function linkedPages(
  files: readonly string[],
  bytesOf: (path: string) => Uint8Array,
  encoding?: string,
): LinkedPages {
  const pages = new Set(files.filter((path) => PAGE.test(path)));
  const routes = new Map([...pages].map((path) => [routeOf(path), path]));
  const anchors = new Map<string, ReturnType<typeof anchorsIn> | undefined>();

  /** A site's root may be any folder around the chapter, and its addresses may start with a base of their own. */
  function fromRoot(chapter: string, target: string): string | undefined {
    const segments = routeOf(target).split('/').filter(Boolean);
    const folders = chapter.split('/').map((_, at, all) => all.slice(0, at));
    // The repository's own top is the least likely root.
    folders.push(folders.shift() ?? []);
    const tried = [segments, segments.slice(1)].flatMap((rest) =>
      rest.length > 0 ? folders.map((each) => [...each, ...rest].join('/')) : [],
    );
    return tried.map((route) => routes.get(route)).find(Boolean);
  }

  function read(path: string) {
    try {
      return anchorsIn(withLineFeeds(decode(bytesOf(path), encoding).text));
    } catch {
      return undefined;
    }
  }

  function find(chapter: string, target: string): LinkedPage | undefined {
    const near = posix.join(posix.dirname(chapter), target);
    const exact = !target.startsWith('/') && pages.has(near);
    const path = exact ? near : target.startsWith('/') ? fromRoot(chapter, target) : routes.get(routeOf(near));
    const found = path && remembered(anchors, path, read);
    return found ? { ...found, path, exact } : undefined;
  }
  return (chapter, text) => new Map(allMatches(text, TARGET).map(([, target = '']) => [target, find(chapter, target)]));
}
