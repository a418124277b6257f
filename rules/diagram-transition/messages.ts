import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const diagramTransitionGuarded = problem<{ from: string; to: string; conditions: string[] }>(
  'diagram-transition-guarded',
  {
    en: ({ from, to, conditions }) => ({
      message: `The state never goes from ${code(from)} to ${code(to)}: wherever it is set to ${code(to)}, ${conditions.map(code).join(' or ')} rules out ${code(from)}.`,
      impact: 'Readers wait for a change of state that never comes.',
      fix: 'Remove the transition, or start it at a state that the test admits.',
    }),
    zh: ({ from, to, conditions }) => ({
      message: `状态不会从 ${code(from)} 变为 ${code(to)}：每处设为 ${code(to)} 的代码之前，${conditions.map(code).join(' 或 ')} 都排除了 ${code(from)}。`,
      impact: '读者会等待一次不会发生的状态迁移。',
      fix: '删除这条迁移，或改为从判断允许的状态出发。',
    }),
  },
);

export const diagramStateIsFinal = problem<{ from: string; to: string; condition: string; field: string }>(
  'diagram-state-is-final',
  {
    en: ({ from, to, condition, field }) => ({
      message: `The state never goes from ${code(from)} to ${code(to)}: ${code(from)} holds once ${code(condition)}, and nothing sets ${code(field)} back.`,
      impact: 'Readers expect to use again an object that is finished for good.',
      fix: `Remove the transition, and draw ${code(from)} as final.`,
    }),
    zh: ({ from, to, condition, field }) => ({
      message: `状态不会从 ${code(from)} 变为 ${code(to)}：${code(condition)} 成立后即为 ${code(from)}，而没有代码会把 ${code(field)} 改回去。`,
      impact: '读者会以为一个已经终结的对象还能再用。',
      fix: `删除这条迁移，把 ${code(from)} 画成终态。`,
    }),
  },
);

export const diagramStatesBound = note<{ field: string; path: string }>('diagram-states-bound', {
  en: ({ field, path }) => `The states are the values that \`${path}\` gives to \`${field}\`.`,
  zh: ({ field, path }) => `图中的状态就是 \`${path}\` 赋给 \`${field}\` 的值。`,
});
