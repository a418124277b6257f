import type { Stretch } from '../../model/prose.js';
import { mayStateChange } from './verbs.js';

/** How a sentence uses a version: to speak of the source as it was then, or of a time before or from then on. */
export type Frame = 'at' | 'before' | 'since' | 'after' | 'none';

/** The first row whose patterns both match, before and after the version, wins. */
const FRAMES: readonly [Frame, RegExp, RegExp][] = [
  ['before', /\b(?:before|until|till|prior to) (?:version |release )?$/i, /^/],
  ['before', /$/, /^\s?(?:版本?)?(?:[之以]前|前)/],
  ['after', /\b(?:after|(?:compared|relative) (?:to|with)) (?:version |release )?$|(?:相[比较对]于?|比起)\s?$/i, /^/],
  ['after', /$/, /^\s?(?:版本?)?(?:[之以][后来]|后|相[比较])/],
  ['since', /\b(?:since|starting (?:with|in|from)|(?<!dates )from) (?:version |release )?$|[自从]\s?$/i, /^/],
  ['since', /$/, /^(?:\+| (?:and|or) (?:later|newer|above)| onwards?|\s?(?:版本?)?(?:起|开始|及?以上))/],
  [
    'at',
    /(?:\b(?:in|at|on|as of|under|dates from) (?:the )?|[在于]|截至)\s?(?:version |release |commit |tag |版本|提交)?\s?$/i,
    /^/,
  ],
  ['at', /$/, /^(?:'s\b|\s?(?:版本?|快照|分支)?[中里时上下的])/],
  ['at', /(?:^|[,;:，；：。]|\b(?:but|while|whereas)|[而但])\s?(?:version |release )?$/i, /^/],
];

export function frameOf(text: string, { from, to }: Stretch): Frame {
  const before = text.slice(Math.max(0, from - 30), from);
  const after = text.slice(to, to + 20);
  return FRAMES.find(([, lead, rest]) => lead.test(before) && rest.test(after))?.[0] ?? 'none';
}

const PLACED_IN = /\b(?:in|as of) (?:\S{1,60} )?(?:version |release )?$/i;

/** Whether a version says when something holds or happened. "Pinned at `tool@1.2.0`" only states it. */
export function tellsTime(text: string, version: Stretch): boolean {
  const [before, after] = [
    text.slice(Math.max(0, version.from - 80), version.from),
    text.slice(version.to, version.to + 16),
  ];
  const frame = frameOf(text, version);
  if (frame !== 'at' && frame !== 'none') return true;
  return PLACED_IN.test(before) || /^\s?(?:版本?)?[中里时]/.test(after) || mayStateChange(after);
}

/** How two versions side by side are joined: as two ends to compare, or as a run of releases that includes the first. */
export function joinOf(between: string): 'ends' | 'run' | undefined {
  if (/^\s?[–—~～-]\s?$/.test(between)) return 'run';
  return /^\s?(?:→|->|\.{2,3}|and|to|vs\.?|[与和到至、])\s?(?:in |version )?$/i.test(between) ? 'ends' : undefined;
}

const PROPOSAL =
  /\b(?:this|the) (?:pull request|merge request|pr|mr|patch|changeset)\b|\b(?:this|in this) (?:release|commit|change)\b|(?:本|此|这个|该)次?\s?(?:PR|MR|合并请求|补丁)|本次(?:提交|改动|变更|修改|发布|更新)|本版本/i;
const BOTH = /\b(?:both|the two) (?:snapshots|versions|releases|commits)\b|两个?(?:快照|版本)/i;
const CHANGES_HEADING =
  /^(?:summary of )?changes(?: made)?$|change ?log|release notes?|what'?s (?:new|changed)|pull request|unreleased|(?:更新|变更|改动|修改)(?:日志|记录|内容|说明|点|列表)|发[布行]说明|未发布/i;

/** Whether the words speak of the step from base to head, as a pull request does of itself. */
export const speaksOfProposal = (text: string): boolean => PROPOSAL.test(text);

export const speaksOfBothSnapshots = (text: string): boolean => BOTH.test(text);

export const headsChanges = (heading: string): boolean => CHANGES_HEADING.test(heading.trim());

/** Whether a title that names a version promises its changes, as "What 1.2 changes" does. */
export const promisesChanges = (title: string): boolean =>
  /\b(?:change[sd]|differences|fixes|new)\b|变[化更动]|改动|差异|更新|改了|修复/i.test(title);

export const headsUnreleased = (heading: string): boolean => /^\W{0,3}(?:unreleased|未发布)/i.test(heading);

/** Whether a heading says nothing but its version, as in a changelog. `rest` is the heading without the version. */
export const headsRelease = (rest: string): boolean =>
  headsChanges(rest) ||
  !/\p{L}/u.test(
    rest.replace(
      /\b(?:version|release|latest|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*)\b|版本|发布|更新|[年月日]/gi,
      '',
    ),
  );

const PULL_REQUEST_PART =
  /^(?:summary|description|motivation|test plan|testing|how to test|checklist|概述|摘要|测试计划)$/i;

/** Whether a heading is one that pull requests have, though other documents have it too. */
export const headsPartOfProposal = (heading: string): boolean => PULL_REQUEST_PART.test(heading.trim());

/** Whether a heading stands over things to do, and not over what was done. */
export const headsInstructions = (heading: string): boolean =>
  /^(?:test plan|how to test|todo|follow-ups?|测试计划|待办)$/i.test(heading.trim());

/** Whether a verb can only report a change: a bare "add" may also tell the reader what to do. */
export const reports = (verb: string, following: string): boolean =>
  /(?:s|ed|new)$/i.test(verb) || following.startsWith('了');

/** Whether the words may mean head as against base, without naming either. */
export const speaksOfNewVersion = (text: string): boolean =>
  /\bthe (?:new|latest) (?:version|release)\b|新版/i.test(text);
