import { note, problem } from '../../src/model/message.js';
import { creditEn, creditZh } from '../common/versions/messages.js';

export const noDeprecationMark = note<{ name: string }>('no-deprecation-mark', {
  en: ({ name }) => `The code does not mark \`${name}\` as deprecated. Its docs alone may.`,
  zh: ({ name }) => `代码没有把 \`${name}\` 标为弃用，可能只在文档中声明。`,
});

export const deprecatedThen = note<{ name: string; after: string }>('deprecated-then', {
  en: ({ name, after }) => `\`${name}\` is first marked as deprecated at \`${after}\`.`,
  zh: ({ name, after }) => `\`${name}\` 自 \`${after}\` 起标为弃用。`,
});

export const deprecatedAtOtherTime = problem<{ name: string; label: string; earlier: boolean; release?: string }>(
  'deprecated-at-other-time',
  {
    en: ({ name, label, earlier, release }) => ({
      message: `\`${name}\` was marked as deprecated ${earlier ? 'before' : 'only after'} ${label}${release ? `, in \`${release}\`` : ''}.`,
      impact: 'A reader will misjudge how long they have had to move off it.',
      fix: creditEn(release, 'Credit the release that added the mark.'),
    }),
    zh: ({ name, label, earlier, release }) => ({
      message: `\`${name}\` 在 ${label} ${earlier ? '之前就已' : '之后才'}标为弃用${release ? `（\`${release}\`）` : ''}。`,
      impact: '读者会误判迁移的时间表。',
      fix: creditZh(release, '改写为实际加上弃用标记的版本。'),
    }),
  },
);
