import type { Effect } from '../../src/model/claims/behaviour.js';
import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

const EFFECT = {
  'reads-file': ['read a file', '读取文件'],
  'writes-file': ['write a file', '写入文件'],
};

export const functionEmpty = problem<{ routine: string; action: string }>('function-empty', {
  en: ({ routine, action }) => ({
    message: `${code(routine)} has an empty body, so "${action}" does not happen.`,
    impact: 'Readers will rely on work that is not done.',
    fix: 'Say that it does nothing at this snapshot, or name the code that does the work.',
  }),
  zh: ({ routine, action }) => ({
    message: `${code(routine)} 的函数体是空的，并不会“${action}”。`,
    impact: '读者会依赖一项实际没有执行的工作。',
    fix: '写明它在此快照中是空实现，或指出真正做这件事的代码。',
  }),
});

export const functionLacksEffect = problem<{ routine: string; effect: Effect }>('function-lacks-effect', {
  en: ({ routine, effect }) => ({
    message: `${code(routine)} only works on values in memory: it calls nothing that could ${EFFECT[effect][0]}.`,
    impact: 'Readers will rely on work that is not done.',
    fix: `Describe what ${code(routine)} really does, as its outline shows.`,
  }),
  zh: ({ routine, effect }) => ({
    message: `${code(routine)} 只处理内存中的值，没有任何能${EFFECT[effect][1]}的调用。`,
    impact: '读者会依赖一项实际没有执行的工作。',
    fix: `对照函数提纲，写出 ${code(routine)} 实际做的事。`,
  }),
});
