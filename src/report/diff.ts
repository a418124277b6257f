import picocolors from 'picocolors';
import {
  CHANGE_CLASSES,
  type ChangeClass,
  type DeclarationDifference,
  type FileDifference,
} from '../model/difference.js';
import type { Comparison } from '../model/drift.js';
import { oneLine } from './escape.js';
import { baseToHead } from './references.js';
import type { Colours } from './terminal.js';
import { LABELS, type Labels } from './wording/labels.js';
import { DIFF_LABELS } from './wording/query-labels.js';

const SIGNS = { added: '+', removed: '-', renamed: '>', modified: '~' } as const;

type Kind = 'generated' | ChangeClass | FileDifference['status'];

const kindOf = ({ generated, status, change }: FileDifference): Kind => (generated ? 'generated' : (change ?? status));

const wordFor = (kind: Kind, labels: Labels): string =>
  kind === 'generated' ? labels.generated : labels.changes[kind];

function declarationLine(each: DeclarationDifference, { lang }: Comparison, colours: Colours): string {
  const { name, status, change, oldName, oldPath, base, head } = each;
  const labels = LABELS[lang];
  const origin = status === 'renamed' && `${DIFF_LABELS[lang].from} ${[oldPath, oldName].filter(Boolean).join(' ')}`;
  const how = [origin, change ? labels.changes[change] : !origin && labels.changes[status]]
    .filter(Boolean)
    .join(labels.comma);
  const lines = [base, head].flatMap((range) => (range ? `:${range.line}` : [])).join(' → ');
  return `  ${SIGNS[status]} ${oneLine(name)}  ${(change === 'behaviour' ? colours.yellow : String)(oneLine(how))}  ${colours.dim(lines)}`;
}

function fileLines(file: FileDifference, comparison: Comparison, colours: Colours): string[] {
  const labels = LABELS[comparison.lang];
  const kinds = new Set([...(file.status === 'modified' ? [] : [file.status]), kindOf(file)]);
  const how = [...kinds].map((kind) => wordFor(kind, labels)).join(labels.comma);
  const path = oneLine(file.oldPath ? `${file.oldPath} → ${file.path}` : file.path);
  return [
    `${colours.cyan(path)}  ${how}`,
    ...file.declarations.map((each) => declarationLine(each, comparison, colours)),
  ];
}

export function renderComparison(comparison: Comparison, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const { files, lang, limits, snapshots } = comparison;
  const kinds = (
    [...CHANGE_CLASSES.toReversed(), 'added', 'removed', 'renamed', 'modified', 'generated', 'unchanged'] as const
  ).flatMap((kind) => {
    const count = files.filter((file) => kindOf(file) === kind).length;
    return count > 0 ? `${wordFor(kind, LABELS[lang])} ${count}` : [];
  });
  const total =
    files.length > 0 ? DIFF_LABELS[lang].total(files.length, kinds.join(LABELS[lang].comma)) : DIFF_LABELS[lang].same;
  const parts = [
    [colours.bold(oneLine(baseToHead(snapshots)))],
    files.flatMap((file) => fileLines(file, comparison, colours)),
    [total, ...limits.map(({ message }) => oneLine(message))],
  ];
  return `${parts.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
