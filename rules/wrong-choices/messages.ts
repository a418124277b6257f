import { note, problem } from '../../src/model/message.js';
import { listed, listedZh } from '../common/values/messages.js';

export const choiceUnknown = problem<{ name: string; unknown: string[]; members: string[] }>('choice-unknown', {
  en: ({ name, unknown, members }) => ({
    message: `\`${name}\` cannot be ${listed(unknown, ' or ')}. It is one of ${listed(members)}.`,
    impact: 'Code or config that uses the listed value is rejected.',
    fix: 'List the values that the source declares.',
  }),
  zh: ({ name, unknown, members }) => ({
    message: `\`${name}\` 不能取 ${listedZh(unknown)}，它的取值是 ${listedZh(members)}。`,
    impact: '照文中取值写的代码或配置不会被接受。',
    fix: '按源码的声明列出取值。',
  }),
});

export const choiceLeftOut = problem<{ name: string; missing: string[] }>('choice-left-out', {
  en: ({ name, missing }) => ({
    message: `\`${name}\` can also be ${listed(missing, ' or ')}.`,
    impact: 'A reader who takes the list for complete will not handle every case.',
    fix: `Add ${listed(missing)}, or say that the list is partial.`,
  }),
  zh: ({ name, missing }) => ({
    message: `\`${name}\` 还可以取 ${listedZh(missing)}。`,
    impact: '读者若以为已列全，会漏掉一些情况。',
    fix: `补上 ${listedZh(missing)}，或注明只列了一部分。`,
  }),
});

export const choicesAgree = note<{ name: string }>('choices-agree', {
  en: ({ name }) => `\`${name}\` can take each of these values.`,
  zh: ({ name }) => `这些都是 \`${name}\` 的合法取值。`,
});

export const choicesUnread = note<{ name: string }>('choices-unread', {
  en: ({ name }) => `No union or enum of \`${name}\` was found that settles these values.`,
  zh: ({ name }) => `没有找到能确定这些取值的 \`${name}\` 联合类型或枚举。`,
});
