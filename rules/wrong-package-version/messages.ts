import { note, problem } from '../../src/model/message.js';

export const packageAtVersion = note<{ range: string; path: string; exact: boolean }>('package-at-version', {
  en: ({ range, path, exact }) => `\`${path}\` gives \`${range}\`${exact ? '' : ', which allows this version'}.`,
  zh: ({ range, path, exact }) => `\`${path}\` 写的是 \`${range}\`${exact ? '' : '，该版本在此范围内'}。`,
});

export const packageAtOtherVersion = problem<{ name?: string; stated: string; range: string; path: string }>(
  'package-at-other-version',
  {
    en: ({ name, stated, range, path }) => ({
      message: `${name ? `\`${name}\`` : 'The package'} is said to be at ${stated}, but \`${path}\` gives \`${range}\`.`,
      impact: 'A reader will install, or read the docs of, another version.',
      fix: `Write \`${range}\`.`,
    }),
    zh: ({ name, stated, range, path }) => ({
      message: `文中称${name ? ` \`${name}\` 的` : ''}版本为 ${stated}，但 \`${path}\` 写的是 \`${range}\`。`,
      impact: '读者会安装或查阅另一个版本。',
      fix: `改为 \`${range}\`。`,
    }),
  },
);

export const installedVersionUnknown = note('installed-version-unknown', {
  en: () => 'Which of the versions that it allows is installed.',
  zh: () => '实际安装的是该范围内的哪个版本。',
});
