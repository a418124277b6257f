import { note, problem } from '../model/message.js';

export const ignoreUnused = problem<{ rules: string[] }>('ignore-unused', {
  en: ({ rules }) => ({
    message: `This comment is no longer needed: ${rules.join(', ') || 'the check'} finds nothing here.`,
    impact: 'It would hide a later mistake in the same place.',
    fix: 'Remove the comment.',
  }),
  zh: ({ rules }) => ({
    message: `这条忽略注释已无必要：${rules.join('、') || '检查'}在此处没有发现问题。`,
    impact: '同一位置以后出现的错误会被它掩盖。',
    fix: '删除这条注释。',
  }),
});

export const ignoreWithoutReason = problem('ignore-without-reason', {
  en: () => ({
    message: 'This comment gives no reason, so it suppresses nothing.',
    impact: 'A reviewer cannot tell why the finding should be set aside.',
    fix: 'Write `crossreview-ignore RULE -- reason`.',
  }),
  zh: () => ({
    message: '这条忽略注释没有写理由，因此不生效。',
    impact: '审查者无从判断为何可以忽略该问题。',
    fix: '写成 `crossreview-ignore RULE -- 理由`。',
  }),
});

export const ignoreUnknownRule = problem<{ rule: string }>('ignore-unknown-rule', {
  en: ({ rule }) => ({
    message: `There is no rule named \`${rule}\`.`,
    impact: 'The comment does not suppress what it was meant to.',
    fix: 'Use a name from `crossreview rules`.',
  }),
  zh: ({ rule }) => ({
    message: `没有名为 \`${rule}\` 的规则。`,
    impact: '这条注释无法忽略它本想忽略的问题。',
    fix: '改用 `crossreview rules` 列出的规则名。',
  }),
});

export const ruleFailed = note<{ rule: string; cause: string }>('rule-failed', {
  en: ({ rule, cause }) => `The rule ${rule} failed, which is a fault in crossreview: ${cause}`,
  zh: ({ rule, cause }) => `规则 ${rule} 运行失败，这是 crossreview 自身的缺陷：${cause}`,
});

export const ruleOff = note<{ rule: string }>('rule-off', {
  en: ({ rule }) => `The config turns the rule ${rule} off.`,
  zh: ({ rule }) => `配置关闭了规则 ${rule}。`,
});

export const chapterUnreadable = note<{ path: string; cause: string }>('chapter-unreadable', {
  en: ({ path, cause }) => `\`${path}\` was not checked: ${cause}`,
  zh: ({ path, cause }) => `未能检查 \`${path}\`：${cause}`,
});

export const fenceUnclosed = note<{ place: string }>('fence-unclosed', {
  en: ({ place }) => `The fence at \`${place}\` seems never to be closed, so the text after it was read as code.`,
  zh: ({ place }) => `\`${place}\` 处的代码块似乎没有闭合，其后的文字被当成了代码。`,
});

export const allExcluded = note('all-excluded', {
  en: () => 'The docs that were named are all excluded, or are reports of crossreview, so nothing was checked.',
  zh: () => '指定的文档都已被排除，或是 crossreview 的报告，因此未做任何检查。',
});

export const noClaims = note('no-claims', {
  en: () => 'No claim about the source was found in these docs, so nothing was checked.',
  zh: () => '这些文档中没有找到关于源码的陈述，因此没有核对任何内容。',
});

export const mostPathsMissing = note<{ missing: number; all: number }>('most-paths-missing', {
  en: ({ missing, all }) =>
    `The source lacks ${missing} of the ${all} paths that the docs give as its own. They may be about a fork or another version: check --source and --head first.`,
  zh: ({ missing, all }) =>
    `文档当作本源码的 ${all} 个路径中有 ${missing} 个不存在。文档讲的可能是分叉或其他版本，请先核对 --source 和 --head。`,
});

export const noChapterChanged = note<{ ref: string }>('no-chapter-changed', {
  en: ({ ref }) => `No chapter has changed since \`${ref}\`, nor the source that one rests on, so nothing was checked.`,
  zh: ({ ref }) => `自 \`${ref}\` 以来，章节及其依据的源码都没有改动，因此没有核对任何内容。`,
});

export const nothingToCompare = note<{ ref: string }>('nothing-to-compare', {
  en: ({ ref }) =>
    `Every chapter was checked and every finding counts, since the config has changed since \`${ref}\`, or the source's snapshots at that time are unknown. To make them known, pin them in the config and fetch the whole history.`,
  zh: ({ ref }) =>
    `配置自 \`${ref}\` 以来有改动，或无法得知当时的源码快照，因此核对了全部章节，所有问题均计入结论。在配置中固定快照并获取完整历史，即可得知当时的快照。`,
});

export const remoteUnreachable = note<{ url: string }>('remote-unreachable', {
  en: ({ url }) =>
    `\`${url}\` could not be reached, so an earlier clone of it was checked. Its refs may have moved since.`,
  zh: ({ url }) => `无法连接 \`${url}\`，因此核对的是先前的克隆；其分支和标签此后可能已有变动。`,
});

export const onlySomeKinds = note<{ kinds: string[] }>('only-some-kinds', {
  en: ({ kinds }) => `Only these kinds of claim were checked: ${kinds.join(', ')}.`,
  zh: ({ kinds }) => `只核对了这几类陈述：${kinds.join('、')}。`,
});

export const olderThanChange = note('older-than-change', {
  en: () => 'It is older than this change.',
  zh: () => '此问题在本次改动之前就已存在。',
});

export const acceptedByBaseline = note('accepted-by-baseline', {
  en: () => 'Accepted by the baseline.',
  zh: () => '已由基线接受。',
});
