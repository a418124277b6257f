import { problem } from '../../src/model/message.js';

export const callMisplaced = problem<{ name: string; cited: string; real: string }>('call-misplaced', {
  en: ({ name, cited, real }) => ({
    message: `\`${cited}\` neither declares nor calls \`${name}\`.`,
    impact: 'A reader who follows the chain opens the wrong file.',
    fix: `Name \`${real}\`, which declares it.`,
  }),
  zh: ({ name, cited, real }) => ({
    message: `\`${cited}\` 既没有声明也没有调用 \`${name}\`。`,
    impact: '读者沿调用链查找时会打开错误的文件。',
    fix: `改为其声明所在的 \`${real}\`。`,
  }),
});
