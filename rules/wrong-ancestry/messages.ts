import { note, problem } from '../../src/model/message.js';
import { creditEn, creditZh } from '../common/versions/messages.js';

export const commitPlaced = note<{ commits: string[]; label: string; inside: boolean }>('commit-placed', {
  en: ({ commits, label, inside }) =>
    `\`${label}\` ${inside ? 'contains' : 'does not contain'} \`${commits.join('`, `')}\`.`,
  zh: ({ commits, label, inside }) => `\`${label}\` ${inside ? '包含' : '不包含'}提交 \`${commits.join('`、`')}\`。`,
});

export const commitPlacedWrongly = problem<{ commit: string; label: string; inside: boolean; release?: string }>(
  'commit-placed-wrongly',
  {
    en: ({ commit, label, inside, release }) => ({
      message: `\`${label}\` ${inside ? 'does contain' : 'does not contain'} commit \`${commit}\`.${release ? ` The first tag with it is \`${release}\`.` : ''}`,
      impact: `A reader will be wrong about whether ${label} has this change.`,
      fix: inside ? `Say that \`${label}\` contains it.` : creditEn(release, 'Say that no release has it yet.'),
    }),
    zh: ({ commit, label, inside, release }) => ({
      message: `\`${label}\` ${inside ? '其实包含' : '并不包含'}提交 \`${commit}\`。${release ? `最早包含它的标签是 \`${release}\`。` : ''}`,
      impact: `读者会误判 ${label} 是否带有这项改动。`,
      fix: inside ? `改写为 \`${label}\` 已包含该提交。` : creditZh(release, '改写为尚无版本包含该提交。'),
    }),
  },
);

export const commitCameEarlier = problem<{ commit: string; label: string; earlier: string; release?: string }>(
  'commit-came-earlier',
  {
    en: ({ commit, label, earlier, release }) => ({
      message: `Commit \`${commit}\` did not come with \`${label}\`: \`${earlier}\` already contains it.`,
      impact: 'A reader will think that an upgrade is needed for a change that they already have.',
      fix: creditEn(release, `Say only that \`${label}\` contains it.`),
    }),
    zh: ({ commit, label, earlier, release }) => ({
      message: `提交 \`${commit}\` 不是随 \`${label}\` 发布的：\`${earlier}\` 已经包含它。`,
      impact: '读者会以为必须升级才能得到其实已有的改动。',
      fix: creditZh(release, `只说 \`${label}\` 包含该提交。`),
    }),
  },
);
