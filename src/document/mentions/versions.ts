import type { Passage } from '../../model/chapter.js';
import type { VersionMention } from '../../model/claims/versions.js';
import { allMatches } from '../../model/matches.js';
import { lastAtOrBefore } from '../../model/position.js';
import { type Mark, spanOf } from '../../model/prose.js';

type Words = Pick<VersionMention, 'form' | 'version' | 'owner' | 'marked'>;

/** The text on either side of a match. */
interface Around {
  before: string;
  after: string;
  code: boolean;
  heading: boolean;
}

const STAGE = '(?:alpha|beta|rc|pre|preview|next|canary|dev|nightly)';
const CANDIDATE = new RegExp(
  '(?<![\\w.§#@/\\\\$-])(?:' +
    '(?:(?<prefix>@?[a-z][\\w./-]{0,60}?)(?<joint>[-_/@]|[=>~]=))?(?<v>v)?' +
    `(?<number>\\d{1,4}\\.\\d{1,4}(?:\\.\\d{1,5})?(?:[-.]?(?:${STAGE}(?:[.-]?\\d{1,5})?|(?:a|b|post)\\d{1,3}))?)` +
    '|(?<short>(?:alpha|beta|rc)[.-]?\\d{1,3})' +
    '|(?<head>(?:origin/|upstream/)?(?:main|master|head))' +
    '|(?<commit>[0-9a-f]{7,40})' +
    `)(?![\\w%/]|\\.\\w|-(?!v?\\d+\\.\\d|${STAGE})\\w)`,
  'gi',
);

/** Far quicker to search for than a candidate, and absent from most text. */
const ANY_SIGN = /\d\.\d|[\da-f]{7}|(?:alpha|beta|rc)[.-]?\d|main|master|head/i;

const NUMBERING_BEFORE =
  /(?:§|\b(?:sections?|chapters?|figure|fig\.|table|step|appendix|part|item|rule|clause)|[第图表见节])\s?$/i;
