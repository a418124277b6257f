import { note } from '../../src/model/message.js';
import { code, counted } from '../../src/model/wording.js';
import { quoted } from '../common/diagrams/messages.js';

const share = (checked: number, edges: number): string => `${checked} of ${counted(edges, 'edge')} checked`;
const shareZh = (checked: number, edges: number): string => `${edges} 条边中核对了 ${checked} 条`;

export const stepsTaken = note<{ routine: string }>('diagram-steps-taken', {
  en: ({ routine }) => `${code(routine)} has this step where it is drawn.`,
  zh: ({ routine }) => `${code(routine)} 在图中所画的位置有这一步。`,
});

export const transitionAllowed = note<{ from: string; to: string }>('diagram-transition-allowed', {
  en: ({ from, to }) => `The code sets the state to ${code(to)} after a test that admits ${code(from)}.`,
  zh: ({ from, to }) => `代码在允许 ${code(from)} 的判断之后把状态设为 ${code(to)}。`,
});

export const relationDeclared = note<{ from: string; to: string; inherits: boolean }>('diagram-relation-declared', {
  en: ({ from, to, inherits }) => `${code(from)} has ${inherits ? 'the supertype' : 'a member of type'} ${code(to)}.`,
  zh: ({ from, to, inherits }) =>
    inherits ? `${code(from)} 的父类型是 ${code(to)}。` : `${code(from)} 有 ${code(to)} 类型的成员。`,
});

export const callMade = note<{ caller: string; method: string; receiver: string }>('diagram-call-made', {
  en: ({ caller, method, receiver }) =>
    `${code(caller)} calls ${code(method)}${method === receiver ? '' : ` of ${code(receiver)}`}.`,
  zh: ({ caller, method, receiver }) =>
    `${code(caller)} 调用 ${method === receiver ? '' : `${code(receiver)} 的 `}${code(method)}。`,
});

export const answerAgrees = note<{ routine: string; test: string; holds: boolean }>('diagram-answer-agrees', {
  en: ({ routine, test, holds }) => `${code(routine)} takes this step only when ${code(test)} is ${holds}.`,
  zh: ({ routine, test, holds }) => `${code(routine)} 只在 ${code(test)} 为${holds ? '真' : '假'}时执行这一步。`,
});

const RESTS = {
  label: ['The condition, and what else the labels say.', '条件，以及标签所说的其余内容。'],
  message: ['Who sends it to whom, and what else the label says.', '消息的收发双方，以及标签所说的其余内容。'],
  call: ['Its arguments, and when it is made.', '它的参数，以及调用的时机。'],
  ends: ['What else the labels at its ends say.', '两端标签所说的其余内容。'],
  relation: ['The kind of relation, and its label.', '关系的种类及其标签。'],
} as const;

export const edgeRest = note<{ rest: keyof typeof RESTS }>('diagram-edge-rest', {
  en: ({ rest }) => RESTS[rest][0],
  zh: ({ rest }) => RESTS[rest][1],
});

export const edgesLeft = note<{ checked: number; edges: number; routine?: string }>('diagram-edges-left', {
  en: ({ checked, edges, routine }) =>
    `${share(checked, edges)}.${routine ? ` Compare the rest with the outline of ${code(routine)}.` : ''}`,
  zh: ({ checked, edges, routine }) =>
    `${shareZh(checked, edges)}。${routine ? `其余请对照 ${code(routine)} 的流程大纲。` : ''}`,
});

export const diagramUnbound = note<{ edges: number }>('diagram-unbound', {
  en: ({ edges }) =>
    `${share(0, edges)}: the diagram names code, but no function has its steps. \`%% crossreview: symbol=NAME\` names one.`,
  zh: ({ edges }) =>
    `${shareZh(0, edges)}：图中提到了代码，但没有找到具有这些步骤的函数。可用 \`%% crossreview: symbol=名称\` 指定。`,
});

export const languageUnread = note<{ edges: number; path: string }>('diagram-language-unread', {
  en: ({ edges, path }) =>
    `${share(0, edges)}: the diagram names code in \`${path}\`, from which no steps can be read.`,
  zh: ({ edges, path }) => `${shareZh(0, edges)}：图中提到的代码在 \`${path}\`，但无法从这类文件读出执行步骤。`,
});

export const branchWaived = note<{ setting: string; reason: string }>('diagram-branch-waived', {
  en: ({ setting, reason }) => `The author leaves out the branch on ${code(setting)}: ${quoted(reason)}.`,
  zh: ({ setting, reason }) => `作者有意省略 ${code(setting)} 的分支：${quoted(reason)}。`,
});
