import picocolors from 'picocolors';
import stringWidth from 'string-width';
import type { Report, Result } from '../model/report.js';
import { oneLine } from './escape.js';
import type { RenderOptions } from './index.js';
import { judgedByText, openLists } from './judged.js';
import { docReference, firstFew, snapshotReference } from './references.js';
import { groupedFindings, snapshotList, stateOf, verdictSentence, verdictWord } from './summary.js';
import { type Colours, detailLines, evidenceLines, fieldLine, gutter, listLines, terminalText } from './terminal.js';
import { LABELS } from './wording/labels.js';

const MOST_REPEATS = 10;
const BEFORE_WORDS = 40;
const WIDEST_LINE = 110;

/** The chapter's line, cut to the part around the words judged, with those words underlined. */
function docLines({ doc, docLine, quote }: Result, paint: (text: string) => string, colours: Colours): string[] {
  if (docLine === undefined) return [gutter(doc.line, colours) + oneLine(quote)];
  const start = Math.min(doc.column - 1, docLine.length);
  const from = docLine.length > WIDEST_LINE ? Math.max(0, start - BEFORE_WORDS) : 0;
  const to = from + WIDEST_LINE;
  const end = Math.min(to, doc.endLine > doc.line ? docLine.length : doc.endColumn - 1);
  const before = (from > 0 ? '…' : '') + terminalText(docLine.slice(from, start));
  const words = terminalText(docLine.slice(start, end));
  const after = terminalText(docLine.slice(Math.max(start, end), to)) + (to < docLine.length ? '…' : '');
  return [
    gutter(doc.line, colours) + before + paint(words) + after,
    gutter('', colours) + ' '.repeat(stringWidth(before)) + paint('^'.repeat(Math.max(1, stringWidth(words)))),
  ];
}

function resultLines([result, ...repeats]: [Result, ...Result[]], report: Report, colours: Colours): string[] {
  const labels = LABELS[report.language];
  const state = stateOf(result);
  const paint =
    { error: colours.red, warning: colours.yellow, supported: colours.green }[state as string] ?? colours.blue;
  const field = (label: string, value: string | undefined) => fieldLine(label, value, labels, colours);
  const places = repeats.map(({ doc }) => docReference(doc));
  const place = oneLine(`${docReference(result.doc)}:${result.doc.column}`);
  return [
    `${colours.bold(place)} ${paint(labels.states[state])} ${colours.dim(oneLine(result.judgedBy ? `${result.rule} ${result.id}` : result.rule))}`,
    `  ${oneLine(result.message)}`,
    ...docLines(result, paint, colours),
    ...evidenceLines(result.evidence, labels, colours, report),
    ...detailLines(result.detail),
    ...field(labels.judged.by, judgedByText(result, labels)),
    ...field(labels.unchecked, result.unchecked),
    ...field(labels.suppressed, result.suppressed),
    ...field(labels.impact, result.impact),
    ...field(labels.fix, result.fix),
    ...field(labels.alsoAt, firstFew(places, MOST_REPEATS, labels).join(labels.comma)),
    '',
  ];
}

export function renderText(report: Report, { colour = false, verbose }: RenderOptions): string {
  const labels = LABELS[report.language];
  const colours = picocolors.createColors(colour);
  const others = verbose ? report.results.filter(({ severity }) => !severity).map((result): [Result] => [result]) : [];
  const list = (title: string, items: string[]) =>
    listLines(
      title,
      items.map((item) => `- ${oneLine(item)}`),
      colours,
    );
  const sentence = verdictSentence(report, labels);
  const paint = report.verdict === 'PASS' && report.complete ? colours.green : colours.red;
  const snapshots = snapshotList(report);
  return [
    ...[...others, ...groupedFindings(report.results)].flatMap((group) => resultLines(group, report, colours)),
    ...openLists(report, labels).flatMap((each) => list(each.title, each.list)),
    ...list(
      labels.fixedSinceBaseline,
      (report.fixedSinceBaseline ?? []).map(({ path, quote }) => `${path}: ${quote}`),
    ),
    ...list(
      labels.limits,
      report.limits.map(({ message }) => message).filter((message) => message !== sentence),
    ),
    colours.dim(oneLine(snapshots.map((each) => `${each.role} ${snapshotReference(each)}`).join(labels.comma))),
    `${colours.bold(paint(verdictWord(report, labels)))}${labels.colon}${oneLine(sentence)}\n`,
  ].join('\n');
}
