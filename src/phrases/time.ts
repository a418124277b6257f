import type { Passage } from '../model/chapter.js';
import type { FileMention } from '../model/claims/files.js';
import type { Stretch } from '../model/prose.js';
import { anyOf, around, cueOf, LATER_ITEMS, maskedWhole, NAME } from './mask.js';

/** The words by which a text speaks of what the code once had, by where they stand. */
const PAST = {
  /** Earlier in a name's sentence. */
  before: [
    /\b(?:removed|removal of|deleted|dropped|renamed|replaced|deprecated|superseded|formerly|previously|used to|legacy|obsolete|no longer)\b/,
    /\b(?:replaces|supersedes|(?:migrat|upgrad|switch|mov)(?:e|ed|ing)? from|(?:older|earlier|previous) (?:versions?|releases?))\b/,
    /已?(?:废弃|弃用)|(?:移除|删除|去掉|取代|替代)了|旧版本?|早期版本|曾经|以前|原名|原先/,
    /\b(?:was|were) (?:still|once|then) (?:called|named)\b|\(was:? $|(?:还|曾|当时|那时)叫/,
  ],
  /** Between such a word and a name, which is then the new one. */
  turn: [/\b(?:with|by|to|use|now|in favou?r of|instead)\b|→|->|=>|改[为用成名]|现在|[换变][为成]/],
  /** Directly after a name. */
  after: [
    /(?:\w{1,12} ){0,2}(?:(?:was|were|ha(?:s|ve) been|(?:is|are) now) (?:deprecated|replaced|superseded|renamed|removed)|(?:is|are) (?:deprecated|gone)|(?:is|are) now \uFFFC|became|becomes \uFFFC)/,
    /is (?:the|an?) (?:old|former|legacy)\b|是旧|[(（](?:deprecated|removed|legacy|已?废弃|已?弃用|已移除)|已?被[^，。；]{0,20}(?:取代|替代)/,
    /(?:类|函数|方法)?[(（](?:now \uFFFC|现[为名叫])/,
  ],
  /** A whole column head, heading or lead-in, for the old side. */
  oldSide: [
    /before(?: (?:the )?(?:refactor\w{0,3}|migration|upgrade|change|fix))?|old|previous(?:ly)?|legacy|deprecated|removed|former(?:ly)?|was|avoid|don['’]t|wrong|bad|incorrect/,
    /旧|原|之前|以前|(?:迁移|升级|修改|重构|修复)前|已?(?:废弃|弃用|移除)/,
  ],
  /** The same for the new side. */
  newSide: [
    /after(?: (?:the )?(?:refactor\w{0,3}|migration|upgrade|change|fix))?|new|now|current|replacement|replace with|use instead/,
    /新|之后|现在?|(?:迁移|升级|修改|重构|修复)后|替代/,
  ],
  /** In a title or heading over entries that each speak of another release. */
  record: [
    /\b(?:change ?log|release notes|(?:version|release) history|breaking changes|(?:migration|upgrade|upgrading) (?:guide|map|notes)|(?:migrating|migration|upgrading) (?:from|to))\b/,
    /^v?\d{1,3}\.\d{1,3}\b.{0,80}[(（](?:[a-z]{3,9} )?20\d\d\b/,
    /(?:迁移|升级)指南|(?:更新|变更)(?:日志|记录)|版本(?:历史|演进|记录)|破坏性(?:变更|更新)/,
  ],
  /** In a title or heading over the story of the code, which ends in the present. */
  story: [/\b(?:project|development) history\b/, /(?:版本|代码|项目)(?:历史|演[进变]|(?:变更|发展)(?:脉络|历[程史]))/],
  /** Within such a story: the words by which it is placed in time. */
  dated: [
    /\b(?:20\d\d|v\d{1,3}|\d{1,3}\.\d{1,3}\.\d|[\da-f]{7,40}|was|were|had|first|early|initial(?:ly)?|original(?:ly)?)\b/,
    /最初|[初早]期|初[始版]|当时|曾/,
  ],
  /** In the opening of a page or section, for all of it. */
  notice: [
    /^\W{0,6}(?:status\W{1,4})?(?:removed|deprecated|archived|obsolete|outdated|historical|superseded|proposed|proposal)\b ?(?:$|[:(.—-])/,
    /\bthis (?:\w{1,12} )?(?:page|doc\w{0,10}|guide|section|chapter|package|feature|design|plan) (?:is|was|has been|describes) (?:an? |now )?(?:archived|deprecated|removed|outdated|obsolete|superseded|historical|no longer|not yet|propos)/,
    /\bfor historical (?:reference|purposes|context)\b|\bthis is an? design doc/,
    /\b(?:below|following|page|section|guide) .{0,20}\bonly .{0,20}\b(?:(?:older|earlier|previous) (?:versions|releases)(?! of)|(?:versions|releases) (?:before|prior to) v?\d)/,
    /\bavailable (?:only )?(?:in|on|with) (?:the )?(?:\w{1,20} ){0,3}(?:enterprise|cloud|pro|paid) (?:edition|plan|version|tier)\b|\benterprise[- ]only\b/,
    /^[^\w一-龥]{0,6}(?:状态\W{1,3})?(?:已(?:归档|废弃|弃用|移除|过时)|提案)|仅供历史|本[文页章节]档?.{0,16}(?:已(?:归档|废弃|过时)|不等同于|不一致|(?:早期|历史)设计|仅适用于(?:旧|早期)版)/,
  ],
  /** Anywhere in a statement or over it: something is said to be gone, changed or not found, so that its absence agrees. */
  change: [
    /\b(?:removed|removal|renamed|replaced by|replac(?:es|ing)|moved to|deprecated|superseded|formerly|previously|legacy|obsolete|archived|no longer|unconfirmed|unverified|not (?:yet )?implemented|could not (?:be )?f(?:ind|ound))\b/,
    /[已被](?:移除|删除|取代|替代|迁移)|(?:移除|删除|去掉|取代|替代)了|不再(?:支持|使用|提供)|[改更]名|重命名为|废弃|弃用|旧版|早期版本|原先|曾经|[尚暂]未实现|未找到该|未能找到|[待未](?:确认|核实)|需.{0,12}核对/,
  ],
};

const asLabel = (body: string) =>
  `^${body}(?: ?(?:API|names?|way|usage|code|form|版本?|名称?|写法|用法))?(?: ?[(（][^)）]{1,24}[)）])?[:：]?$`;

const BEFORE = new RegExp(anyOf(PAST.before), 'gi');
const TURN = anyOf(PAST.turn);
const AFTER = anyOf(PAST.after, (body) => `^${LATER_ITEMS}\\s?${body}`);
const OLD_SIDE = anyOf(PAST.oldSide, asLabel);
const NEW_SIDE = anyOf(PAST.newSide, asLabel);
const RECORD = anyOf(PAST.record);
const STORY = anyOf(PAST.story);
const THEN = anyOf(PAST.dated);
const NOTICE = anyOf(PAST.notice);
const CHANGE = anyOf(PAST.change);
const RECORD_FILE =
  /(?:^|\/)(?:change-?log|changes|release[-_]?notes|version[-_]history|migrat(?:ion|ing)|upgrad(?:e|ing))(?:[-_]guide)?\.\w+$/i;
/** A folder of guides to moving over, or one guide that is named after where from or to. */
const MOVING_GUIDE =
  /(?<=^|\/)(?:\d{1,3}[-_])?(?:migrat(?:e|ions?|ing)|upgrad(?:es?|ing))(?:(?:[-_]guides?)?\/|[-_](?:from|to)[-_]|[-_]v\d)[^/]+$/i;
/** A guide with more in its name, such as a release or a product. One to migrating a database tells of today's code. */
const NAMED_GUIDE = /(?<![a-z]|(?:db|database|schema)[-_])(?:migration|upgrade)[-_]guide(?=[^/]{1,80}$)/i;
/** A folder of decisions and proposals, each of which speaks of the code of its own time. */
const RECORD_FOLDER = /(?<=^|\/)(?:adrs?|rfcs?|proposals|decisions|archived?)\//i;
const MAJOR_VERSION = /^v(\d{1,2})(?:\.x)?[:：]?$|^(\d{1,2})\.x[:：]?$/i;

/** The words by which a sentence gives a name as a former one. */
export function pastIn(passage: Passage, words: Stretch): string | undefined {
  const { before, after } = around(passage, words);
  const cue = [...before.matchAll(BEFORE)].at(-1);
  return cue && !TURN.test(before.slice(cue.index + cue[0].length)) ? cue[0] : cueOf(AFTER, after);
}

/** Which side of a change a label heads. Of major versions among `others`, all but the latest are old. */
export function sideOf(label: string, others: readonly string[] = []): 'old' | 'new' | undefined {
  const majorOf = (text: string) => Number(MAJOR_VERSION.exec(text.trim())?.slice(1).join('') ?? Number.NaN);
  if (OLD_SIDE.test(label.trim()) || others.some((other) => majorOf(other) > majorOf(label))) return 'old';
  return NEW_SIDE.test(label.trim()) || others.some((other) => majorOf(other) < majorOf(label)) ? 'new' : undefined;
}

/** A heading that lists several topics is no record as a whole. */
export const recordInHeading = (heading: string): string | undefined =>
  heading.split(/[,，、]/).length > 2 ? undefined : cueOf(RECORD, heading);

export const storyInHeading = (heading: string): string | undefined => cueOf(STORY, heading);

export const speaksOfThen = (text: string): boolean => THEN.test(text);

export const speaksOfNow = (text: string): boolean =>
  /\b(?:now(?:adays)?|today|current(?:ly)?)\b|现在|如今|目前|当前|现状/i.test(text);

/** The words by which a paragraph or a box's title says that something is yet to come. */
export const futureIn = (opening: string): string | undefined =>
  cueOf(/^\W{0,6}(?:coming soon|future\W{0,3}:|not yet (?:implemented|available))/i, opening);

/** The words by which an opening says that what follows is no account of today's code. */
export const noticeIn = (opening: string): string | undefined => cueOf(NOTICE, opening.slice(0, 400));

/** The words by which a passage tells that something is gone, changed or not found. */
export const changeIn = (passage: Passage): string | undefined => cueOf(CHANGE, maskedWhole(passage));

/** A project's posts tell of the code of their day. Anyone else's blog is a course like any other. */
export const blogInPath = (path: string): string | undefined => /(?<=^|\/)blog\//i.exec(path)?.[0];

export const recordInPath = (path: string): string | undefined =>
  RECORD_FILE.exec(path)?.[0].replace('/', '') ??
  (MOVING_GUIDE.exec(path) ?? NAMED_GUIDE.exec(path) ?? RECORD_FOLDER.exec(path))?.[0];

/** How a sentence uses a version: to speak of the source as it was then, or of a time before or from then on. */
export type Frame = 'at' | 'before' | 'since' | 'after' | 'none';

/** The first row whose patterns both match, before and after the version, wins. */
const FRAMES: readonly [Frame, RegExp, RegExp][] = [
  ['before', /\b(?:before|until|till|prior to) (?:version |release )?$/i, /^/],
  ['before', /$/, /^\s?(?:版本?)?(?:[之以]前|前)/],
  ['after', /\b(?:after|(?:compared|relative) (?:to|with)) (?:version |release )?$|(?:相[比较对]于?|比起)\s?$/i, /^/],
  ['after', /$/, /^\s?(?:版本?)?(?:[之以][后来]|后|相[比较])/],
  ['since', /\b(?:since|starting (?:with|in|from)|(?<!dates )from) (?:version |release )?$|[自从]\s?$/i, /^/],
  ['since', /$/, /^(?:\+| (?:and|or) (?:later|newer|above|higher|greater)| onwards?|\s?(?:版本?)?(?:起|开始|及?以上))/],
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
const GOVERNED = /(?:\b(?:in|at|on|of)|[在于至])\s?\S{0,8}\s?$/i;

/** Whether a version says when something holds. "Pinned at `tool@1.2.0`" only states it. */
export function tellsTime(text: string, version: Stretch): boolean {
  const frame = frameOf(text, version);
  if (frame !== 'at' && frame !== 'none') return true;
  const before = text.slice(Math.max(0, version.from - 80), version.from);
  return PLACED_IN.test(before) || /^\s?(?:版本?)?[中里时]/.test(text.slice(version.to, version.to + 16));
}

/** Whether a preposition of time stands just before a version. */
export const isGoverned = (text: string, { from }: Stretch): boolean =>
  GOVERNED.test(text.slice(Math.max(0, from - 16), from));

/** Whether a version dates the words on the other side of this text. */
export const isOneClause = (between: string): boolean => !/[,;，；。]|\b(?:but|while|whereas)\b/.test(between);

const REMOVAL = anyOf([
  /\b(?:remov|delet|drop|disappear|vanish|retir|eliminat|renam|replac)\w{0,4}\b|\b(?:no longer|gone|rid|axed|lost|lack(?:s|ed)|(?:went|did|does) away|(?:took|taken|ripped) out)\b/,
  /[移删]除|[删去拿砍][掉去了]|消失|下线|不复?再?存在|不见|[更改]名/,
]);

/** Whether a sentence tells of something going, so that a name in it need not be in the version that it gives. */
export const tellsOfRemoval = (passage: Passage): boolean => REMOVAL.test(maskedWhole(passage));

/** How two versions side by side are joined: as two ends to compare, or as a run of releases that includes the first. */
export function joinOf(between: string): 'ends' | 'run' | undefined {
  if (/^\s?[–—~～-]\s?$/.test(between)) return 'run';
  return /^\s?(?:→|->|\.{2,3}|and|to|vs\.?|[与和到至、])\s?(?:in |version )?$/i.test(between) ? 'ends' : undefined;
}

/** Whether the words between two versions make them items of a list. */
export const listsVersions = (between: string): boolean =>
  /^\s?(?:,|,? ?(?:and|or)|[/、和与及]|或者?)\s?(?:in |version )?$/i.test(between);

export const comparesVersions = (clause: string): boolean => /\b(?:between|differs?)\b|间|相比/i.test(clause);

const PROPOSAL =
  /\b(?:this|the) (?:pull request|merge request|pr|mr|patch|changeset)\b|\b(?:this|in this) (?:release|commit|change)\b|(?:本|此|这个|该)次?\s?(?:PR|MR|合并请求|补丁)|本次(?:提交|改动|变更|修改|发布|更新)|本版本/i;
const BOTH = /\b(?:both|the two) (?:snapshots|versions|releases|commits)\b|两个?(?:快照|版本)/i;

/** Whether the words speak of the step from base to head, as a pull request does of itself. */
export const speaksOfProposal = (text: string): boolean => PROPOSAL.test(text);

export const speaksOfBothSnapshots = (text: string): boolean => BOTH.test(text);

const FILE_HISTORY = anyOf([
  /\b(?:removed?|deleted?|dropped|renamed?|moved|split|merged|replace[sd]?|formerly|previously|used to|old|no longer)\b/,
  /删[除掉去了]|已删|被删|移除|改名|更名|重命名|[迁挪搬移](?:移|到|至|入)|拆分|并入|取代|替代|曾|原先|原来|以前|此前|旧/,
]);
const HISTORY_REACH = 80;

/** The words by which a sentence tells a file's history, so that it may well name one that is gone. */
export function tellingOfPast(passage: Passage, file: FileMention): string | undefined {
  const { before, after } = around(passage, file, HISTORY_REACH);
  if (file.lines.length > 0) return undefined;
  return new RegExp(`^ ?(→|->|=>) ?${NAME}`).exec(after)?.[1] ?? FILE_HISTORY.exec(`${before} ${after}`)?.[0];
}

/** "In 2.x" gives a time of its own, though no one release. */
export const speaksOfSeries = (text: string): boolean => /\b(?:in|since) (?:\w+ )?v?\d+\.x\b/i.test(text);
