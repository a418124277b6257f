import type { CallVerb } from '../../../src/model/claims/behaviour.js';
import { note, problem } from '../../../src/model/message.js';
import { code } from '../../../src/model/wording.js';

export const DO = { calls: 'call', awaits: 'await', emits: 'emit', runs: 'run' };

export const DO_ZH = { calls: '调用', awaits: '等待', emits: '发出', runs: '执行' };

const FREQUENCY = {
  always: [' on every path', '在每条路径上都'],
  'only-when': [' only behind a test that the condition names', '只在该条件所涉的判断之后'],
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

export const behaviourUnbound = note<{ name: string }>('behaviour-unbound', {
  en: ({ name }) => `${code(name)} is not one function whose body can be found.`,
  zh: ({ name }) => `找不到 ${code(name)} 唯一对应的函数体。`,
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

export const callOwnerUnproved = note<{ routine: string; target: string }>('call-owner-unproved', {
  en: ({ routine, target }) =>
    `${code(routine)} makes a call of this name, but nothing shows that it is ${code(target)}.`,
  zh: ({ routine, target }) => `${code(routine)} 有一处同名调用，但无法证明它就是 ${code(target)}。`,
});

export const callOfAnother = problem<{ routine: string; target: string; real: string }>('call-of-another', {
  en: ({ routine, target, real }) => ({
    message: `${code(routine)} calls ${code(real)}, not ${code(target)}.`,
    impact: 'Readers will trace the call into another class.',
    fix: `Name ${code(real)}.`,
  }),
  zh: ({ routine, target, real }) => ({
    message: `${code(routine)} 调用的是 ${code(real)}，不是 ${code(target)}。`,
    impact: '读者会追到另一个类里去。',
    fix: `改为 ${code(real)}。`,
  }),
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

const BOUND_BY = {
  pin: ['A comment binds this text to', '注释把这段文字关联到'],
  subject: ['The sentence says this of', '句子的主语是'],
  earlier: ['The words before it speak of', '前文所说的是'],
  citation: ['The cited lines lie in', '所引的行位于'],
  factory: ['What the text names is made by', '文中所说的对象来自'],
  implementation: ['The implementation that this section is about is', '本节所讲的实现是'],
};

export const behaviourOf = note<{
  routine: string;
  path: string;
  by: keyof typeof BOUND_BY;
}>('behaviour-of', {
  en: ({ routine, path, by }) => `${BOUND_BY[by][0]} ${code(routine)} in ${code(path)}.`,
  zh: ({ routine, path, by }) => `${BOUND_BY[by][1]} ${code(path)} 中的 ${code(routine)}。`,
});
