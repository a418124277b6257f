import type { DriftState } from '../../model/drift.js';
import { counted } from '../../model/wording.js';

export const LOCATE_LABELS = {
  en: {
    declarations: 'Declarations',
    implementations: 'Implementations',
    uses: 'Uses',
    absent: 'Not in the code or config.',
  },
  zh: { declarations: '声明', implementations: '实现', uses: '使用', absent: '代码和配置中都没有出现。' },
};

export const DIFF_LABELS = {
  en: {
    same: 'No file differs.',
    total: (count: number, kinds: string) => `${counted(count, 'file')}: ${kinds}.`,
    from: 'from',
  },
  zh: {
    same: '没有文件存在差异。',
    total: (count: number, kinds: string) => `共 ${count} 个文件：${kinds}。`,
    from: '原为',
  },
};

type Counts = Record<DriftState | 'fixable' | 'claims', number>;

export const DRIFT_LABELS = {
  en: {
    broke: 'Broke',
    changed: 'To reread, since the code changed',
    moved: 'Only moved',
    alsoAt: (lines: number[]) => `Also at ${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}.`,
    byHand: 'Move it by hand.',
    severity: { error: 'error', warning: 'warning' },
    renamed: (from: string, to: string) => `\`${from}\` was renamed to \`${to}\`.`,
    sameDiff: (line: number) => `The diff is that of line ${line}.`,
    howToAccept: 'Once reread, accept an item with --accept ITEM, or all of a chapter with --accept CHAPTER.',
    total: ({ claims, broke, changed, moved, fixable }: Counts) =>
      `${counted(claims, 'claim')} compared: ${broke} broke, ${changed} to reread, ${moved} only moved.${fixable > 0 ? ` --fix moves ${fixable}.` : ''}`,
  },
  zh: {
    broke: '已失效',
    changed: '代码有变，需要重读',
    moved: '仅位置移动',
    alsoAt: (lines: number[]) => `另见第 ${lines.join('、')} 行。`,
    byHand: '需手动修改。',
    severity: { error: '错误', warning: '警告' },
    renamed: (from: string, to: string) => `\`${from}\` 已改名为 \`${to}\`。`,
    sameDiff: (line: number) => `差异同第 ${line} 行。`,
    howToAccept: '重读之后，用 --accept 条目 接受一条，或用 --accept 章节 接受整章。',
    total: ({ claims, broke, changed, moved, fixable }: Counts) =>
      `共比较 ${claims} 条陈述：${broke} 条失效，${changed} 条需要重读，${moved} 条仅位置移动。${fixable > 0 ? `--fix 可自动修改 ${fixable} 条。` : ''}`,
  },
};
