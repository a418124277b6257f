import { note, problem } from '../../src/model/message.js';

interface Placed {
  name: string;
  cited: string;
  real: string;
}

export const nameInOtherFile = problem<Placed & { used?: boolean }>('name-in-other-file', {
  en: ({ name, cited, real, used }) => ({
    message: `\`${cited}\` ${used ? 'only uses' : 'has no'} \`${name}\`: it is declared in \`${real}\`.`,
    impact: 'A reader who opens that file will not find it declared there.',
    fix: `Cite \`${real}\`, or name what \`${cited}\` does hold.`,
  }),
  zh: ({ name, cited, real, used }) => ({
    message: `\`${cited}\` ${used ? '只是用到' : '中没有'} \`${name}\`：它声明于 \`${real}\`。`,
    impact: '读者打开该文件后找不到它的声明。',
    fix: `改为引用 \`${real}\`，或改用 \`${cited}\` 中确有的名称。`,
  }),
});

export const nameOnlyUsedThere = note<Placed>('name-only-used-there', {
  en: ({ name, cited, real }) => `\`${cited}\` does not declare \`${name}\`; \`${real}\` does.`,
  zh: ({ name, cited, real }) => `\`${name}\` 并非声明于 \`${cited}\`，而是 \`${real}\`。`,
});
