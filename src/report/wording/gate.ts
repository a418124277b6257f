import type { Language } from '../../model/message.js';
import type { GateReason } from '../../model/round.js';
import { counted } from '../../model/wording.js';

const RESTORE = { en: 'Restore it from version control.', zh: '请从版本库恢复。' };

const FAULTS = {
  missing: { en: `is missing. ${RESTORE.en}`, zh: `缺失。${RESTORE.zh}` },
  edited: { en: `was edited after it was sealed. ${RESTORE.en}`, zh: `在封存后被改动。${RESTORE.zh}` },
  unsealed: { en: `has lost its seal. ${RESTORE.en}`, zh: `的封存已被去掉。${RESTORE.zh}` },
  deleted: {
    en: 'was deleted or replaced with a finding open. Restore it from git history, or let a new round of that review take up its findings.',
    zh: '在仍有未解决的问题时被删除或替换。请从 git 历史恢复，或由该审查的新一轮接手这些问题。',
  },
  conflict: {
    en: "is in a merge conflict. Keep one branch's rounds of this review and commit; its next round takes up the sealed findings of the other's.",
    zh: '有合并冲突。请保留其中一个分支上该审查的各轮并提交；下一轮会接手另一分支已封存的问题。',
  },
};

const REASONS: { [Reason in GateReason as Reason['id']]: Record<Language, (reason: Reason) => string> } = {
  'round-broken': {
    en: ({ file, fault }) => `${file} ${FAULTS[fault].en}`,
    zh: ({ file, fault }) => `${file} ${FAULTS[fault].zh}`,
  },
  'finding-open': {
    en: ({ path, review, finding, message }) =>
      `${path}: ${finding} of the review "${review}" is open until a round of that review closes it: ${message}`,
    zh: ({ path, review, finding, message }) =>
      `${path}：审查“${review}”的 ${finding} 尚未解决，须由该审查的新一轮关闭：${message}`,
  },
  'not-reviewed': {
    en: ({ path }) => `${path}: no sealed round covers it.`,
    zh: ({ path }) => `${path}：没有已封存的审查覆盖本章。`,
  },
  'not-passed': {
    en: ({ path, review, round }) => `${path}: no PASS covers it; round ${round} of "${review}" is a FAIL.`,
    zh: ({ path, review, round }) => `${path}：没有 PASS 覆盖本章；“${review}”第 ${round} 轮的结论是 FAIL。`,
  },
  'chapter-edited': {
    en: ({ path, review, round }) => `${path}: edited since round ${round} of "${review}" passed it.`,
    zh: ({ path, review, round }) => `${path}：在“${review}”第 ${round} 轮通过之后又被修改。`,
  },
  'other-snapshots': {
    en: ({ path, review, round }) =>
      `${path}: round ${round} of "${review}" passed it at other snapshots of the source.`,
    zh: ({ path, review, round }) => `${path}：“${review}”第 ${round} 轮依据的是另一组源码快照。`,
  },
  'finding-unseen': {
    en: ({ path, line, review, round, message }) =>
      `${path}:${line}: the check now finds what round ${round} of "${review}" did not overrule: ${message}`,
    zh: ({ path, line, review, round, message }) =>
      `${path}:${line}：现在的检查发现了“${review}”第 ${round} 轮未曾推翻的问题：${message}`,
  },
  'left-unjudged': {
    en: ({ path, review, round, count }) =>
      `${path}: round ${round} of "${review}" left ${count} unjudged that review.mustJudge now requires.`,
    zh: ({ path, review, round, count }) =>
      `${path}：“${review}”第 ${round} 轮有 ${count} 条未判定，而现在的 review.mustJudge 要求判定。`,
  },
  'reviewed-by-author': {
    en: ({ path, reviewer }) => `${path}: passed by ${reviewer}, who wrote it.`,
    zh: ({ path, reviewer }) => `${path}：给出 PASS 的 ${reviewer} 是本章作者。`,
  },
};

export const wordGateReason = (reason: GateReason, language: Language): string =>
  (REASONS[reason.id][language] as (reason: GateReason) => string)(reason);

export const GATE_SUMMARY: Record<Language, (covered: number, reasons: number) => string> = {
  en: (covered, reasons) =>
    `${counted(covered, 'chapter')} with an independent PASS, ${counted(reasons, 'reason')} to block.`,
  zh: (covered, reasons) => `已获独立 PASS 的章节：${covered}；阻止合并的原因：${reasons}。`,
};
