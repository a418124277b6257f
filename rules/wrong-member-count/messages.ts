import type { Counted } from '../../src/model/claims/values.js';
import { note, problem } from '../../src/model/message.js';
import { counting, listed, listedZh } from '../common/values/messages.js';

const COUNTED_ZH: Record<Counted, string> = {
  fields: '字段',
  methods: '方法',
  parameters: '参数',
  members: '成员',
  values: '取值',
};

export const countDiffers = problem<{ name: string; counted: Counted; stated: string; members: string[] }>(
  'count-differs',
  {
    en: ({ name, counted, stated, members }) => ({
      message: `\`${name}\` has ${counting(members.length, counted)}, not ${stated}: ${listed(members)}.`,
      impact: 'A reader will overlook some, or look for some that are not there.',
      fix: `Write ${members.length}, or say which ones are counted.`,
    }),
    zh: ({ name, counted, stated, members }) => ({
      message: `\`${name}\` 有 ${members.length} 个${COUNTED_ZH[counted]}，不是 ${stated} 个：${listedZh(members)}。`,
      impact: '读者会漏看其中一些，或去找并不存在的。',
      fix: `改为 ${members.length} 个，或说明数的是哪一部分。`,
    }),
  },
);

export const countAgrees = note<{ name: string; counted: Counted; count: number }>('count-agrees', {
  en: ({ name, counted, count }) => `\`${name}\` has ${counting(count, counted)}.`,
  zh: ({ name, counted, count }) => `\`${name}\` 有 ${count} 个${COUNTED_ZH[counted]}。`,
});

export const countUncertain = note<{ name: string; counted: Counted; count: number }>('count-uncertain', {
  en: ({ name, counted, count }) =>
    `\`${name}\` declares ${counting(count, counted)}, but the sentence may count only some, or others that cannot be listed.`,
  zh: ({ name, counted, count }) =>
    `\`${name}\` 声明了 ${count} 个${COUNTED_ZH[counted]}，但本句可能只数了一部分，或包含无法列出的。`,
});

export const countUnread = note<{ name: string }>('count-unread', {
  en: ({ name }) => `No declaration of \`${name}\` was found whose members can be counted.`,
  zh: ({ name }) => `没有找到 \`${name}\` 可以清点成员的声明。`,
});

export const countOfSome = note<{ name: string; counted: Counted; count: number }>('count-of-some', {
  en: ({ name, counted, count }) =>
    `Which ones are counted: \`${name}\` lists ${counting(count, counted)} of all kinds.`,
  zh: ({ name, counted, count }) => `数的是哪一些：\`${name}\` 共列出 ${count} 个${COUNTED_ZH[counted]}。`,
});

export const countOfSeveral = note<{ name: string }>('count-of-several', {
  en: ({ name }) => `Which \`${name}\` is meant: another of that name has a different count.`,
  zh: ({ name }) => `所指的是哪一个 \`${name}\`：另一个同名声明的数目不同。`,
});
