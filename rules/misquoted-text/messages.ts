import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const textReworded = problem<{ path: string; quoted: string; actual: string }>('text-reworded', {
  en: ({ path, quoted, actual }) => ({
    message: `The text goes on ${code(quoted)} where \`${path}\` has ${code(actual)}.`,
    impact: 'A reader takes these for the words that the program uses.',
    fix: 'Copy the sentence again, or say that the text is simplified.',
  }),
  zh: ({ path, quoted, actual }) => ({
    message: `文中写的是 ${code(quoted)}，而 \`${path}\` 中是 ${code(actual)}。`,
    impact: '读者会以为程序用的就是这些措辞。',
    fix: '重新从源码复制这句话，或注明文本经过简化。',
  }),
});
