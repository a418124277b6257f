import type { Outlines } from '../model/outlined.js';
import { markdownFence, visible } from './escape.js';
import { renderJson } from './index.js';
import { outlineChart } from './outline-chart.js';

export const OUTLINE_FORMATS = ['text', 'json', 'mermaid'] as const;
export type OutlineFormat = (typeof OUTLINE_FORMATS)[number];

/** `mermaid` gives one fenced flowchart for each function, ready to paste into Markdown. */
export function renderOutlines(outlines: Outlines, format: OutlineFormat = 'text'): string {
  if (format === 'json') return renderJson(outlines);
  const parts = outlines.functions.map((each) =>
    format === 'mermaid' ? markdownFence(outlineChart(each), 'mermaid') : visible(each.text),
  );
  return `${parts.join('\n\n')}\n`;
}
