import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const stateUnknown = problem<{ state: string; type: string; values: string[] }>('diagram-state-unknown', {
  en: ({ state, type, values }) => ({
    message: `${code(type)} has no state ${code(state)}. Its states are ${values.map(code).join(', ')}.`,
    impact: 'Readers test for a state that never occurs.',
    fix: 'Remove the state, or write what it stands for on a transition.',
  }),
  zh: ({ state, type, values }) => ({
    message: `${code(type)} 没有 ${code(state)} 状态，它的状态是 ${values.map(code).join('、')}。`,
    impact: '读者会去判断一个不会出现的状态。',
    fix: '删除这个状态，或把它的含义写在迁移上。',
  }),
});

export const statesOfType = note<{ type: string; path: string }>('diagram-states-of-type', {
  en: ({ type, path }) => `The other states are the values of ${code(type)} in ${code(path)}.`,
  zh: ({ type, path }) => `其余状态都是 ${code(path)} 中 ${code(type)} 的取值。`,
});
