import { problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import { numbers } from '../common/files/messages.js';

export const linkTextDiffers = problem<{ text: LineRange[]; target: LineRange[] }>('link-text-differs', {
  en: ({ text, target }) => ({
    message: `The link's text cites line ${numbers(text)}, but it opens line ${numbers(target)}.`,
    impact: 'The reader sees one place and is taken to another.',
    fix: 'Give the text and the target the same lines.',
  }),
  zh: ({ text, target }) => ({
    message: `链接文字写的是第 ${numbers(text)} 行，打开的却是第 ${numbers(target)} 行。`,
    impact: '读者看到的位置与跳转到的位置不一致。',
    fix: '让链接文字与链接目标的行号一致。',
  }),
});
