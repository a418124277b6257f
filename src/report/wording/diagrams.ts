import type { DiagramNote } from '../../model/messages/diagrams.js';
import type { NoteWording } from './catalogue.js';
import { quoted } from './diagram-problems.js';

export { diagramProblems } from './diagram-problems.js';

const BASES = {
  comment: ['The author ties the diagram to', '作者把这张图绑定到'],
  introduction: ['The text that introduces the diagram names or cites', '引出这张图的文字提到或引用了'],
  title: ['A subgraph’s title names', '子图的标题指明了'],
  labels: ['The labels point to', '图中的标签指向'],
} as const;

const ENDINGS = {
  return: ['returns early', '提前返回'],
  throw: ['throws', '抛出错误'],
  break: ['leaves the loop', '退出循环'],
  continue: ['goes to the next pass', '进入下一轮'],
  fork: ['takes the other path', '走另一条路径'],
  'give-up': ['gives up', '放弃重试'],
} as const;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const share = (checked: number, edges: number): string => `${checked} of ${counted(edges, 'edge')} checked`;
const shareZh = (checked: number, edges: number): string => `${edges} 条边中核对了 ${checked} 条`;

export const diagramNotes: NoteWording<DiagramNote> = {
  'diagram-tied': {
    en: ({ basis, routine, path, labels }) =>
      `${BASES[basis][0]} \`${routine}\` in \`${path}\`, whose steps match ${counted(labels, 'label')}.`,
    zh: ({ basis, routine, path, labels }) =>
      `${BASES[basis][1]} \`${path}\` 中的 \`${routine}\`，有 ${labels} 个标签与它的步骤对应。`,
  },
  'diagram-participant-tied': {
    en: ({ participant, path }) => `\`${participant}\` stands for the code at \`${path}\`.`,
    zh: ({ participant, path }) => `\`${participant}\` 对应 \`${path}\` 处的代码。`,
  },
  'diagram-states-tied': {
    en: ({ field, path }) => `The states are the values that \`${path}\` gives to \`${field}\`.`,
    zh: ({ field, path }) => `图中的状态就是 \`${path}\` 赋给 \`${field}\` 的值。`,
  },
  'diagram-edges-agree': {
    en: ({ checked, edges }) => `${share(checked, edges)}; the code agrees.`,
    zh: ({ checked, edges }) => `${shareZh(checked, edges)}，均与代码一致。`,
  },
  'diagram-members-exist': {
    en: ({ members, checked, edges }) => `${counted(members, 'member')} found in the source; ${share(checked, edges)}.`,
    zh: ({ members, checked, edges }) => `${members} 个成员在源码中存在；${shareZh(checked, edges)}。`,
  },
  'diagram-edges-unchecked': {
    en: ({ checked, edges, waivers }) =>
      [
        `${share(checked, edges)}${checked < edges ? '; the rest are tied to no code' : ''}.`,
        ...waivers.map(({ setting, reason }) => `The author leaves out \`${setting}\`: ${quoted(reason)}.`),
      ].join(' '),
    zh: ({ checked, edges, waivers }) =>
      [
        `${shareZh(checked, edges)}${checked < edges ? '，其余未能对应到代码' : ''}。`,
        ...waivers.map(({ setting, reason }) => `作者有意省略 \`${setting}\`：${quoted(reason)}。`),
      ].join(''),
  },
  'diagram-undecided': {
    en: ({ checked, edges, routine }) =>
      `${share(checked, edges)}. Compare the rest with the outline of \`${routine}\`.`,
    zh: ({ checked, edges, routine }) => `${shareZh(checked, edges)}。其余请对照 \`${routine}\` 的流程大纲。`,
  },
  'diagram-untied': {
    en: ({ edges }) =>
      `${share(0, edges)}: the diagram names code, but no function has its steps. \`%% crossreview: symbol=NAME\` ties it to one.`,
    zh: ({ edges }) =>
      `${shareZh(0, edges)}：图中提到了代码，但没有找到具有这些步骤的函数。可用 \`%% crossreview: symbol=名称\` 指定。`,
  },
  'diagram-language-unread': {
    en: ({ edges, path }) =>
      `${share(0, edges)}: the diagram names code in \`${path}\`, from which no steps can be read.`,
    zh: ({ edges, path }) => `${shareZh(0, edges)}：图中提到的代码在 \`${path}\`，但无法从这类文件读出执行步骤。`,
  },
  'diagram-step-drawn': {
    en: ({ label }) => `Drawn as ${quoted(label)}.`,
    zh: ({ label }) => `对应图中的${quoted(label)}。`,
  },
  'diagram-branch-omitted': {
    en: () => 'The branch that is not drawn.',
    zh: () => '图中没有画出的分支。',
  },
  'diagram-branch-ends': {
    en: ({ ending }) => ENDINGS[ending][0],
    zh: ({ ending }) => ENDINGS[ending][1],
  },
};
