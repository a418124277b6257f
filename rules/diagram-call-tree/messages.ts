import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const treeCallMade = note<{ caller: string; callee: string }>('diagram-tree-call-made', {
  en: ({ caller, callee }) => `${code(caller)} calls ${code(callee)}, itself or through its helpers.`,
  zh: ({ caller, callee }) => `${code(caller)} 直接或间接调用 ${code(callee)}。`,
});

export const treeCallNotMade = problem<{ caller: string; callee: string; real?: string }>(
  'diagram-tree-call-not-made',
  {
    en: ({ caller, callee, real }) => ({
      message: `The tree puts ${code(callee)} under ${code(caller)}, which does not call it${real ? `; ${code(real)} does` : ''}.`,
      impact: `Readers look in ${code(caller)} for a call that is not there.`,
      fix: real ? `Move it under the code that calls it, such as ${code(real)}.` : 'Draw the call that is really made.',
    }),
    zh: ({ caller, callee, real }) => ({
      message: `调用树把 ${code(callee)} 放在 ${code(caller)} 之下，但后者并不调用它${real ? `；调用它的是 ${code(real)}` : ''}。`,
      impact: `读者会在 ${code(caller)} 中寻找一次并不存在的调用。`,
      fix: real ? `把它移到真正的调用方之下，例如 ${code(real)}。` : '改画实际发生的调用。',
    }),
  },
);
