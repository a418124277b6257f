import type picocolors from 'picocolors';
import { shortRef } from '../model/commit.js';
import type { Evidence, Report } from '../model/report.js';
import { oneLine, visible } from './escape.js';
import { excerptLines, sourceReference } from './references.js';
import { roleOf } from './summary.js';
import type { Labels } from './wording/labels.js';

export type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_EVIDENCE = 4;
const MOST_EXCERPT_LINES = 8;

export const terminalText = (text: string): string => visible(text).replaceAll('\t', '  ');
export const gutter = (number: number | string, colours: Colours): string =>
  colours.dim(`${String(number).padStart(6)} | `);

/** With the `report`, each commit is given its role. */
export function evidenceLines(
  evidence: readonly Evidence[],
  labels: Labels,
  colours: Colours,
  report?: Report,
): string[] {
  const shown = evidence.slice(0, MOST_EVIDENCE).flatMap((each) => {
    const lines = excerptLines(each).slice(0, MOST_EXCERPT_LINES);
    const indent = Math.min(...lines.map(({ text }) => (text.trim() ? text.search(/\S/) : Number.POSITIVE_INFINITY)));
    const snapshot = [report && roleOf(each.commit, report), shortRef(each.commit)].filter(Boolean).join(' ');
    const title = `${colours.cyan(oneLine(sourceReference(each)))} ${colours.dim(`@ ${snapshot}`)}`;
    return [
      `  ${title}${each.note ? `  ${oneLine(each.note)}` : ''}`,
      ...lines.map(({ number, text }) => gutter(number, colours) + terminalText(text.slice(indent))),
    ];
  });
  const left = evidence.length - MOST_EVIDENCE;
  return left > 0 ? [...shown, colours.dim(`  ${labels.andMore(left)}`)] : shown;
}

export const detailLines = (detail: string | undefined): string[] =>
  detail ? detail.split('\n').map((line) => `    ${terminalText(line)}`) : [];

export const fieldLine = (label: string, value: string | undefined, labels: Labels, colours: Colours): string[] =>
  value ? [`  ${colours.bold(label)}${labels.colon}${oneLine(value)}`] : [];

/** A titled list and a blank line, or nothing when it has no items. */
export const listLines = (title: string, items: readonly string[], colours: Colours): string[] =>
  items.length > 0 ? [colours.bold(title), ...items.map((item) => `  ${item}`), ''] : [];
