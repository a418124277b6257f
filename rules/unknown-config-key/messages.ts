import { note } from '../../src/model/message.js';

export const keyOfUnknownFormat = note<{ key: string }>('key-of-unknown-format', {
  en: ({ key }) => `The source has no \`${key}\`, but nothing shows that the sample is in one of its formats.`,
  zh: ({ key }) => `源码中没有 \`${key}\`，但无法确定该示例是本源码的格式。`,
});

export const boundBySettingsFile = note<{ file: string }>('bound-by-settings-file', {
  en: ({ file }) => `The sample is given as \`${file}\`, which is called after this source.`,
  zh: ({ file }) => `该示例被称为 \`${file}\`，是以本源码命名的配置文件。`,
});