const NUMBERING_AFTER = /^\s?(?:小?节|章|条|[秒倍万亿]|[kmg]i?b\b|m?s\b|sec|min|hours?\b|times\b|x\b)/i;
const VERSION_BEFORE = /(?:\b(?:version|release|tag|ver\.)|版本号?(?:现?为|是)?|标签)[\s:：]{0,2}$/i;
const CHANGE_BEFORE = /\b(?:(?:added|introduced|removed|deprecated|fixed|changed|renamed|new) in|since|as of) $/i;
const VERSION_AFTER = /^\s?(?:版|release\b|[中里]?(?:新增|引入|移除|删除|修复|起))/i;
const HEADING_LEAD = /^[^\p{L}\p{N}]{0,6}$/u;
/** What follows a version in a changelog's heading: nothing, or a date. A title follows a section's number. */
const HEADING_REST =
  /^[\]\s]{0,3}(?:$|[-–—/(（[\s]{1,4}(?:\d{4}|\d{1,2}(?:\.|st|nd|rd|th)? \p{L}{3}|(?:\d{1,2}[./-]){2}\d\d|\p{L}{3,9}\.? \d|unreleased|latest|yanked))/iu;
const COMMIT_BEFORE = /(?:\b(?:commits?|sha|revision|rev|head)|提交)[\s:：(（为是]{0,3}$/i;

const BRANCH_BEFORE =
  /(?:\b(?:on|in|at|into|from|to|and|with|vs\.?|against|since|until|as of|unlike|current|latest)|[在于与和到至→比对是随]) ?$/i;
const BRANCH_AFTER = /^(?:\s?(?:branch\b|分支|快照)|\s?[\p{Script=Han}]|\s?[,.;:)，。；：）]|\s?$|'s\b)/iu;
const BRANCH_ACTS =
  /^ (?:\w+ed|adds|fixes|removes|changes|renames|drops|ships|makes|made|includes|contains|carries|improves|replaces|reworks|refactors|solves|addresses|resolves|patches|corrects|leaves|left|keeps|kept|lacks|introduces|brings|brought|gets|got|did|rewrote|updates|raises|lowers|deprecates|has|does|is|now|also|still|no|and|the|an?|it)\b/i;
const NOT_A_BRANCH = /^\s?(?:\(|函数|方法|入口|进程|线程|循环|字段|文件|模块|包|节点|请求|里?调用|再)/;
const CLAUSE_START = /(?:^|[,;:，；：。(（]|\b(?:but|while|whereas|what))\s?$/i;

const OWNER_BEFORE = /(?<![\w@/.-])(@?[A-Za-z][\w./-]{0,60}\w)(?:'s)?\s{1,2}(?:的\s?)?(?:version |版本\s?)?[\^~]?$/;
const NO_OWNER =
  /^(?:in|on|at|to|of|by|for|from|since|until|till|before|after|between|and|or|vs|than|with|as|is|was|are|were|the|an|but|while|whereas|when|only|both|then|now|also|that|this|it|into|against|through|not|version|release|tag|new|current|latest|stable|upstream|base|head|requires|needs|like|unlike|under|using|uses|use|ships|see|if|so|because|about|around|post|pre|upgrading|\w+ed)$/i;
/** A name of code before a version is the sentence's subject, not a product, unless the two make a heading. */
const CODE_NAME = /_|^[a-z]+[A-Z]/;

function readNumber(groups: Record<string, string | undefined>, around: Around): Words | undefined {
  const { prefix, joint, v, number = '' } = groups;
  const { before, after } = around;
  const opensHeading = around.heading && HEADING_LEAD.test(before);
  const plain = /^[\d.]+$/.test(number);
  if (!v && plain && (NUMBERING_BEFORE.test(before) || NUMBERING_AFTER.test(after))) return undefined;
  if (!v && plain && !prefix && opensHeading && !HEADING_REST.test(after)) return undefined;
  const worded = opensHeading || VERSION_BEFORE.test(before) || CHANGE_BEFORE.test(before) || VERSION_AFTER.test(after);
  const marked = Boolean(v) || !plain || /[@=]/.test(joint ?? '') || (worded && !prefix);
  // Two plain parts are usually a decimal, or belong to a name such as a model's.
  if (!marked && number.split('.').length < 3) return undefined;
  return { form: 'number', version: number, owner: prefix ?? ownerBefore(around), marked };
}

function ownerBefore({ before, heading }: Around): string | undefined {
  const word = OWNER_BEFORE.exec(before)?.[1];
  const isCode = CODE_NAME.test(word ?? '') && !(heading && before.trim() === word);
  return word && !NO_OWNER.test(word) && !isCode && !/\.\d/.test(word) ? word : undefined;
}

function isBranch(written: string, { before, after, code }: Around): boolean {
  if (/head$/i.test(written)) return written.endsWith('HEAD') && !/^\s?(?:请求|方法|requests?\b|method\b)/.test(after);
  if (written.includes('/') || /^\s?(?:branch\b|分支)/.test(after) || /(?:\bbranch|分支)[\s:：]{0,2}$/.test(before))
    return true;
  if (NOT_A_BRANCH.test(after) || written === written.toUpperCase()) return false;
  const follows = BRANCH_AFTER.test(after) || BRANCH_ACTS.test(after);
  // In backticks it is as likely to be the function.
  if (code) return /\bon $/i.test(before) || /^\s?(?:已|修复|新增|fixe[sd]\b|added\b)/.test(after);
  return /\bon $/i.test(before)
    ? !/^ (?:thread|loop|process)/.test(after)
    : follows && (BRANCH_BEFORE.test(before) || CLAUSE_START.test(before));
}

function readWords(groups: Record<string, string | undefined>, around: Around): Words | undefined {
  const { short, head, commit } = groups;
  if (short) return { form: 'short', version: short, owner: ownerBefore(around), marked: true };
  if (head) return isBranch(head, around) ? { form: 'head', version: head, marked: true } : undefined;
  if (!commit) return readNumber(groups, around);
  const marked = COMMIT_BEFORE.test(around.before);
  const mixed = /\d/.test(commit) && /[a-f]/.test(commit);
  return marked || (mixed && around.code) ? { form: 'commit', version: commit, marked } : undefined;
}

/** Versions, commits and branches as written. Section numbers, decimals and ids in prose are left out. */
export function findVersionMentions({ role, prose }: Omit<Passage, 'mentions'>): VersionMention[] {
  if (role !== 'sentence' && role !== 'heading' && role !== 'cell') return [];
  const { text } = prose;
  if (!ANY_SIGN.test(text)) return [];
  const spans = prose.marks.filter((mark) => mark.type === 'code');
  const mentions: VersionMention[] = [];
  for (const match of allMatches(text, CANDIDATE)) {
    const from = match.index;
    const to = from + match[0].length;
    const span: Mark | undefined = spans[lastAtOrBefore(spans, from, (mark) => mark.from)];
    const code = span !== undefined && span.from <= from && from < span.to;
    if (code && (span.to !== to || !/^[\^~]?$/.test(text.slice(span.from, Math.min(from, span.from + 2))))) continue;
    const before = text.slice(Math.max(0, from - 80), from);
    const words = readWords(match.groups ?? {}, {
      before,
      after: text.slice(to, to + 30),
      code,
      heading: role === 'heading',
    });
    if (words)
      mentions.push({ type: 'version', from, to, span: spanOf(prose, from, to), written: match[0], code, ...words });
  }
  return mentions;
}
