import { SURFACE_KINDS, type Undocumented } from '../model/undocumented.js';
import { oneLine } from '../report/escape.js';
import { snapshotReference } from '../report/references.js';

const WORDS = {
  en: {
    headings: { setting: 'Settings', flag: 'Flags', variable: 'Environment variables', export: 'Exports' },
    summary: (count: number, total: number, base?: string) =>
      `Named in no chapter: ${count} of ${total}${base ? ` added since ${base}` : ''}.`,
  },
  zh: {
    headings: { setting: '配置项', flag: '命令行参数', variable: '环境变量', export: '导出' },
    summary: (count: number, total: number, base?: string) =>
      `${base ? `自 ${base} 以来新增的` : '全部'} ${total} 项中，有 ${count} 项未在任何章节中出现。`,
  },
};

export function renderUndocumented({ items, total, snapshots: { base }, language }: Undocumented): string {
  const { headings, summary } = WORDS[language];
  const sections = SURFACE_KINDS.flatMap((kind) => {
    const lines = items
      .filter((item) => item.kind === kind)
      .map(
        ({ name, owner, path, line }) => `  ${oneLine(owner ? `${name} (${owner})` : name)}  ${oneLine(path)}:${line}`,
      );
    return lines.length > 0 ? [`${headings[kind]} (${lines.length})`, ...lines, ''] : [];
  });
  return `${[...sections, oneLine(summary(items.length, total, base && snapshotReference(base)))].join('\n')}\n`;
}
