import { note } from '../../src/model/message.js';

export const memberOwnerUnknown = note<{ name: string; owner: string }>('member-owner-unknown', {
  en: ({ name, owner }) => `\`${name}\` exists, but what \`${owner}\` stands for could not be told.`,
  zh: ({ name, owner }) => `\`${name}\` 存在，但无法确定 \`${owner}\` 指的是什么。`,
});
