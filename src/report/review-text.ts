import picocolors from 'picocolors';
import type { Language } from '../model/message.js';
import type { Gate, Round } from '../model/round.js';
import { findingsOf, type Pending } from '../model/round-state.js';
import { oneLine } from './escape.js';
import { docReference } from './references.js';
import { earlierSection, roundVerdict } from './round-account.js';
import { verdictSentence } from './summary.js';
import { type Colours, detailLines, evidenceLines, fieldLine, listLines } from './terminal.js';
import { GATE_SUMMARY } from './wording/gate.js';
import { LABELS } from './wording/labels.js';
import { ROUND_LABELS } from './wording/round-labels.js';

const verdictLine = (word: string, sentence: string, language: Language, colours: Colours): string =>
  colours.bold({ PASS: colours.green(word), FAIL: colours.red(word) }[word] ?? word) +
  LABELS[language].colon +
  sentence;

const rowLine = (cells: readonly string[]): string => cells.map(oneLine).join('  ').trim();

export function renderPending(item: Pending, language: Language, colour: boolean): string {
  const labels = LABELS[language];
  const { waits, required } = ROUND_LABELS[language];
  const colours = picocolors.createColors(colour);
  const tags = [item.kind, waits[item.waits], item.required && required].filter(Boolean).join(labels.comma);
  return [
    `${colours.bold(item.number ?? item.id)} ${oneLine(docReference(item.doc))} ${colours.yellow(tags)}`,
    ...detailLines(item.quote.replace(/^/gm, '> ')),
    `  ${oneLine(item.message)}`,
    ...fieldLine(labels.unchecked, item.unchecked, labels, colours),
    ...fieldLine(labels.suppressed, item.suppressed, labels, colours),
    ...evidenceLines(item.evidence, labels, colours),
    ...detailLines(item.detail),
    '',
  ].join('\n');
}

/** Where a round stands, in a few lines: earlier findings, present ones, and the verdict. */
export function renderRoundSummary(round: Round, colour: boolean): string {
  const { language } = round;
  const labels = ROUND_LABELS[language];
  const colours = picocolors.createColors(colour);
  const list = (title: string, rows: string[][]) => listLines(title, rows.map(rowLine), colours);
  const earlier = earlierSection(round);
  const findings = findingsOf(round).map(({ id, number, doc, message }) => [number ?? id, docReference(doc), message]);
  const unknown = round.chapters
    .filter(({ authorship }) => authorship === 'unknown')
    .map(({ path }) => [labels.unknownAuthors(path)]);
  const { word, sentence } = roundVerdict(round);
  return [
    colours.bold(oneLine(labels.title(round.review, round.round))),
    labels.toolResults + LABELS[language].colon + verdictSentence(round.check, LABELS[language]),
    '',
    ...list(earlier.title, earlier.table?.rows ?? []),
    ...list(LABELS[language].findings, findings),
    ...list(LABELS[language].limits, unknown),
    verdictLine(word, sentence, language, colours),
  ].join('\n');
}

export function renderGate({ verdict, covered, reasons }: Gate, language: Language, colour: boolean): string {
  const summary = GATE_SUMMARY[language](covered.length, reasons.length);
  return [
    ...reasons.map(({ text }) => `- ${oneLine(text)}`),
    verdictLine(verdict, summary, language, picocolors.createColors(colour)),
  ].join('\n');
}
