import type { VersionMention } from '../../model/claims/versions.js';
import type { Context } from '../../model/context.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Source } from '../../model/source.js';
import { manifestsOf } from '../../source/manifests.js';
import { manifestsIn } from '../../source/package-versions.js';
import { isVendored } from '../files/longer-paths.js';
import { isChangelog, loggedVersions, withdrawnVersions } from './changelog.js';
import { manifestsFor } from './chapter-package.js';
import { commitUnknown, partialClone, shallowClone, versionAmbiguous, versionUnknown } from './messages.js';
import { compareVersions, isPrerelease, normalStage, normalVersion, readTag } from './numbers.js';
import { confirmedBy, logsOwnReleases, ofLoggedLine, seriesOf, tagsOfSameDays } from './own-line.js';
import { manifestReleases, type Release, releaseBefore, releaseOf, taggedReleases } from './releases.js';

/** Undefined when the words are no version of this source: another product's, a section's number, an id. */
export type Resolution = { release: Release; why?: undefined } | { release?: undefined; why: Note } | undefined;

const MOST_CANDIDATES = 6;

/** Where a version's owner keeps its versions. Both are empty when the owner is the source as a whole. */
interface Owner {
  prefix?: string;
  manifests?: string[];
}

const labelsOf = (releases: readonly Release[]): string[] => releases.slice(-MOST_CANDIDATES).map(({ label }) => label);

async function ownerOf(source: Source, { owner }: VersionMention): Promise<Owner | undefined> {
  const name = owner?.toLowerCase();
  if (!name) return {};
  const prefix = (await taggedReleases(source)).find((release) => release.prefix === name)?.prefix;
  const ownWords = source.names.flatMap((each) => [each, ...(each.split('/').at(-1) ?? '').split(/[-_]/)]);
  if (prefix === undefined && ownWords.includes(name)) return {};
  const folders = (await manifestsOf(source.head)).packages.get(name) ?? [];
  const manifests = (await Promise.all(folders.map((folder) => manifestsIn(source.head, folder)))).flat();
  return prefix !== undefined || manifests.length > 0 ? { prefix, manifests } : undefined;
}

/** Whether a version is given for a package of the source that has no tags of its own. */
export async function isOfSidePackage({ source }: Context, mention: VersionMention): Promise<boolean> {
  const owner = mention.owner ? await ownerOf(source, mention) : undefined;
  return owner?.prefix === undefined && Boolean(owner?.manifests?.length);
}

/** The version that is looked for. A short form such as `rc.8` has no `full` one. */
interface Wanted {
  full?: string;
  fits(release: Release): boolean;
}

const majorOf = (version = ''): string | undefined => version.split('.')[0];

/** Each history costs a run of git, so a further one is read only if the first leaves room for the version. */
async function inManifest(source: Source, manifest: string, { full, fits }: Wanted): Promise<Release[]> {
  const { commit } = source.head;
  const line = await manifestReleases(source, manifest, commit, 'main-line');
  if (line.some(fits)) return line.filter(fits);
  const mayBeLater = !full || compareVersions(full, line.at(-1)?.version ?? full) >= 0;
  const mayBeMerged = !full || line.some(({ version }) => majorOf(version) === majorOf(full));
  const newest = (mayBeLater && (await source.at('HEAD'))?.commit) || commit;
  const further = [
    [newest, 'main-line'] as const,
    ...(mayBeMerged ? [commit, newest] : []).map((tip) => [tip, 'all'] as const),
  ];
  for (const [tip, along] of further) {
    const found = (await manifestReleases(source, manifest, tip, along)).filter(fits);
    if (found.length > 0) return found;
  }
  return [];
}

async function inManifests(source: Source, manifests: readonly string[], wanted: Wanted): Promise<Release[]> {
  for (const manifest of manifests) {
    const found = await inManifest(source, manifest, wanted);
    if (found.length > 0) return found;
  }
  return [];
}

/** The releases that fit, from the first place that has any: the chapter's own package, the tags, other manifests. */
async function candidates(context: Context, mention: VersionMention, owner: Owner, wanted: Wanted) {
  const { source } = context;
  const tags = (await taggedReleases(source)).filter(wanted.fits);
  const { own, root, cited } = await manifestsFor(context);
  const nearest = owner.manifests ?? own;
  const places = [
    () => tags.filter(({ prefix }) => prefix === owner.prefix),
    () => confirmedBy(source, tags, nearest),
    async () => (mention.owner ? [] : ((await tagsOfSameDays(context))?.filter(wanted.fits) ?? [])),
    () => inManifests(source, nearest, wanted),
    ...(owner.manifests?.length || (await logsOwnReleases(context))
      ? []
      : [
          () => tags.filter(({ prefix = '' }) => prefix === '' || source.names.includes(prefix)),
          () => confirmedBy(source, tags, root),
          () => inManifests(source, root, wanted),
          () => (mention.marked && !mention.owner ? ofLoggedLine(context, tags) : []),
          () => (mention.marked ? inManifests(source, cited, wanted) : []),
        ]),
  ];
  for (const place of places) {
    const found = await place();
    if (found.length > 0) return found;
  }
  return [];
}

const versionsWritten = memoByObject(({ chapter }: Context): Set<string> => {
  const mentions = chapter.passages.flatMap((passage) => passage.mentions);
  return new Set(mentions.flatMap((each) => (each.type === 'version' && normalVersion(each.version)) || []));
});

