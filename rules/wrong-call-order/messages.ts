import { note, problem } from '../../src/model/message.js';
import { code, codes } from '../../src/model/wording.js';

export const callsReversed = problem<{ routine: string; first: string; second: string }>('calls-reversed', {
  en: ({ routine, first, second }) => ({
    message: `In ${code(routine)}, ${code(first)} comes before ${code(second)}, not after it.`,
    impact: 'Readers will be wrong about what has already happened at each step.',
    fix: `Put ${code(first)} before ${code(second)}.`,
  }),
  zh: ({ routine, first, second }) => ({
    message: `在 ${code(routine)} 中，${code(first)} 先于 ${code(second)}，与文中顺序相反。`,
    impact: '读者会误判每一步执行时哪些事已经发生。',
    fix: `把 ${code(first)} 写在 ${code(second)} 之前。`,
  }),
});

export const callsInOrder = note<{ routine: string; steps: string[] }>('calls-in-order', {
  en: ({ routine, steps }) => `In ${code(routine)} the order is ${codes(steps, ' → ')}.`,
  zh: ({ routine, steps }) => `${code(routine)} 中的顺序是 ${codes(steps, ' → ')}。`,
});

export const orderUnclear = note<{ routine: string }>('order-unclear', {
  en: ({ routine }) => `These steps have no fixed order in ${code(routine)}.`,
  zh: ({ routine }) => `这些步骤在 ${code(routine)} 中没有固定的先后。`,
});
