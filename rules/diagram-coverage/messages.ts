import { note } from '../../src/model/message.js';
import { counted, share, shareZh } from '../common/diagrams/messages.js';

export const diagramEdgesAgree = note<{ checked: number; edges: number }>('diagram-edges-agree', {
  en: ({ checked, edges }) => `${share(checked, edges)}; the code agrees.`,
  zh: ({ checked, edges }) => `${shareZh(checked, edges)}，均与代码一致。`,
});

export const diagramMembersExist = note<{ members: number; checked: number; edges: number }>('diagram-members-exist', {
  en: ({ members, checked, edges }) => `${counted(members, 'member')} found in the source; ${share(checked, edges)}.`,
  zh: ({ members, checked, edges }) => `${members} 个成员在源码中存在；${shareZh(checked, edges)}。`,
});

export const diagramUndecided = note<{ checked: number; edges: number; routine: string }>('diagram-undecided', {
  en: ({ checked, edges, routine }) => `${share(checked, edges)}. Compare the rest with the outline of \`${routine}\`.`,
  zh: ({ checked, edges, routine }) => `${shareZh(checked, edges)}。其余请对照 \`${routine}\` 的流程大纲。`,
});

export const diagramUntied = note<{ edges: number }>('diagram-untied', {
  en: ({ edges }) =>
    `${share(0, edges)}: the diagram names code, but no function has its steps. \`%% crossreview: symbol=NAME\` ties it to one.`,
  zh: ({ edges }) =>
    `${shareZh(0, edges)}：图中提到了代码，但没有找到具有这些步骤的函数。可用 \`%% crossreview: symbol=名称\` 指定。`,
});

export const diagramLanguageUnread = note<{ edges: number; path: string }>('diagram-language-unread', {
  en: ({ edges, path }) =>
    `${share(0, edges)}: the diagram names code in \`${path}\`, from which no steps can be read.`,
  zh: ({ edges, path }) => `${shareZh(0, edges)}：图中提到的代码在 \`${path}\`，但无法从这类文件读出执行步骤。`,
});
