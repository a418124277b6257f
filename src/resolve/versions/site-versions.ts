// Which version of a site's docs a page belongs to, where the site keeps several.

import { posix } from 'node:path';
import type { Context, Course } from '../../model/context.js';
import { addUnder } from '../../model/lists.js';
import { memoByObject, memoByText, remembered } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { PAGE } from '../../source/conventions.js';

/** A major version, or a major and a minor one. */
export type Series = number[];

export interface SiteVersion {
  /** As the site writes it. */
  label: string;
  series: Series;
  /** The folder that holds the versions, or the navigation that lists them. */
  parent: string;
}

const LABEL = /^(?:v|version[-_ ]?v?)?(\d{1,3})(?:[._](\d{1,3})(?:[._]\d{1,3})?)?(?:\.x)?$/i;
/** A bare `2` or `1.2` as often numbers a chapter. */
const SURE_LABEL = /^v|x$|[._]\d+[._]/i;
const FRONT_PAGE = /(?:^|\/)(?:index|readme)$/i;
/** Where a site freezes its copies, while it keeps the current docs elsewhere. */
const FROZEN = /(?:^|\/)version(?:ed_doc)?s$/;
/** Mintlify's. */
const NAVIGATION_FILES = ['docs.json', 'mint.json'];

function seriesOf(label: string): Series | undefined {
  const [, major, minor] = LABEL.exec(label) ?? [];
  return major === undefined ? undefined : [major, minor ?? []].flat().map(Number);
}

/** Whether a version lies past the whole of a series: 2.1 is past 2.0, but not past 2. */
export function isPast(version: readonly number[], series: Series): boolean {
  const at = series.findIndex((part, index) => part !== (version[index] ?? 0));
  return at >= 0 && (version[at] ?? 0) > (series[at] as number);
}

const routeOf = (path: string): string => path.replace(PAGE, '');

/** Each folder or page on a route whose whole name is a version. */
function versionsOn(route: string): (SiteVersion & { rest: string })[] {
  const segments = route.split('/');
  return segments.flatMap((label, at) => {
    const series = SURE_LABEL.test(label) && seriesOf(label);
    const [parent, rest] = [segments.slice(0, at).join('/'), segments.slice(at + 1).join('/')];
    return series ? { label, series, parent, rest } : [];
  });
}

/** The folders and pages that are named for a version, and that newer docs stand beside. */
const supersededIn = memoByObject(({ files }: Course): Set<string> => {
  const routes = new Set(files.filter((path) => PAGE.test(path)).map(routeOf));
  const all = [...routes].flatMap(versionsOn);
  const siblings = new Map<string, Map<string, Series>>();
  for (const { parent, label, series } of all) remembered(siblings, parent, () => new Map()).set(label, series);
  const superseded = all.filter(
    ({ parent, series, rest }) =>
      FROZEN.test(parent) ||
      (rest !== '' && !FRONT_PAGE.test(rest) && routes.has(posix.join(parent, rest))) ||
      [...(siblings.get(parent)?.values() ?? [])].some((other) => isPast(other, series)),
  );
  return new Set(superseded.map(({ parent, label }) => posix.join(parent, label)));
});

function byPath({ chapter, course }: Context): SiteVersion | undefined {
  return versionsOn(routeOf(chapter.path)).find(
    ({ parent, label }) =>
      // A course calls the stages of its own program `v1` and `v2`.
      (course.insideSource || !/^v\d+$/i.test(label)) && supersededIn(course).has(posix.join(parent, label)),
  );
}

/** Adds each text of a navigation under the version that it stands in, if any. */
function addRoutes(node: unknown, version: string | undefined, versions: Map<string, (string | undefined)[]>): void {
  if (typeof node === 'string') addUnder(versions, node.replace(/^\//, ''), version);
  if (typeof node !== 'object' || !node) return;
  const own = 'version' in node && typeof node.version === 'string' ? node.version : version;
  for (const inner of Object.values(node)) addRoutes(inner, own, versions);
}

/** The pages that a navigation lists only under versions other than its newest. */
const supersededBy = memoByObject((head: Snapshot) =>
  memoByText(async (path) => {
    const { parse } = await import('jsonc-parser');
    const versions = new Map<string, (string | undefined)[]>();
    addRoutes(parse((await head.read(path)) ?? '')?.navigation, undefined, versions);
    const all = [...new Set([...versions.values()].flat())].flatMap((label) => {
      const series = label && seriesOf(label);
      return series ? { label, series, parent: path } : [];
    });
    const older = all.filter(({ series }) => all.some((other) => isPast(other.series, series)));
    const superseded = new Map<string, SiteVersion>();
    for (const [route, labels] of versions) {
      const own = older.filter(({ label }) => labels.includes(label));
      const newest = own.find(({ series }) => !own.some((other) => isPast(other.series, series)));
      if (newest && own.length === new Set(labels).size) superseded.set(route, newest);
    }
    return superseded;
  }),
);

async function byNavigation({ source: { head }, pathInSource }: Context): Promise<SiteVersion | undefined> {
  if (pathInSource === undefined) return undefined;
  const entries = await head.entries();
  const segments = routeOf(pathInSource).split('/');
  for (let depth = segments.length - 1; depth >= 0; depth--) {
    const paths = NAVIGATION_FILES.map((name) => posix.join(...segments.slice(0, depth), name));
    const navigation = paths.find((path) => entries.has(path));
    if (navigation) return (await supersededBy(head)(navigation)).get(segments.slice(depth).join('/'));
  }
  return undefined;
}

/** The version that a page is kept for, when its site also has newer docs. */
export const supersededVersion = async (context: Context): Promise<SiteVersion | undefined> =>
  byPath(context) ?? byNavigation(context);