function choose(context: Context, mention: VersionMention, found: Release[]): Resolution {
  const { head, base } = context.source;
  const preferences = [
    (release: Release) => readTag(release.label)?.written === mention.version,
    (release: Release) => versionsWritten(context).has(release.version ?? ''),
    (release: Release) =>
      [head.commit, base?.commit].some((commit) => commit === release.first || commit === release.last),
  ];
  let left = found;
  for (const prefers of preferences) left = left.some(prefers) ? left.filter(prefers) : left;
  const [release] = left;
  if (release && left.every(({ first }) => first === release.first)) return { release };
  return { why: versionAmbiguous({ version: mention.written, candidates: labelsOf(left) }) };
}

/** "1.4" may mean any of 1.4.0 to 1.4.9, unless a release is called just that. */
function asSeries(release: Release, written: string): Release {
  if (!/^\d+\.\d+$/.test(written) || readTag(release.label)?.written === written) return release;
  const last = release.line?.findLast(
    ({ version = '' }) => version.startsWith(`${written}.`) && !isPrerelease(version),
  );
  return { ...release, label: written, last: last?.last ?? release.last };
}

async function unknown({ source }: Context, { written, version }: VersionMention): Promise<Note> {
  const { shallow, partial } = source.history;
  if (shallow || partial) return (shallow ? shallowClone : partialClone)();
  const wanted = normalVersion(version);
  const tags = await taggedReleases(source);
  const next = wanted ? tags.findIndex((tag) => compareVersions(tag.version ?? wanted, wanted) > 0) : -1;
  return versionUnknown({
    version: written,
    candidates: labelsOf(next < 0 ? tags : tags.slice(0, next + MOST_CANDIDATES / 2)),
  });
}

async function resolveNumber(context: Context, mention: VersionMention): Promise<Resolution> {
  const owner = await ownerOf(context.source, mention);
  if (!owner) return undefined;
  const short = mention.form === 'short';
  const wanted = short ? `-${normalStage(mention.version)}` : normalVersion(mention.version);
  const fits = (version = '') => wanted !== undefined && (short ? version.endsWith(wanted) : version === wanted);
  const found = await candidates(context, mention, owner, {
    full: short ? undefined : wanted,
    fits: ({ version }) => fits(version),
  });
  // A chapter that writes "4.0.0-rc.7" of another product and none of ours in full means that one by "rc.7".
  const inFull = [...versionsWritten(context)].filter(fits);
  if (short && inFull.length > 0 && !found.some(({ version = '' }) => inFull.includes(version))) return undefined;
  if (found.length === 0) return mention.marked ? { why: await unknown(context, mention) } : undefined;
  // A vendored copy carries another product's versions.
  if (found.every(({ manifest }) => manifest && isVendored(manifest))) return undefined;
  const chosen = choose(context, mention, found);
  return chosen?.release ? { release: asSeries(chosen.release, mention.version) } : chosen;
}

async function resolveRef(context: Context, mention: VersionMention): Promise<Resolution> {
  const { source } = context;
  const isHead = mention.form === 'head' && !Object.hasOwn(source.aliases, mention.version);
  const snapshot = isHead ? source.head : await source.at(mention.version);
  if (!snapshot) {
    if (!mention.marked) return undefined;
    return {
      why: source.history.shallow ? shallowClone() : commitUnknown({ commit: mention.version }),
    };
  }
  const tagged =
    mention.form === 'alias' && (await taggedReleases(source)).find(({ first }) => first === snapshot.commit);
  return { release: tagged || (await releaseOf(source, snapshot, mention.written)) };
}

const resolutionsOf = memoByObject((_context: Context) => new Map<string, Promise<Resolution>>());

/** The release, commit or branch that a mention names. */
export function resolveVersion(context: Context, mention: VersionMention): Promise<Resolution> {
  const { form, written, version, owner, marked } = mention;
  const byRef = (form !== 'number' && form !== 'short') || Object.hasOwn(context.source.aliases, written);
  return remembered(resolutionsOf(context), JSON.stringify([written, version, owner, marked]), () => {
    if (!byRef) return resolveNumber(context, mention);
    return resolveRef(
      context,
      form === 'head' || form === 'commit' ? mention : { ...mention, form: 'alias', version: written },
    );
  });
}

/** A patch on an older series' own branch may hold backports, so a new series follows the release that it forked from. */
async function pastBackports({ history }: Source, release: Release, before: Release): Promise<Release> {
  if (release.manifest || seriesOf(before) === seriesOf(release) || !/\.[1-9]\d*$/.test(before.version ?? ''))
    return before;
  for (
    let other: Release | undefined = before;
    other && seriesOf(other) === seriesOf(before);
    other = releaseBefore(other)
  )
    if (await history.isAncestor(other.first, release.first)) return other;
  return before;
}

/** The version before one, from a manifest's history when it is the first to have a tag. */
async function previousVersion(context: Context, release: Release): Promise<Release | undefined> {
  const before = releaseBefore(release);
  if (before) return pastBackports(context.source, release, before);
  if (release.manifest || !release.version) return undefined;
  const { own, root } = await manifestsFor(context);
  for (const manifest of [...own, ...root]) {
    const same = (await manifestReleases(context.source, manifest, release.first, 'main-line')).at(-1);
    if (same?.version === release.version) return releaseBefore(same);
  }
  return undefined;
}

/** The release before one. What came in a version that a changelog withdraws, or leaves out, is told under the next. */
export async function previousRelease(context: Context, release: Release): Promise<Release | undefined> {
  const { chapter } = context;
  let before = await previousVersion(context, release);
  if (!isChangelog(chapter)) return before;
  let nearestTag: Release | undefined;
  for (; before; before = releaseBefore(before)) {
    const version = before.version ?? '';
    if (withdrawnVersions(chapter).includes(version)) continue;
    if (loggedVersions(chapter).includes(version)) return before;
    if (!before.manifest) nearestTag ??= before;
  }
  // A changelog that lists no earlier release is an excerpt, or began later than its project.
  return nearestTag;
}
