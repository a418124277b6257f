import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { shortRef } from '../model/commit.js';
import type { Evidence, Report, Result } from '../model/report.js';
import { oneLine, visible } from './escape.js';
import { docReference, excerptLines, sourceReference } from './references.js';
import { groupedFindings, snapshotList, stateOf, verdictSentence, verdictWord } from './summary.js';
import { LABELS, type Labels } from './wording/labels.js';

export type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_EVIDENCE = 4;
const MOST_EXCERPT_LINES = 8;
const MOST_REPEATS = 10;
const BEFORE_WORDS = 40;
const WIDEST_LINE = 110;

const flat = (text: string): string => visible(text).replaceAll('\t', '  ');
const gutter = (number: number | string, colours: Colours): string => colours.dim(`${String(number).padStart(6)} | `);

/** The chapter's line, cut to the part around the words judged, with those words underlined. */
function docLines({ doc, docLine, quote }: Result, paint: (text: string) => string, colours: Colours): string[] {
  if (docLine === undefined) return [gutter(doc.line, colours) + oneLine(quote)];
  const start = Math.min(doc.column - 1, docLine.length);
  const from = docLine.length > WIDEST_LINE ? Math.max(0, start - BEFORE_WORDS) : 0;
  const to = from + WIDEST_LINE;
  const end = Math.min(to, doc.endLine > doc.line ? docLine.length : doc.endColumn - 1);
  const before = (from > 0 ? '…' : '') + flat(docLine.slice(from, start));
  const words = flat(docLine.slice(start, end));
  const after = flat(docLine.slice(Math.max(start, end), to)) + (to < docLine.length ? '…' : '');
  return [
    gutter(doc.line, colours) + before + paint(words) + after,
    gutter('', colours) + ' '.repeat(stringWidth(before)) + paint('^'.repeat(Math.max(1, stringWidth(words)))),
  ];
}

export function evidenceLines(evidence: readonly Evidence[], labels: Labels, colours: Colours): string[] {
  const shown = evidence.slice(0, MOST_EVIDENCE).flatMap((each) => {
    const lines = excerptLines(each).slice(0, MOST_EXCERPT_LINES);
    const indent = Math.min(...lines.map(({ text }) => (text.trim() ? text.search(/\S/) : Number.POSITIVE_INFINITY)));
    const title = `${colours.cyan(oneLine(sourceReference(each)))} ${colours.dim(`@ ${shortRef(each.commit)}`)}`;
    return [
      `  ${title}${each.note ? `  ${oneLine(each.note)}` : ''}`,
      ...lines.map(({ number, text }) => gutter(number, colours) + flat(text.slice(indent))),
    ];
  });
  const left = evidence.length - MOST_EVIDENCE;
  return left > 0 ? [...shown, colours.dim(`  ${labels.andMore(left)}`)] : shown;
}

export const detailLines = (detail: string | undefined): string[] =>
  detail ? detail.split('\n').map((line) => `    ${flat(line)}`) : [];

export const fieldLine = (label: string, value: string | undefined, labels: Labels, colours: Colours): string[] =>
  value ? [`  ${colours.bold(label)}${labels.colon}${oneLine(value)}`] : [];

function resultLines([result, ...repeats]: [Result, ...Result[]], labels: Labels, colours: Colours): string[] {
  const state = stateOf(result);
  const paint =
    { error: colours.red, warning: colours.yellow, supported: colours.green }[state as string] ?? colours.blue;
  const field = (label: string, value: string | undefined) => fieldLine(label, value, labels, colours);
  const places = repeats.slice(0, MOST_REPEATS).map(({ doc }) => docReference(doc));
  if (repeats.length > places.length) places.push(labels.andMore(repeats.length - places.length));
  const place = oneLine(`${docReference(result.doc)}:${result.doc.column}`);
  return [
    `${colours.bold(place)} ${paint(labels.states[state])} ${colours.dim(result.rule)}`,
    `  ${oneLine(result.message)}`,
    ...docLines(result, paint, colours),
    ...evidenceLines(result.evidence, labels, colours),
    ...detailLines(result.detail),
    ...field(labels.unchecked, result.unchecked),
    ...field(labels.suppressed, result.suppressed),
    ...field(labels.impact, result.impact),
    ...field(labels.fix, result.fix),
    ...field(labels.alsoAt, places.join(labels.comma)),
    '',
  ];
}

export interface TextOptions {
  colour?: boolean;
  /** Also show suppressed, unverified and supported results. */
  verbose?: boolean;
}

export function renderText(report: Report, { colour = false, verbose }: TextOptions): string {
  const labels = LABELS[report.language];
  const colours = picocolors.createColors(colour);
  const others = verbose ? report.results.filter(({ severity }) => !severity).map((result): [Result] => [result]) : [];
  const list = (title: string, items: string[]) =>
    items.length > 0 ? [colours.bold(title), ...items.map((item) => `  - ${oneLine(item)}`), ''] : [];
  const sentence = verdictSentence(report, labels);
  const paint = report.verdict === 'PASS' && report.complete ? colours.green : colours.red;
  const snapshots = snapshotList(report).map(({ role, ref, commit }) =>
    commit.startsWith(ref) ? `${role} ${shortRef(commit)}` : `${role} ${ref} (${shortRef(commit)})`,
  );
  return [
    ...[...others, ...groupedFindings(report.results)].flatMap((group) => resultLines(group, labels, colours)),
    ...list(
      labels.fixedSinceBaseline,
      (report.fixedSinceBaseline ?? []).map(({ path, quote }) => `${path}: ${quote}`),
    ),
    ...list(
      labels.limits,
      report.limits.map(({ message }) => message).filter((message) => message !== sentence),
    ),
    colours.dim(oneLine(snapshots.join(labels.comma))),
    `${colours.bold(paint(verdictWord(report, labels)))}${labels.colon}${oneLine(sentence)}\n`,
  ].join('\n');
}
