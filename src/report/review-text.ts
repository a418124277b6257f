import picocolors from 'picocolors';
import { shortRef } from '../model/commit.js';
import { groupBy } from '../model/lists.js';
import type { Language } from '../model/message.js';
import type { Packet } from '../model/packet.js';
import { goesWithStatement, type Pending } from '../model/pending.js';
import type { Gate, Round } from '../model/round.js';
import { findingsOf, overruledByAgents } from '../model/round-state.js';
import { oneLine } from './escape.js';
import { docReference, sourceReference } from './references.js';
import { earlierSection, roundVerdict } from './round-account.js';
import { verdictSentence } from './summary.js';
import { type Colours, detailLines, evidenceLines, fieldLine, gutter, listLines, terminalText } from './terminal.js';
import { GATE_SUMMARY } from './wording/gate.js';
import { LABELS } from './wording/labels.js';
import { ROUND_LABELS } from './wording/round-labels.js';

const MOST_EXCERPTS = 4;

const colouredVerdict = (word: string, sentence: string, language: Language, colours: Colours): string =>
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
    ...(item.message ? [`  ${oneLine(item.message)}`] : []),
    ...fieldLine(labels.unchecked, item.unchecked, labels, colours),
    ...fieldLine(labels.suppressed, item.suppressed, labels, colours),
    ...evidenceLines(item.evidence, labels, colours),
    ...detailLines(item.detail),
    '',
  ].join('\n');
}

/** A packet with those of its statements that are still unread. */
export interface UnreadPacket {
  packet: Packet;
  unread: [Pending, ...Pending[]];
}

/** Splits what is pending into single items and packets. A claim that its statement settles is not listed by itself. */
export function readingOrder(pending: readonly Pending[], packets: readonly Packet[]) {
  const isUnread = ({ waits, packet }: Pending) => waits === 'unread' && packet !== undefined;
  const unread = pending.filter(isUnread);
  const ids = new Set(unread.map(({ id }) => id));
  const byPacket = groupBy(unread, ({ packet = '' }) => packet);
  return {
    singles: pending.filter((each) => !isUnread(each) && !(goesWithStatement(each) && ids.has(each.statement ?? ''))),
    packets: packets.flatMap((packet): UnreadPacket[] => {
      const own = byPacket.get(packet.id);
      return own ? [{ packet, unread: own }] : [];
    }),
  };
}

/** The unread statements, each with what the rules said and the ids of its excerpts; then those excerpts, whole. */
export function renderUnreadPacket({ packet, unread }: UnreadPacket, language: Language, colour: boolean): string {
  const labels = LABELS[language];
  const colours = picocolors.createColors(colour);
  const used = new Set<string>();
  const statements = unread.flatMap(({ id, doc, quote, message }) => {
    const { evidence = [], results = [] } = packet.statements.find((each) => each.id === id) ?? {};
    const best = evidence.slice(0, MOST_EXCERPTS);
    for (const excerpt of best) used.add(excerpt);
    const notes = packet.results
      .filter((each) => results.includes(each.id) && (each.status !== 'supported' || each.unchecked))
      .flatMap((each) => [
        `  ${oneLine(each.message)}`,
        ...fieldLine(labels.unchecked, each.unchecked, labels, colours),
      ]);
    return [
      `${colours.bold(id)} ${oneLine(docReference(doc))} ${colours.dim(best.join(' '))}`,
      ...detailLines(quote.replace(/^/gm, '> ')),
      ...(message ? [`  ${oneLine(message)}`] : []),
      ...new Set(notes),
    ];
  });
  const excerpts = packet.excerpts
    .filter(({ id }) => used.has(id))
    .flatMap((excerpt) => [
      `  ${excerpt.id} ${colours.cyan(oneLine(sourceReference(excerpt)))} ${colours.dim(`@ ${shortRef(excerpt.commit)}`)}  ${oneLine(excerpt.why)}`,
      ...excerpt.text.split(/\r?\n/).map((line, at) => gutter(excerpt.line + at, colours) + terminalText(line)),
    ]);
  const title = oneLine([`${packet.doc.path}:${packet.doc.line}`, packet.headings.join(' > ')].join(' '));
  const count = colours.yellow(ROUND_LABELS[language].packet(unread.length));
  return [`${colours.bold(title)} ${count}`, ...statements, ...excerpts, ''].join('\n');
}

/** Where a round stands, in a few lines: earlier findings, present ones, and the verdict. */
export function renderRoundSummary(round: Round, colour: boolean): string {
  const { language } = round;
  const labels = ROUND_LABELS[language];
  const colours = picocolors.createColors(colour);
  const list = (title: string, rows: string[][]) => listLines(title, rows.map(rowLine), colours);
  const earlier = earlierSection(round);
  const findings = findingsOf(round).map(({ id, number, doc, message }) => [number ?? id, docReference(doc), message]);
  const overruled = overruledByAgents(round).map(({ id, doc, quote, why }) => [id, docReference(doc), quote, why]);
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
    ...list(labels.overruledByAgent, overruled),
    ...list(LABELS[language].limits, unknown),
    colouredVerdict(word, sentence, language, colours),
  ].join('\n');
}

export function renderGate({ verdict, covered, reasons }: Gate, language: Language, colour: boolean): string {
  const summary = GATE_SUMMARY[language](covered.length, reasons.length);
  return [
    ...reasons.map(({ text }) => `- ${oneLine(text)}`),
    colouredVerdict(verdict, summary, language, picocolors.createColors(colour)),
  ].join('\n');
}
