import type { Chapter } from '../../model/chapter.js';
import type { VersionMention } from '../../model/claims/versions.js';
import { memoByObject } from '../../model/memo.js';
import { lastAtOrBefore } from '../../model/position.js';
import {
  headsChanges,
  headsRelease,
  headsUnreleased,
  namesChangelog,
  saysWithdrawn,
} from '../../phrases/versions/headings.js';
import { nameOf } from '../files/path-index.js';
import { blockAt, headingsOver, passagesIn } from '../names/layout.js';
import { normalVersion } from './numbers.js';

const FEWEST_RELEASES = 3;
const OPENS_WITH_NUMBER = /^\W{0,3}(?:version |release )?v?\d{1,4}\.\d{1,4}\.\d/i;

/** Whether a text says nothing but a version, or a run of versions that begins at `start`. */
export const saysOnlyVersion = (text: string, { from, to, owner = '' }: VersionMention, start = from): boolean =>
  text.length < 200 && headsRelease(text.slice(0, start).replace(owner, '') + text.slice(to));

/** The version of a heading that says nothing else. */
function versionHeaded(chapter: Chapter, block: number): string | undefined {
  const [passage] = passagesIn(chapter, block);
  const mention = passage?.mentions.find((each) => each.type === 'version');
  return passage && mention && saysOnlyVersion(passage.prose.text, mention) ? mention.version : undefined;
}

/** The blocks that head a changelog's releases, and what is yet to be released. None in any other chapter. */
const releaseHeadingsOf = memoByObject((chapter: Chapter): number[] => {
  const headings = chapter.document.sections.flatMap(({ heading }) => heading ?? []);
  const [title = ''] = headings.map((block) => blockAt(chapter, block).prose.text);
  if (!headsChanges(title) && !namesChangelog(nameOf(chapter.path))) return [];
  const textOf = (block: number) => blockAt(chapter, block).prose.text;
  const read = new Set(headings.filter((block) => versionHeaded(chapter, block) || headsUnreleased(textOf(block))));
  if (read.size < FEWEST_RELEASES) return [];
  // One whose version cannot be read still ends the release above it.
  return headings.filter((block) => read.has(block) || OPENS_WITH_NUMBER.test(textOf(block)));
});

export const isChangelog = (chapter: Chapter): boolean => releaseHeadingsOf(chapter).length > 0;

/** The versions that a changelog has a heading for, from the top. */
export const loggedVersions = memoByObject((chapter: Chapter): string[] =>
  releaseHeadingsOf(chapter).flatMap((block) => normalVersion(versionHeaded(chapter, block) ?? '') ?? []),
);

/** The versions that a changelog says were taken back. What they brought is told under the next. */
export const withdrawnVersions = memoByObject((chapter: Chapter): string[] =>
  releaseHeadingsOf(chapter).flatMap((block) => {
    const [heading, next] = chapter.document.blocks.slice(block, block + 2);
    const opening = next?.type === 'paragraph' && !next.item ? next.prose.text : '';
    const written = passagesIn(chapter, block)[0]?.mentions.find((each) => each.type === 'version')?.version ?? '';
    const texts = [heading?.prose.text ?? '', opening].map((text) => text.replaceAll(written, ''));
    return (texts.some(saysWithdrawn) && normalVersion(written)) || [];
  }),
);

/** In a changelog, "rc.1" under the heading of 1.2.0 is 1.2.0-rc.1. */
export function inFull(chapter: Chapter, block: number, mention: VersionMention): VersionMention {
  if (mention.form !== 'short' || !isChangelog(chapter)) return mention;
  const headed = headingsOver(chapter, block).map((heading) => normalVersion(versionHeaded(chapter, heading) ?? ''));
  const [release] = headed.find(Boolean)?.split('-') ?? [];
  return release ? { ...mention, form: 'number', version: `${release}-${mention.version}` } : mention;
}

/** The other headings that stand straight above a release's, as a package's does in a changelog of several. */
export function headingsOfRuns(chapter: Chapter): number[] {
  const releases = releaseHeadingsOf(chapter);
  return releases
    .map((block) => block - 1)
    .filter((block) => chapter.document.blocks[block]?.type === 'heading' && !releases.includes(block));
}

export const headsLoggedRelease = (chapter: Chapter, block: number): boolean =>
  releaseOver(chapter, block + 1) === block;

/** The heading of the release that a block of a changelog stands under. */
export function releaseOver(chapter: Chapter, block: number): number | undefined {
  const releases = releaseHeadingsOf(chapter);
  const release = releases[lastAtOrBefore(releases, block, (heading) => heading)];
  return release !== undefined && release < block ? release : undefined;
}

/** A release's heading may go on with a title. */
const opensWithVersion = (chapter: Chapter, heading: number): boolean =>
  passagesIn(chapter, heading)[0]?.mentions.some(({ type, from }) => type === 'version' && from === 0) ?? false;

/** The headings that may date a block, nearest first. Release notes are pasted into a changelog with headings of any level. */
export function datingHeadings(chapter: Chapter, block: number): readonly number[] {
  const [release, over] = [releaseOver(chapter, block), headingsOver(chapter, block)];
  // What follows the last release may be the page's own closing words.
  const isBetweenReleases = release !== undefined && release !== releaseHeadingsOf(chapter).at(-1);
  if (!isBetweenReleases || over.includes(release)) return over;
  const nearer = over.filter((heading) => heading > release);
  return nearer.some((heading) => opensWithVersion(chapter, heading)) ? over : [...nearer, release];
}
