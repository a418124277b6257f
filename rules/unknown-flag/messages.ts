import { note } from '../../src/model/message.js';

export const flagOfUnknownProgram = note<{ flag: string }>('flag-of-unknown-program', {
  en: ({ flag }) => `The source has no \`${flag}\`, but the text does not say which program takes it.`,
  zh: ({ flag }) => `源码中没有 \`${flag}\`，但文中未说明它属于哪个程序。`,
});

export const boundByCommand = note<{ command: string }>('bound-by-command', {
  en: ({ command }) => `\`${command}\` is a command of this source.`,
  zh: ({ command }) => `\`${command}\` 是本源码提供的命令。`,
});
