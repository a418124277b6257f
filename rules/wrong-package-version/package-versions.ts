import satisfies from 'semver/functions/satisfies.js';
import type { PackageClaim } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { manifestsFor } from '../../src/resolve/versions/chapter-package.js';
import { normalVersion } from '../../src/resolve/versions/numbers.js';
import { isTestPath } from '../../src/source/file-kinds.js';
import { manifestsOf } from '../../src/source/manifests.js';
import { listsDependencies, semverRange, versionsDeclaredIn } from '../../src/source/package-versions.js';

/** What a manifest says of a package: its own version, or the range that it asks of a dependency. */
export interface Declared extends Pointer {
  own: boolean;
  range: string;
}

const MOST_MANIFESTS = 24;

/** The package's own manifest first, then the chapter's and the root's, then the rest. */
async function manifestsNaming(context: Context, name: string | undefined, snapshot: Snapshot): Promise<string[]> {
  const nearest = Object.values(await manifestsFor(context)).flat();
  if (name === undefined) return nearest;
  const holders = (await snapshot.filesWith(name)).filter((path) => listsDependencies(path) && !isTestPath(path));
  const own = (await manifestsOf(context.source.head)).packages.get(name.toLowerCase()) ?? [];
  const first = [
    ...holders.filter((path) => own.includes(folderOf(path).slice(0, -1))),
    ...nearest.filter((path) => holders.includes(path)),
  ];
  return [...new Set([...first, ...holders])].slice(0, MOST_MANIFESTS);
}

/** Every version or range that the snapshot's manifests give the claim's package. */
export async function declaredVersions(context: Context, claim: PackageClaim, snapshot: Snapshot): Promise<Declared[]> {
  const name = claim.name?.toLowerCase();
  const paths = await manifestsNaming(context, claim.name, snapshot);
  const found = await Promise.all(
    paths.map(async (path) =>
      versionsDeclaredIn((await snapshot.read(path)) ?? '', name).map((each) => ({
        ...each,
        commit: snapshot.commit,
        path,
        endLine: each.line,
      })),
    ),
  );
  return found.flat();
}

/** Whether a version, or for "1.4" some version of that series, is what a manifest gives or allows. */
export function allows({ own, range, path }: Declared, written: string): boolean {
  const version = normalVersion(written);
  const bounds = range.match(/\d[\w.-]*/g) ?? [];
  if (bounds.some((bound, at) => at === 0 && (normalVersion(bound) === version || bound.startsWith(`${written}.`))))
    return true;
  return (
    !own &&
    version !== undefined &&
    satisfies(version, semverRange(path, range), { includePrerelease: true, loose: true })
  );
}
