import { problem } from '../../src/model/message.js';
import { code, codes } from '../../src/model/wording.js';

const MOST_SHOWN = 16;

export const keyUnknown = problem<{ key: string; type: string; fields: string[] }>('payload-key-unknown', {
  en: ({ key, type, fields }) => ({
    message: `\`${type}\` has no field ${code(key)}.`,
    impact: 'A reader will send or expect a key that the program does not know.',
    fix: `Use its fields, such as ${codes(fields.slice(0, MOST_SHOWN), ', ')}.`,
  }),
  zh: ({ key, type, fields }) => ({
    message: `\`${type}\` 没有字段 ${code(key)}。`,
    impact: '读者会发送或期待一个程序并不认识的键。',
    fix: `改用其真实字段，如 ${codes(fields.slice(0, MOST_SHOWN), '、')}。`,
  }),
});
