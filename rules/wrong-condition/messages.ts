import type { CallVerb } from '../../src/model/claims/behaviour.js';
import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import { DO, DO_ZH } from '../common/behaviour/messages.js';

export const callNotAlways = problem<{ routine: string; verb: CallVerb; target: string; guard: string }>(
  'call-not-always',
  {
    en: ({ routine, verb, target, guard }) => ({
      message: `${code(routine)} does not always ${DO[verb]} ${code(target)}: that depends on ${code(guard)}.`,
      impact: 'Readers will count on a step that can be skipped.',
      fix: `Drop "always" and give the condition, ${code(guard)}.`,
    }),
    zh: ({ routine, verb, target, guard }) => ({
      message: `${code(routine)} 并不总是${DO_ZH[verb]} ${code(target)}，这取决于 ${code(guard)}。`,
      impact: '读者会依赖一个可能被跳过的步骤。',
      fix: `去掉“总是”，补上条件 ${code(guard)}。`,
    }),
  },
);

export const callUnconditional = problem<{ routine: string; verb: CallVerb; target: string }>('call-unconditional', {
  en: ({ routine, verb, target }) => ({
    message: `${code(routine)} ${verb} ${code(target)} under no condition at all.`,
    impact: 'Readers will think that they can turn off a step that always runs.',
    fix: 'Drop the condition, or name the code that really tests it.',
  }),
  zh: ({ routine, verb, target }) => ({
    message: `${code(routine)} 无条件地${DO_ZH[verb]} ${code(target)}。`,
    impact: '读者会以为可以关掉一个总会执行的步骤。',
    fix: '删去这个条件，或指出真正做判断的代码。',
  }),
});

export const callOnOpposite = problem<{ routine: string; target: string }>('call-on-opposite', {
  en: ({ routine, target }) => ({
    message: `${code(routine)} reaches ${code(target)} only when that test gives the opposite answer.`,
    impact: 'Readers will expect the call in just the cases in which it is skipped.',
    fix: 'Turn the condition round.',
  }),
  zh: ({ routine, target }) => ({
    message: `${code(routine)} 只在该判断取相反的值时才会到达 ${code(target)}。`,
    impact: '读者以为会调用的情形，恰恰是不调用的情形。',
    fix: '把条件改为相反的取值。',
  }),
});
