import satisfies from 'semver/functions/satisfies.js';
import type { PackageClaim } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { manifestsFor } from '../../src/resolve/versions/chapter-package.js';
import { isManifest, nameIn, versionIn } from '../../src/resolve/versions/manifest.js';
import { normalVersion } from '../../src/resolve/versions/numbers.js';
import { isTestPath } from '../../src/source/file-kinds.js';
import { manifestsOf } from '../../src/source/manifests.js';

/** What a manifest says of a package: its own version, or the range that it asks of a dependency. */
export interface Declared extends Pointer {
  own: boolean;
  range: string;
}

const MOST_MANIFESTS = 24;

/** After a dependency's name: in package.json, in a TOML table, in a Python requirement, in go.mod. */
const RANGES = [
  /^"\s?:\s?"([\^~<>=]{0,2}\s?\d[^"]{0,60})"/,
  /^"?\s{0,9}=\s{0,9}(?:\{.{0,80}?version\s?=\s?)?"([\^~<>=]{0,2}\s?\d[^"]{0,60})"/,
  /^(?:\[[\w, -]{1,60}\])?\s?([<>=~!]{1,3}\s?\d[^"';]{0,60})/,
  /^ v(\d\S{1,60})/,
  /^@(\d[^"+]{1,40})/,
];

function declaredIn(text: string, name: string | undefined): Pick<Declared, 'own' | 'range' | 'line'>[] {
  const lines = text.split('\n');
  const version = name === undefined || nameIn(text)?.toLowerCase() === name ? versionIn(text) : undefined;
  if (version)
    return [
      {
        own: true,
        range: version,
        line: lines.findIndex((line) => line.includes('version') && line.includes(version)) + 1,
      },
    ];
  if (name === undefined) return [];
  return lines.flatMap((line, index) => {
    const at = line.toLowerCase().indexOf(name);
    if (at < 0 || /[\w@/.-]/.test(line[at - 1] ?? '')) return [];
    const range = RANGES.map((pattern) => pattern.exec(line.slice(at + name.length))?.[1]).find(Boolean);
    return range ? [{ own: false, range, line: index + 1 }] : [];
  });
}

/** The package's own manifest first, then the chapter's and the root's, then the rest. */
async function manifestsNaming(context: Context, name: string | undefined, snapshot: Snapshot): Promise<string[]> {
  const nearest = Object.values(await manifestsFor(context)).flat();
  if (name === undefined) return nearest;
  const holders = (await snapshot.filesWith(name)).filter(
    (path) => (isManifest(path) || path.endsWith('go.mod')) && !isTestPath(path),
  );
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
      declaredIn((await snapshot.read(path)) ?? '', name).map((each) => ({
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
  // Cargo reads a bare version as a caret range; Python writes `==`, `~=` and commas.
  const npmRange = (path.endsWith('Cargo.toml') ? range.replace(/^(?=\d)/, '^') : range)
    .replaceAll('==', '')
    .replaceAll('~=', '^')
    .replaceAll(',', ' ');
  return !own && version !== undefined && satisfies(version, npmRange, { includePrerelease: true, loose: true });
}
