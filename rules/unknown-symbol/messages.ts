import { note } from '../../src/model/message.js';

export const ownerUnchecked = note<{ name: string; owner: string }>('owner-unchecked', {
  en: ({ name, owner }) => `Whether \`${name}\` belongs to \`${owner}\` was not checked.`,
  zh: ({ name, owner }) => `未核对 \`${name}\` 是否属于 \`${owner}\`。`,
});
