// The signs that a page records one piece of work, where a manual describes a product.
import { anyOf, cueOf } from './mask.js';

const PLAN = /\b(?:plan|proposal|PRD)|计划|规划|方案|提案/;
const DESIGN = /\b(?:brief|requirements|design|(?:feature |technical )specification|spec)|设计/;
const REPORT = [
  /\b(?:report|audit|review|post-?mortem|retrospective|investigation|diagnosis|lessons|assessment|evaluation|analysis|research|summary|findings|results|verification|benchmark|hand-?off|notes|fix(?:es)?)/,
  /报告|复盘|总结|评审|审查|审计|评估|调研|诊断|分析|记录|纪要|修复/,
];
/** The noun ends a title or one of its parts: a "review plan" is a plan, and a "plan mode" is none. */
const asHeadNoun = (body: string) =>
  `${body}(?: doc(?:ument(?:ation)?)?|文档)?(?= ?(?:$|[:：(（—–])| - | for |,? 20\\d\\d)`;
const PLAN_TITLE = anyOf([PLAN], asHeadNoun);
const REPORT_TITLE = anyOf(REPORT, asHeadNoun);
const WORK_TITLE = anyOf([PLAN, DESIGN, ...REPORT], asHeadNoun);
/** Work to come, unless it is half of the page or the reader's. In lower case, a todo or a backlog is as often a feature. */
const TO_DO =
  /(?<!and |& |[与和]|[Ll]earning |学习)(?:\b(?:[Rr]oadmap|ROADMAP|BACKLOG|TODOS?(?: [Ll]ist)?|[Oo]pen [Qq]uestions)|路线图)/;
const TO_DO_TITLE = new RegExp(asHeadNoun(TO_DO.source));
/** A title's label, or the first words of a paragraph: "Code review: the cache", "Design document for retries". */
const CALLS_ITSELF = anyOf([
  /^# (?:(?:code )?review|audit|plan|(?:\w{1,20} )?proposal|investigation|post-?mortem|.{0,6}(?:评审|复盘|评估)) ?[:：]/,
  /^# .{0,100}(?:\bdesign (?:doc(?:ument)?|notes)|设计方案)\s?$/,
  /^[>* ]{0,4}(?:this (?:document )?is )?(?:an? (?:[\w-]{1,20} ){0,2}(?:plan|report|review|audit)|design doc(?:ument)?|(?:implementation|execution) plan) (?:for|of|on) /,
  /\bthis doc(?:ument)? (?:describes|outlines) the design for /,
]);
/** A manual may have chapters of these names too. */
const WORK_FOLDER =
  /(?:^|\/)(?:specs|designs?|research|reports|audits|reviews|tickets|issues|roadmap|backlog|dev[-_]?notes)\//i;
/** A product has plans too, and calls its pages on them "Team plan". A plan of work has such words in its headings. */
const PLANS_FOLDER = /(?<=^|\/)plans\//i;
const WORK_PLAN =
  /\b(?:implement|refactor|design|task \d|verif|test plan|test(?:s|ing)?$)|实[施现]|重构|设计|方案|任务|测试/i;
/** With another word before it, such a name may be a subject of the manual, as in `pricing-plans`. */
const RECORDS_FOLDER =
  /(?:^|\/)(?:(?:\d{1,3}|exec|impl(?:ementation)?|dev|design|architecture)[-_])?(?:adrs?|rfcs?|prds?|(?<=[-_])plans|proposals|decisions|design[-_]docs|investigations|post-?mortems)\//i;

/** As telling as two of the sections below. */
const TOUCHED_FILES =
  /\bfiles (?:to (?:create\W)?(?:modify|change)|modified|changed)\b|(?:修改|改动|变更)的?文件(?:清单|列表)/i;
/** Sections that argue for a piece of work or tell how it went. */
const WORK_SECTION = anyOf(
  [
    /(?:problem(?: statement)?|motivation|proposed|(?:non-)?goals?|out of scope|risks?|open questions|decisions?|alternatives|acceptance|success criteria|(?:test|implementation|rollout) plan|root cause|findings|verdict|executive summary|recommendations?|(?:phase|slice) \d)\b/,
    /.{0,4}(?:背景|目标|风险|验收|根因|根本原因|结论|决策|改动|问题描述)/,
  ],
  (body) => `^[^a-z一-龥]{0,12}(?:[一二三四五六七八九十]、)?${body}`,
);

const field = (names: string) =>
  `(?:^|[|.] (?=[^|\\n]{1,24}[:：]))[^\\w一-龥\\n]{0,8}(?:${names})[* ]{0,3}(?:[:：|]|\\r?\\n)`;
