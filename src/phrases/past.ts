import type { Passage } from '../model/chapter.js';
import type { Stretch } from '../model/prose.js';
import { anyOf, around, cueOf, LATER_ITEMS } from './mask.js';

/** The words by which a text speaks of what the code once had, by where they stand. */
const PAST = {
  /** Earlier in a name's sentence. */
  before: [
    /\b(?:removed|deleted|dropped|renamed|replaced|deprecated|superseded|formerly|previously|used to|legacy|obsolete|no longer)\b/,
    /\b(?:replaces|supersedes|(?:migrat|upgrad|switch|mov)(?:e|ed|ing)? from|(?:older|earlier|previous) (?:versions?|releases?))\b/,
    /已?(?:废弃|弃用)|(?:移除|删除|去掉|取代|替代)了|旧版本?|早期版本|曾经|以前|原名|原先/,
  ],
  /** Between such a word and a name, which is then the new one. */
  turn: [/\b(?:with|by|to|use|now|in favou?r of|instead)\b|→|->|=>|改[为用成名]|现在|[换变][为成]/],
  /** Directly after a name. */
  after: [
    /(?:\w{1,12} ){0,2}(?:(?:was|were|ha(?:s|ve) been|(?:is|are) now) (?:deprecated|replaced|superseded|renamed|removed)|(?:is|are) (?:deprecated|gone)|(?:is|are) now \uFFFC|became|becomes \uFFFC)/,
    /is (?:the|an?) (?:old|former|legacy)\b|是旧|[(（](?:deprecated|removed|legacy|已?废弃|已?弃用|已移除)|已?被[^，。；]{0,20}(?:取代|替代)/,
  ],
  /** A whole column head, heading or lead-in, for the old side. */
  oldSide: [
    /before|old|previous(?:ly)?|legacy|deprecated|removed|former(?:ly)?|was/,
    /旧|原|之前|以前|(?:迁移|升级|修改)前|已?(?:废弃|弃用|移除)/,
  ],
  /** The same for the new side. */
  newSide: [/after|new|now|current|replacement|replace with|use instead/, /新|之后|现在?|(?:迁移|升级|修改)后|替代/],
  /** In a title or heading over entries that each speak of another release. */
  record: [
    /\b(?:change ?log|release notes|breaking changes|(?:migration|upgrade|upgrading) (?:guide|map|notes)|(?:migrating|upgrading) (?:from|to))\b/,
    /(?:迁移|升级)指南|(?:更新|变更)(?:日志|记录)|破坏性(?:变更|更新)/,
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
const RECORD_FILE =
  /(?:^|\/)(?:change-?log|changes|release[-_]?notes|migrat(?:ion|ing)|upgrad(?:e|ing))(?:[-_]guide)?\.\w+$/i;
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

export const recordInHeading = (heading: string): string | undefined => cueOf(RECORD, heading);

export const recordInPath = (path: string): string | undefined => RECORD_FILE.exec(path)?.[0].replace('/', '');
