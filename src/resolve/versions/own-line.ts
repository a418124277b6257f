// Which of a repository's lines of releases a manifest or a changelog belongs to.
import type { Context } from '../../model/context.js';
import { groupBy } from '../../model/lists.js';
import { memoByObject } from '../../model/memo.js';
import type { Source } from '../../model/source.js';
import { isProgramFile } from '../../source/file-kinds.js';
import { nameIn, versionIn } from '../../source/package-versions.js';
import { folderOf } from '../files/path-index.js';
import { isChangelog, loggedDays, loggedVersions } from './changelog.js';
import { manifestsFor } from './chapter-package.js';
import { normalVersion } from './numbers.js';
import { lastRelease, type Release, taggedReleases } from './releases.js';

const WEEK_IN_SECONDS = 7 * 24 * 60 * 60;

export const seriesOf = ({ version = '' }: Pick<Release, 'version'>): string => version.split('.', 2).join('.');

const someGives = (manifests: readonly (string | undefined)[], version: string | undefined): boolean =>
  manifests.some((text) => normalVersion(versionIn(text ?? '') ?? '') === version);

/** Those of the tags at which a manifest has the tag's own version. A package with tags of its own means no other's. */
export async function confirmedBy(source: Source, tags: Release[], manifests: readonly string[]): Promise<Release[]> {
  const prefixes = new Set((await taggedReleases(source)).map(({ prefix }) => prefix));
  const confirmed: Release[] = [];
  for (const tag of tags) {
    const mayMean = (text: string | undefined, index: number) => {
      // Tags may be called after a package or after its folder.
      const names = [nameIn(text ?? ''), manifests[index]?.split('/').at(-2)].flatMap(
        (name) => name?.toLowerCase() || [],
      );
      return !tag.prefix || names.includes(tag.prefix) || !names.some((name) => prefixes.has(name));
    };
    const texts = await Promise.all(manifests.map((path) => source.history.textAt(tag.first, path)));
    if (someGives(texts.filter(mayMean), tag.version)) confirmed.push(tag);
  }
  return confirmed;
}

/** A changelog's tags, where its dates fit prefixed ones and not the plain ones. Ports use the same numbers years apart. */
export const tagsOfSameDays = memoByObject(async ({ chapter, source }: Context): Promise<Release[] | undefined> => {
  const days = loggedDays(chapter);
  const dated = days.size > 0 ? (await taggedReleases(source)).filter(({ version }) => days.has(version)) : [];
  const agrees = ({ version, time }: Release) => Math.abs(time - (days.get(version) ?? 0)) < WEEK_IN_SECONDS;
  const plain = dated.filter(({ prefix }) => prefix === '');
  if (plain.length === 0 || plain.some(agrees)) return undefined;
  const lines = [...groupBy(dated.filter(agrees), ({ prefix = '' }) => prefix).values()];
  const most = Math.max(...lines.map(({ length }) => length));
  return most > 0 ? lines.flatMap((tags) => (tags.length === most && tags[0].line) || []) : undefined;
});

/** A package may have no manifest. Its changelog then stands among its code, and lacks the source's current series. */
async function logsFolder({ chapter, source }: Context): Promise<boolean> {
  const folder = folderOf(chapter.path);
  const latest = folder === '' ? undefined : await lastRelease(source);
  if (!latest || loggedVersions(chapter).some((version) => seriesOf({ version }) === seriesOf(latest))) return false;
  return [...(await source.head.entries()).keys()].some((path) => folderOf(path) === folder && isProgramFile(path));
}

/** Whether the chapter is the changelog of a package whose versions are not those of the source's tags. */
export const logsOwnReleases = memoByObject(async (context: Context): Promise<boolean> => {
  const { chapter, source } = context;
  const [logged] = loggedVersions(chapter);
  if (!logged) return false;
  if (await tagsOfSameDays(context)) return true;
  const { own } = await manifestsFor(context);
  if (own.length === 0) return logsFolder(context);
  const texts = await Promise.all(own.map((path) => source.head.read(path)));
  if (!someGives(texts, logged)) return false;
  const latest = (await taggedReleases(source)).findLast(({ prefix }) => prefix === '');
  return latest === undefined || (await confirmedBy(source, [latest], own)).length === 0;
});

/** A changelog is of one package. Another's tag is not its release, though it alone has the number. */
export async function ofLoggedLine({ chapter, source }: Context, tags: Release[]): Promise<Release[]> {
  if (tags.length === 0 || !isChangelog(chapter)) return tags;
  const logged = new Set(loggedVersions(chapter));
  const counts = new Map<string | undefined, number>();
  const releases = (await taggedReleases(source)).filter(({ version = '' }) => logged.has(version));
  for (const { prefix } of releases) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
  // Tags with no prefix are the same package's if they all date from before it had neighbours.
  if (releases.every(({ prefix, time }) => prefix !== '' || tags.some((tag) => time <= tag.time))) counts.delete('');
  const most = Math.max(...counts.values());
  return tags.filter(({ prefix }) => counts.get(prefix) === most);
}