const DAY = '20\\d\\d[-/.年] ?\\d\\d?[-/.月] ?\\d\\d?|[A-Z][a-z]{2,8} \\d\\d?, 20\\d\\d';
/** The day of its last update is what a page gives that is kept up. */
const DAY_FIELD = new RegExp(
  `${field('(?!.{0,6}(?:updat|更新|修改))(?:(?:\\w{1,12} )?date|created|generated|reviewed|completed|[一-龥]{0,4}(?:日期|时间))')}\\W{0,8}(${DAY})`,
  'im',
);
const WORK_FIELD = new RegExp(
  field('status|scope|branch|issue|reviewers?|auditors?|状态|分支|[一-龥]{0,2}范围|(?:评审|审查|审计)[人者]'),
  'im',
);
const UNDONE = new RegExp(
  `${field('status|状态')}[^\\w一-龥]{0,8}(draft|design(?= ?$)|propos(?:ed|al)|planned|草案|提案|待实[现施])`,
  'im',
);
/** Only as the first word of the first paragraph. */
const DRAFT_NOTICE = /^(?:#.{0,300}\s{1,20})?[>*_ ]{0,6}(draft|草案)[*_ ]{0,3}(?:[\r\n:：(—]|[.-][*_\s])/i;
/** Whatever its fields and its date, such a page is there to be followed. */
const MANUAL_TITLE = anyOf([
  /\b(?:guide|reference|manual|runbook|tutorial|quick ?start|API spec\w{0,9}|protocol(?: spec\w{0,9})?)$/,
  /(?:指南|手册|教程|参考|协议(?:规范)?)$|^(?:(?:chapter|lesson) \d|第.{1,4}[章课讲])|源码(?:分析|解析|解读)/,
]);
const MANUAL_PATH =
  /(?:^|\/)(?:(?:AGENTS|CLAUDE|CONTRIBUTING|SKILL|ARCHITECTURE)\.[\w.-]+|(?:(?:user[-_])?guides?|reference|tutorials?|how-?tos?|course|lessons|chapters|commands|prompts|workflows)\/[^/]+|openspec\/specs\/.+)$/i;
/** How far a product or its description can be relied on, where a record says how far its work has got. */
const LIVING_STATUS = new RegExp(
  `${field('status|状态')}[^\\w一-龥]{0,8}(?:(?:stable|experimental|alpha|beta|preview|current|living|maintained|normative)\\b|稳定|现行)`,
  'im',
);
/** With no subject, the name of a kind of work may be that of a feature. */
const BARE_TITLE = /^\W{0,4}(?:(?:code |PR )?\w+|(?:代码)?[一-龥]{2})$/i;
const DAY_IN_NAME = /(?<!\d)(20\d\d)-?([01]\d)-?([0-3]\d)(?!\d)/;
/** A folder that is only a day holds a version of a protocol or an API. */
const FILED_BY_DAY = /(?:^|\/)20\d\d-?[01]\d-?[0-3]\d[-_][^/]{1,200}(?:\/[^/]{1,200})?$/;

const asDay = (parts?: string[] | null) => parts?.map((part) => part.padStart(2, '0')).join('-');

/** The day that a page is filed under, as a diary's entries are. */
const dayOfFiling = (path: string): string | undefined =>
  asDay(DAY_IN_NAME.exec(FILED_BY_DAY.exec(path)?.[0] ?? '')?.slice(1));

/** Whether a page lies among other records, by its folder or by the day that opens its name. */
export const isFiledAsRecord = (path: string): boolean => RECORDS_FOLDER.test(path) || dayOfFiling(path) !== undefined;

function dayInField(opening: string): string | undefined {
  const written = DAY_FIELD.exec(opening)?.[1];
  if (!written || /^\d/.test(written)) return asDay(written?.match(/\d+/g));
  return new Date(`${written} UTC`).toJSON()?.slice(0, 10);
}

export interface Page {
  path: string;
  title: string;
  /** The first lines after the front matter. */
  opening: string;
  headings: readonly string[];
  /** Whether its front matter describes it to a site's readers or to an agent. */
  isPublished: boolean;
}

export interface RecordSigns {
  /** A `possible` record is only a draft, or only lies in `plans/`. A `sure` one is a record even if the front page links to it. */
  standing: 'possible' | 'likely' | 'sure';
  /** The day that the page gives as its own. */
  day?: string;
  /** The words by which it says that its work is yet to be done. */
  undone?: string;
  /** The folder or status that makes it a plan, in whatever docs it lies. */
  plannedBy?: string;
  /** What its title or file name calls it. A report tells of the code as it found it, and so should be right on its own day. */
  called?: 'plan' | 'report';
}

/** A record says what it is, is filed as one, or has two signs that a manual may have singly. */
export function signsOfRecord({ path, title, opening, headings, isPublished }: Page): RecordSigns | undefined {
  const name = path.replace(/^.*\/|\.[^/]*$/g, '');
  const day = dayOfFiling(path) ?? dayInField(opening) ?? asDay(DAY_IN_NAME.exec(`${title} ${name}`)?.slice(1));
  const words = name.replace(/[-_]/g, ' ');
  const plans = PLANS_FOLDER.exec(path)?.[0];
  const isAmongWork = WORK_FOLDER.test(path);
  const isTitled =
    (WORK_TITLE.test(title) || WORK_TITLE.test(words)) &&
    (isAmongWork || day !== undefined || !(BARE_TITLE.test(title) && WORK_TITLE.test(title)));
  const sections = new Set(headings.flatMap((heading) => cueOf(WORK_SECTION, heading) ?? []));
  const hasSections = sections.size > 1 || headings.some((heading) => TOUCHED_FILES.test(heading));
  // Designs that are kept in step with the code have a status too, so a folder and a field are not enough.
  const telling = [day, isTitled, hasSections].filter(Boolean).length;
  const count = telling + Number(WORK_FIELD.test(opening));
  const status = (UNDONE.exec(opening) ?? DRAFT_NOTICE.exec(opening))?.[1];
  // A manual may be a draft, but only its subject can be proposed.
  const draft = status !== undefined && /draft|草案/i.test(status) ? status : undefined;
  const proposed = draft ? undefined : status;
  const isFrontPage = /^README\b/i.test(name) && !isAmongWork;
  const isManual = isFrontPage || MANUAL_TITLE.test(title) || MANUAL_PATH.test(path) || LIVING_STATUS.test(opening);
  const isOfWork =
    count > Number(isTitled) || (!isPublished && (sections.size > 0 || headings.some((each) => WORK_PLAN.test(each))));
  const plannedBy = (isOfWork ? plans : undefined) ?? (!isManual && (telling > 0 || isAmongWork) ? draft : undefined);
  const undone = proposed ?? plannedBy ?? cueOf(TO_DO_TITLE, title) ?? cueOf(TO_DO_TITLE, words);
  const callsItself = opening.split('\n').some((line) => CALLS_ITSELF.test(line));
  const hasSigns = isPublished ? count > 2 : callsItself || count > 1 || (isAmongWork && telling > 0);
  const isRecord = isManual ? proposed !== undefined : hasSigns || undone !== undefined;
  const isCalled = (pattern: RegExp) => pattern.test(title) || pattern.test(words);
  const called = isCalled(PLAN_TITLE) ? 'plan' : isCalled(REPORT_TITLE) ? 'report' : undefined;
  if (isRecord || plannedBy || isFiledAsRecord(path)) {
    const standing = count > 2 || dayOfFiling(path) !== undefined ? 'sure' : 'likely';
    return { standing, day, undone: undone ?? cueOf(PLAN_TITLE, title), plannedBy, called };
  }
  return (plans || draft) && !isManual && !isPublished ? { standing: 'possible', called } : undefined;
}

const TEMPLATE_PATH = /(?:^|[/_.-])template\.\w+$|(?:^|\/|_)templates?\/[^/]+$/i;
/** Words in brackets that are no link: a place to be filled in. */
const SLOT = /(?<![\w\]])\[[A-Z][a-z]{1,20} [^[\]\n]{1,120}\](?![([:])/g;
const LEAST_SLOTS = 3;

/** Whether a page is a form for other pages, and not one about templates: it is called so, and is still to be filled in. */
export const isTemplate = (path: string, texts: () => string[]): boolean =>
  TEMPLATE_PATH.test(path) && texts().flatMap((text) => text.match(SLOT) ?? []).length >= LEAST_SLOTS;

const REVIEW_TITLE = /^# .{0,80}(?:\b(?:review|audit)\b|评审|审查|审计)/im;
const SIGNATURE =
  /^\W{0,6}(?:(?:reviewers?|auditors?|(?:review|audit) date|(?:评审|审查|审计)(?:[人者]|日期))\W{0,2}[:：])/im;

/** The day of a review or audit, from an opening that calls it one, and names who made it or calls the day its own. */
export const dayOfReview = (opening: string): string | undefined =>
  REVIEW_TITLE.test(opening) && SIGNATURE.test(opening) ? dayInField(opening) : undefined;
