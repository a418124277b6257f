import { problem } from '../../src/model/message.js';

export const nameInOtherFile = problem<{ name: string; cited: string; real: string }>('name-in-other-file', {
  en: ({ name, cited, real }) => ({
    message: `\`${cited}\` has no \`${name}\`: it is declared in \`${real}\`.`,
    impact: 'A reader who opens that file will not find it.',
    fix: `Cite \`${real}\`, or name what \`${cited}\` does hold.`,
  }),
  zh: ({ name, cited, real }) => ({
    message: `\`${cited}\` 中没有 \`${name}\`：它声明于 \`${real}\`。`,
    impact: '读者打开该文件后找不到它。',
    fix: `改为引用 \`${real}\`，或改用 \`${cited}\` 中确有的名称。`,
  }),
});
