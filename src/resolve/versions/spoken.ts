import type { Passage } from '../../model/chapter.js';
import type { VersionMention } from '../../model/claims/versions.js';
import type { Context } from '../../model/context.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Place } from '../../model/place.js';
import { type Stretch, spanOf } from '../../model/prose.js';
import { isProse } from '../../phrases/skeleton.js';
import { type Frame, frameOf, isGoverned, joinOf, tellsTime } from '../../phrases/time.js';
import { mayStateChange } from '../../phrases/versions/verbs.js';
import { blockAt, cellsAround, leadInsOf } from '../names/layout.js';
import { datingHeadings, inFull, saysOnlyVersion } from './changelog.js';
import { packageLoggedAt } from './chapter-package.js';
import { isOfSidePackage, type Resolution, resolveVersion } from './resolve.js';

/** A version of this source that a passage speaks of. */
export type Spoken = NonNullable<Resolution> & {
  mention: VersionMention;
  frame: Frame;
  /** The version that it is joined to, as in "1.2 → 1.4". Only the second of a pair is listed. */
  joined?: { first: Spoken; as: 'ends' | 'run' };
  /** Whether its passage says nothing else, as a changelog's heading or a table's header does. */
  alone: boolean;
  /** Whether a preposition places things in it, as in "in 1.2". */
  governed: boolean;
};

export type Level = 'paragraph' | 'table' | 'lead-in' | 'heading';

/** How many sentences of a paragraph a version carries over. */
const MOST_SENTENCES = 6;

/** The config's names for snapshots, which only binding knows. */
function aliasesIn({ source }: Context, passage: Passage): VersionMention[] {
  const { prose, mentions } = passage;
  if (!isProse(passage)) return [];
  return Object.keys(source.aliases).flatMap((version) => {
    const from = prose.text.toLowerCase().indexOf(version.toLowerCase());
    const to = from + version.length;
    const inWord = /[\w-]/.test((prose.text[from - 1] ?? '') + (prose.text[to] ?? ''));
    const taken = mentions.some((other) => other.type !== 'name' && other.from < to && from < other.to);
    // An alias may be a common word, so it counts only where a version would stand.
    if (from < 0 || inWord || taken || frameOf(prose.text, { from, to }) === 'none') return [];
    const span = spanOf(prose, from, to);
    return [
      { type: 'version', form: 'alias', version, written: version, marked: true, code: false, from, to, span } as const,
    ];
  });
}

/** In "in wren 1.2", the preposition stands before the source's name. */
function withSourceName({ source }: Context, text: string, { from, to }: Stretch): Stretch {
  const before = text.slice(0, from).toLowerCase();
  const name = source.names.find((each) => before.endsWith(` ${each} `));
  return { from: name ? from - name.length - 1 : from, to };
}

async function readSpoken(context: Context, passage: Passage): Promise<Spoken[]> {
  const { text } = passage.prose;
  const mentions = [...passage.mentions.filter((each) => each.type === 'version'), ...aliasesIn(context, passage)];
  const spoken: Spoken[] = [];
  for (const mention of mentions.sort((a, b) => a.from - b.from)) {
    const mayDate =
      passage.role !== 'sentence' ||
      tellsTime(text, mention) ||
      mayStateChange(text.slice(mention.to, mention.to + 16));
    if (!mayDate && (await isOfSidePackage(context, mention))) continue;
    const owner =
      mention.owner ?? (passage.role === 'heading' ? await packageLoggedAt(context, passage.block) : undefined);
    const resolution = await resolveVersion(context, inFull(context.chapter, passage.block, { ...mention, owner }));
    if (!resolution) continue;
    const last = spoken.at(-1);
    const as =
      last && mention.from - last.mention.to < 20 ? joinOf(text.slice(last.mention.to, mention.from)) : undefined;
    const joined = last && as && { first: spoken.pop() as Spoken, as };
    const words = withSourceName(context, text, mention);
    const frame = frameOf(text, words);
    spoken.push({
      ...resolution,
      mention,
      frame,
      joined,
      governed: frame === 'at' && isGoverned(text, words),
      alone: saysOnlyVersion(text, mention, joined?.first.mention.from),
    });
  }
  return spoken;
}

const spokenOf = memoByObject((_context: Context) => new Map<number, Promise<Spoken[]>>());

/** The versions of this source in a passage, in order. */
export function spokenIn(context: Context, index: number | undefined): Promise<Spoken[]> | Spoken[] {
  const passage = context.chapter.passages[index ?? -1];
  return passage && index !== undefined ? remembered(spokenOf(context), index, () => readSpoken(context, passage)) : [];
}

/** Whether anything in the chapter could be a version. Most chapters need no further look. */
export const mentionsVersions = memoByObject(
  ({ chapter, source }: Context): boolean =>
    Object.keys(source.aliases).length > 0 ||
    chapter.passages.some(({ mentions }) => mentions.some(({ type }) => type === 'version')),
);

/** A commit beside a statement is its reference, not its time; so is a version that no release matches. */
export const setsTime = ({ mention, release, alone, governed }: Spoken): boolean =>
  alone || governed || (release !== undefined && mention.form !== 'commit');

function passagesAbove({ chapter }: Context, { block, passage }: Place): [Level, number | undefined][] {
  const of = (index: number | undefined) => chapter.passagesOf[index ?? -1] ?? [];
  const opener = of(block)[0] ?? 0;
  const count = passage !== undefined && blockAt(chapter, block).type === 'paragraph' ? passage - opener : 0;
  const earlier = Array.from({ length: Math.min(count, MOST_SENTENCES) }, (_, back) => opener + count - 1 - back);
  const { row, column } = cellsAround(chapter, block);
  return [
    ...earlier.map((index): [Level, number] => ['paragraph', index]),
    ...[column, row[0]]
      .filter((cell) => cell !== block)
      .map((cell): [Level, number | undefined] => ['table', of(cell)[0]]),
    ...leadInsOf(chapter, block).map((index): [Level, number | undefined] => ['lead-in', of(index).at(-1)]),
    ...datingHeadings(chapter, block).map((index): [Level, number | undefined] => ['heading', of(index)[0]]),
  ];
}

/** The version that a place takes from the text above it, nearest first. */
export async function inheritedVersion(
  context: Context,
  place: Place,
  accepts: (spoken: Spoken, level: Level) => boolean = () => true,
): Promise<(Spoken & { level: Level }) | undefined> {
  if (!mentionsVersions(context)) return undefined;
  for (const [level, index] of passagesAbove(context, place)) {
    // A release's heading dates all that stands under it; other text above may name a version in passing.
    const dates = (each: Spoken) => (level === 'heading' && each.alone) || (each.release && setsTime(each));
    const spoken = (await spokenIn(context, index)).findLast((each) => dates(each) && accepts(each, level));
    if (spoken) return { ...spoken, level };
  }
  return undefined;
}
