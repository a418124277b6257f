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
import { blockAt, headingsOver, leadInsOf, passagesIn } from '../names/layout.js';
import { normalVersion } from './numbers.js';

/** With fewer, a page that is only titled as changes may be a chapter on one upgrade. */
const FEWEST_RELEASES = 3;
/** A release's heading may go on with a title, or with other packages' versions. */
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
  const isNamed = namesChangelog(nameOf(chapter.path));
  if (!isNamed && !headsChanges(title)) return [];
  const textOf = (block: number) => blockAt(chapter, block).prose.text;
  const read = new Set(headings.filter((block) => versionHeaded(chapter, block) || headsUnreleased(textOf(block))));
  if (read.size < (isNamed ? 1 : FEWEST_RELEASES)) return [];
  // One whose version cannot be read still ends the release above it.
  return headings.filter((block) => read.has(block) || OPENS_WITH_NUMBER.test(textOf(block)));
});

export const isChangelog = (chapter: Chapter): boolean => releaseHeadingsOf(chapter).length > 0;

/** The versions that a changelog has a heading for, from the top. */
export const loggedVersions = memoByObject((chapter: Chapter): string[] =>
  releaseHeadingsOf(chapter).flatMap((block) => normalVersion(versionHeaded(chapter, block) ?? '') ?? []),
);

/** The time of the day that a changelog's heading gives each version, in seconds. */
export const loggedDays = memoByObject((chapter: Chapter): Map<string | undefined, number> => {
  const days = releaseHeadingsOf(chapter).flatMap((block): [string, number][] => {
    const version = normalVersion(versionHeaded(chapter, block) ?? '');
    const day = /\d{4}-\d\d-\d\d/.exec(blockAt(chapter, block).prose.text)?.[0];
    return version && day ? [[version, Date.parse(day) / 1000]] : [];
  });
  return new Map(days);
});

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

/** The blocks of the entry that one belongs to: itself, the start of its list item, and the items that it stands under. */
export function entryBlocks(chapter: Chapter, block: number): number[] {
  const itemAt = (index: number) => {
    const each = chapter.document.blocks[index];
    return each && 'item' in each && each.item && `${each.item.list} ${each.item.index}`;
  };
  let start = block;
  while (itemAt(block) && itemAt(start - 1) === itemAt(block)) start--;
  return [...new Set([block, start, ...leadInsOf(chapter, start)])];
}

/** The text of each block under a version's heading, or under those with none. A pre-release may be told under its full one. */
export function notesOf(chapter: Chapter, version: string | undefined): string[] {
  const releases = releaseHeadingsOf(chapter);
  return releases.flatMap((block, at) => {
    const headed = normalVersion(versionHeaded(chapter, block) ?? '');
    if (headed !== version && headed !== version?.split('-')[0]) return [];
    return chapter.document.blocks.slice(block + 1, releases[at + 1]).map(({ prose }) => prose.text);
  });
}

/** The headings that may date a block, nearest first. Release notes are pasted into a changelog with headings of any level. */
export function datingHeadings(chapter: Chapter, block: number): readonly number[] {
  const [release, over] = [releaseOver(chapter, block), headingsOver(chapter, block)];
  // What follows the last release may be the page's own closing words.
  const isBetweenReleases = release !== undefined && release !== releaseHeadingsOf(chapter).at(-1);
  if (!isBetweenReleases || over.includes(release)) return over;
  return [...over.filter((heading) => heading > release), release];
}
