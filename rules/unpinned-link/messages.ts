import { problem } from '../../src/model/message.js';
import { short } from '../../src/resolve/files/messages.js';

const links = (count: number): string => (count === 1 ? 'This link points' : `${count} links in this chapter point`);

const linksZh = (count: number): string => (count === 1 ? '此链接' : `本章有 ${count} 个链接`);

export const linkToBranch = problem<{ ref: string; count: number; head: string }>('link-to-branch', {
  en: ({ ref, count, head }) => ({
    message: `${links(count)} at the moving branch ${short(ref)}.`,
    impact: 'What the reader sees will change as the branch moves, while the text stays.',
    fix: `Link to the commit that the text describes, ${short(head)}.`,
  }),
  zh: ({ ref, count, head }) => ({
    message: `${linksZh(count)}指向会变动的分支 ${short(ref)}。`,
    impact: '分支更新后，读者看到的代码会与正文脱节。',
    fix: `改为链接到正文所讲的提交 ${short(head)}。`,
  }),
});

export const linkToOtherCommit = problem<{ ref: string; count: number; head: string }>('link-to-other-commit', {
  en: ({ ref, count, head }) => ({
    message: `${links(count)} at ${short(ref)}, which is not a declared snapshot.`,
    impact: 'The reader is shown another version of the code than the one under review.',
    fix: `Link to ${short(head)}, or say in the text which version is meant.`,
  }),
  zh: ({ ref, count, head }) => ({
    message: `${linksZh(count)}指向 ${short(ref)}，它不是已声明的快照。`,
    impact: '读者看到的代码与受审的版本不同。',
    fix: `改为链接到 ${short(head)}，或在正文中说明所指的版本。`,
  }),
});
