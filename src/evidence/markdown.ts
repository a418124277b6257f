import type { Language } from '../model/message.js';
import type { Excerpt, Packet, PacketStatement, Packets } from '../model/packet.js';
import type { LineRange } from '../model/position.js';
import type { Snapshots } from '../model/report.js';
import { escapeMarkdown, markdownCode, markdownFence, renderMessage } from '../report/escape.js';
import { languageOf } from '../source/file-kinds.js';
import { clip } from '../text/slices.js';

const LABELS = {
  en: { title: 'Evidence', statements: 'Statements', source: 'Source', line: 'line', none: 'No statement is open.' },
  zh: { title: '证据', statements: '陈述', source: '源码', line: '行', none: '没有待判断的陈述。' },
};

const MOST_QUOTED = 160;

export interface PacketRendering {
  language?: Language;
  /** With these, an excerpt of the head is not labelled with its commit. */
  snapshots?: Snapshots;
}

const placeOf = (path: string, { line, endLine }: LineRange): string =>
  markdownCode(`${path}:${line}${endLine > line ? `-${endLine}` : ''}`);

/** Escaping trims each part, so the spaces beside code are put back. */
const said = (message: string): string =>
  renderMessage(message, (part) => part.replace(/\S(?:[\s\S]*\S)?/, escapeMarkdown).replace(/\s+/g, ' '), markdownCode);

function numbered(text: string, { line, endLine }: LineRange): string {
  const width = String(endLine).length;
  const lines = text.split('\n').map((each, at) => `${String(line + at).padStart(width)} | ${each}`.trimEnd());
  return lines.join('\n');
}

function statementItem({ id, doc, text, state, evidence, results }: PacketStatement, packet: Packet, line: string) {
  const excerpts = evidence.length > 0 ? ` → ${evidence.join(', ')}` : '';
  const own = packet.results.filter((result) => results.includes(result.id) && result.status !== 'unverified');
  return [
    `- ${markdownCode(id)} ${line} ${doc.line}, **${state}**: ${markdownCode(clip(text, MOST_QUOTED))}${excerpts}`,
    ...own.map(({ rule, status, severity, message }) => `  - ${severity ?? status} (${rule}): ${said(message)}`),
  ].join('\n');
}

function excerptBlock(excerpt: Excerpt, snapshots?: Snapshots): string {
  const { id, commit, path, text, why, declaration, source } = excerpt;
  const place = [
    source && escapeMarkdown(source),
    placeOf(path, excerpt),
    commit !== snapshots?.head.commit && `@ ${commit.slice(0, 10)}`,
    declaration && `(${markdownCode(declaration)})`,
  ];
  const fence = markdownFence(numbered(text, excerpt), /^\w+$/.exec(languageOf(path))?.[0]);
  return `**${id}** ${place.filter(Boolean).join(' ')}: ${said(why)}\n\n${fence}`;
}

/** One packet as Markdown, for a person to read or to paste to a model. */
export function renderPacket(packet: Packet, { language = 'en', snapshots }: PacketRendering = {}): string {
  const { doc, headings, text, statements, excerpts } = packet;
  const labels = LABELS[language];
  const parts = [
    `## ${placeOf(doc.path, doc)} ${escapeMarkdown(headings.join(' › '))}`.trimEnd(),
    markdownFence(numbered(text, doc)),
    `### ${labels.statements}`,
    statements.map((statement) => statementItem(statement, packet, labels.line)).join('\n'),
    ...(excerpts.length > 0 ? [`### ${labels.source}`] : []),
    ...excerpts.map((excerpt) => excerptBlock(excerpt, snapshots)),
  ];
  return `${parts.join('\n\n')}\n`;
}

export const EVIDENCE_FORMATS = ['markdown', 'json'] as const;
export type EvidenceFormat = (typeof EVIDENCE_FORMATS)[number];

export function renderEvidence(all: Packets, format: EvidenceFormat = 'markdown'): string {
  if (format === 'json') return `${JSON.stringify(all, null, 2)}\n`;
  const { language, snapshots, packets } = all;
  const { title, none } = LABELS[language];
  const named = Object.entries(snapshots).map(
    ([role, { ref, commit }]) => `- ${role}: ${markdownCode(ref)} (${commit.slice(0, 10)})`,
  );
  const body = packets.length > 0 ? packets.map((packet) => renderPacket(packet, all)) : [`${none}\n`];
  return [`# ${title}\n`, `${named.join('\n')}\n`, ...body].join('\n');
}
