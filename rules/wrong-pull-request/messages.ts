import { problem } from '../../src/model/message.js';
import { creditEn, creditZh } from '../common/versions/messages.js';

interface Miscredited {
  number: number;
  commit: string;
  label: string;
  /** The release before it, when that has the commit already. */
  earlier?: string;
  release?: string;
}

export const mergedAtOtherTime = problem<Miscredited>('merged-at-other-time', {
  en: ({ number, commit, label, earlier, release }) => ({
    message: `#${number} was merged as commit \`${commit}\`, which ${earlier ? `\`${earlier}\` already contains` : `came after \`${label}\``}.`,
    impact: `A reader will be wrong about ${earlier ? 'which release brought' : `whether ${label} has`} this change.`,
    fix: creditEn(release, 'Say that no release has it yet.'),
  }),
  zh: ({ number, commit, label, earlier, release }) => ({
    message: `#${number} 合入为提交 \`${commit}\`，${earlier ? `\`${earlier}\` 已经包含它` : `晚于 \`${label}\``}。`,
    impact: `读者会误判${earlier ? '这项改动来自哪个版本' : ` ${label} 是否带有这项改动`}。`,
    fix: creditZh(release, '改写为尚无版本包含这项改动。'),
  }),
});
