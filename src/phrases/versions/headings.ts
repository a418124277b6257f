const CHANGES_HEADING =
  /^(?:summary of )?changes(?: made)?$|change ?log|release notes?|what'?s (?:new|changed)|pull request|unreleased|(?:更新|变更|改动|修改)(?:日志|记录|内容|说明|点|列表)|发[布行]说明|未发布/i;

export const headsChanges = (heading: string): boolean => CHANGES_HEADING.test(heading.trim());

/** Whether a file has one of the names that changelogs go by. */
export const namesChangelog = (name: string): boolean =>
  headsChanges(name) || /^(?:changes|history|news|releases|release[-_]notes)\.\w+$/i.test(name);

/** Whether a title that names a version promises its changes, as "What 1.2 changes" does. */
export const promisesChanges = (title: string): boolean =>
  /\b(?:change[sd]|differences|fixes|new)\b|变[化更动]|改动|差异|更新|改了|修复/i.test(title);

export const headsUnreleased = (heading: string): boolean => /^\W{0,3}(?:unreleased|未发布)/i.test(heading);

/** Whether the words that open a release's notes say that it, and no other version, was taken back. */
export const saysWithdrawn = (opening: string): boolean =>
  /^(?:(?!\d\.\d).){0,200}(?:\b(?:yanked|retracted|withdrawn)\b|撤回)(?!了? ?v?\d+\.\d)/i.test(opening);

/** Whether a heading says nothing but its version, as in a changelog. `rest` is the heading without the version. */
export const headsRelease = (rest: string): boolean =>
  headsChanges(rest) ||
  !/\p{L}/u.test(
    rest.replace(
      /\b(?:version|release|latest|yanked|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*|\d{1,2}(?:st|nd|rd|th))\b|版本|发布|更新|[年月日]/gi,
      '',
    ),
  );

const PULL_REQUEST_PART =
  /^(?:summary|description|motivation|test plan|testing|how to test|checklist|概述|摘要|测试计划)$/i;

/** Whether a heading is one that pull requests have, though other documents have it too. */
export const headsPartOfProposal = (heading: string): boolean => PULL_REQUEST_PART.test(heading.trim());

/** Whether a heading stands over things to do, and not over what was done. */
export const headsInstructions = (heading: string): boolean =>
  /^(?:test plan|how to (?:test|migrate|upgrade)|(?:migration|upgrade) (?:guide|steps)|todo|follow-ups?|测试计划|待办|(?:迁移|升级)(?:指南|步骤))$/i.test(
    heading.trim(),
  );
