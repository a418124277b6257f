import type { CallVerb } from '../../../src/model/claims/behaviour.js';
import { note } from '../../../src/model/message.js';
import { code } from '../../../src/model/wording.js';

export const DO = { calls: 'call', awaits: 'await', emits: 'emit', runs: 'run' };

export const DO_ZH = { calls: '调用', awaits: '等待', emits: '发出', runs: '执行' };

const FREQUENCY = {
  always: [' on every path', '在每条路径上都'],
  'only-when': [' only under that condition', '只在该条件下'],
};

export const callFound = note<{
  routine: string;
  verb: CallVerb;
  target: string;
  through?: string;
  frequency?: 'always' | 'only-when';
}>('call-found', {
  en: ({ routine, verb, target, through, frequency }) =>
    `${code(routine)} ${verb} ${code(target)}${through ? ` through ${code(through)}` : ''}${frequency ? FREQUENCY[frequency][0] : ''}.`,
  zh: ({ routine, verb, target, through, frequency }) =>
    `${code(routine)} ${frequency ? FREQUENCY[frequency][1] : ''}${through ? `经由 ${code(through)} ` : ''}${DO_ZH[verb]} ${code(target)}。`,
});

export const behaviourUnbound = note<{ name?: string }>('behaviour-unbound', {
  en: ({ name }) =>
    name
      ? `${code(name)} is no function whose body can be found.`
      : 'The text names or cites no function that does this.',
  zh: ({ name }) => (name ? `找不到 ${code(name)} 对应的函数体。` : '文中没有指明或引用做这件事的函数。'),
});

export const behaviourErrorsAreValues = note<{ language: string }>('behaviour-errors-are-values', {
  en: ({ language }) =>
    `Errors in ${code(language)} files are values, and are not followed, so where a failure ends was not checked.`,
  zh: ({ language }) => `${code(language)} 文件以返回值传递错误，工具不跟踪这些值，因此没有核对失败的去向。`,
});

export const callNotSeen = note<{ routine: string; target: string }>('call-not-seen', {
  en: ({ routine, target }) =>
    `${code(target)} was not found in ${code(routine)}; it may lie behind a call that cannot be followed.`,
  zh: ({ routine, target }) => `在 ${code(routine)} 中没有找到 ${code(target)}，它可能位于无法跟踪的调用之后。`,
});

export const callFrequencyUnclear = note<{ routine: string; target: string }>('call-frequency-unclear', {
  en: ({ routine, target }) =>
    `${code(routine)} reaches ${code(target)} on some paths; compare their conditions with the text.`,
  zh: ({ routine, target }) => `${code(routine)} 只在部分路径上到达 ${code(target)}，请对照这些路径的条件与原文。`,
});

export const failureUnclear = note<{ routine: string }>('failure-unclear', {
  en: ({ routine }) => `The outline of ${code(routine)} does not settle what becomes of this failure.`,
  zh: ({ routine }) => `仅凭 ${code(routine)} 的提纲无法确定这个失败的去向。`,
});

export const behaviourUnsure = note<{ routine: string }>('behaviour-unsure', {
  en: ({ routine }) => `The text may mean ${code(routine)}, or another function.`,
  zh: ({ routine }) => `原文说的可能是 ${code(routine)}，也可能是别的函数。`,
});

export const behaviourPart = note<{ condition?: string; rest: boolean }>('behaviour-part', {
  en: ({ condition, rest }) =>
    condition
      ? `The condition, "${condition}"${rest ? ', and the rest of the sentence' : ''}.`
      : 'The rest of the sentence.',
  zh: ({ condition, rest }) =>
    condition ? `条件“${condition}”${rest ? '，以及句子的其余部分' : ''}。` : '句子的其余部分。',
});
