import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import { type DrawnStep, en, quoted, zh } from '../common/diagrams/messages.js';

export const answerSwapped = problem<{
  routine: string;
  answer: string;
  test: string;
  holds: boolean;
  step: DrawnStep;
}>('diagram-answer-swapped', {
  en: ({ routine, answer, test, holds, step }) => ({
    message: `The diagram reaches ${en(step)} on ${quoted(answer)}, but ${code(routine)} gets there only when ${code(test)} is ${holds}.`,
    impact: 'Readers expect the opposite of what happens.',
    fix: 'Swap the answers, or put the question the other way round.',
  }),
  zh: ({ routine, answer, test, holds, step }) => ({
    message: `图中在${quoted(answer)}时到达${zh(step)}，但 ${code(routine)} 只在 ${code(test)} 为${holds ? '真' : '假'}时才到达这一步。`,
    impact: '读者的预期与实际行为正好相反。',
    fix: '交换两个分支的标签，或把判断反过来写。',
  }),
});
