import { filesIn } from '../../document/mentions/kinds.js';
import type { Chapter } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import { isProgramFile } from '../../source/file-kinds.js';
import { isReal } from '../path-match.js';
import { type PathIndex, segmentsOf } from './path-index.js';
import { namesSource } from './permalink.js';

// What the longer paths of a chapter show about its shorter ones.

const VENDORED = /(?:^|\/)(?:vendor|vendored|third[_-]party|external|deps)\//;

export const isVendored = (path: string): boolean => VENDORED.test(path);

const longerPathsIn = memoByObject(({ passages }: Chapter): FileMention[] => {
  const files = passages.flatMap(filesIn).filter(({ path, continues }) => !continues && segmentsOf(path).length > 2);
  return [...new Map(files.map((file) => [file.path, file])).values()];
});

const checkoutsIn = memoByObject(({ chapter, source }: Context) =>
  memoByObject((index: PathIndex) => {
    const roots = longerPathsIn(chapter).flatMap(({ path, lines }) => {
      const segments = segmentsOf(path);
      const depth = segments.findIndex((folder, at) => {
        // Below the first folder, only the source's name shows where a copy of it begins.
        const isRoot = at === 0 ? !index.byName.has(folder) : source.names.includes(folder.toLowerCase());
        return isRoot && segments.length - at > 3 && index.all.has(segments.slice(at + 1).join('/'));
      });
      const root = `${segments.slice(0, depth + 1).join('/')}/`;
      // A path from the top of a disk may be where the product is installed, but nobody cites lines there.
      const mayBeCopy = /^\w/.test(path) || (depth > 0 && lines.length > 0);
      return mayBeCopy && (depth === 0 || (depth > 0 && !isReal(index, root))) ? root : [];
    });
    return [...new Set(roots)];
  }),
);

/** How many folders of a path lead to the author's copy of the source: the chapter writes them before whole paths of it. */
export const checkoutDepth = (context: Context, index: PathIndex, path: string): number =>
  segmentsOf(checkoutsIn(context)(index).find((root) => `${segmentsOf(path).join('/')}/`.startsWith(root)) ?? '')
    .length;

/** The path that a short one stands for, when the chapter spells it out only as something that the source lacks. */
export function spelledOutElsewhere(context: Context, index: PathIndex, short: string): string | undefined {
  const { chapter, source } = context;
  if (segmentsOf(short).length > 2 || (short.includes('/') && index.all.has(short))) return undefined;
  const longer = longerPathsIn(chapter).filter(({ path }) => path.endsWith(`/${short}`));
  const inCheckout = (path: string) =>
    segmentsOf(path)
      .slice(checkoutDepth(context, index, path))
      .join('/');
  const isOwn = ({ path, link, repository = link?.repository }: FileMention) =>
    isReal(index, inCheckout(path)) && (link !== undefined || !repository || namesSource(source, repository));
  return longer.some(isOwn) ? undefined : longer[0]?.path;
}

function halfLeadNowhere(context: Context, index: PathIndex): boolean {
  const paths = longerPathsIn(context.chapter).filter(
    ({ path, parent }) => /^\w/.test(path) && parent === undefined && isProgramFile(path),
  );
  const foreign = paths.filter(({ path }) => {
    const [root = '', next] = segmentsOf(path);
    const isOwnRoot = context.source.names.includes(root.toLowerCase()) || checkoutDepth(context, index, path) > 0;
    // Some package of a large source has a `src/config/` by chance.
    const isTelling = root !== 'src' || index.all.has('src/');
    return !isOwnRoot && !isReal(index, path) && !(isTelling && isReal(index, `${root}/${next}/`));
  });
  return foreign.length > 1 && foreign.length * 2 >= paths.length;
}

const mostlyElsewhere = memoByObject((context: Context) =>
  memoByObject((index: PathIndex) => halfLeadNowhere(context, index)),
);

/** Whether half or more of a chapter's paths lead nowhere in the source, as they do when it reads another project too. */
export const isMostlyElsewhere = (context: Context, index: PathIndex): boolean => mostlyElsewhere(context)(index);
