import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const stepNotRun = problem<{ routine: string; name: string }>('diagram-step-not-run', {
  en: ({ routine, name }) => ({
    message: `The diagram puts ${code(name)} among the steps of ${code(routine)}, which does not use it, itself or through its helpers.`,
    impact: 'Readers rely on a step that this path does not have.',
    fix: 'Remove the step, or draw it where it really runs.',
  }),
  zh: ({ routine, name }) => ({
    message: `图中把 ${code(name)} 画在 ${code(routine)} 的步骤之间，但该函数及其辅助函数都没有用到它。`,
    impact: '读者会依赖这条路径上并不存在的一步。',
    fix: '删除这一步，或把它画在实际执行的位置。',
  }),
});
