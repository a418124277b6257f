import type { Hover } from 'vscode-languageserver';
import { chapterPackets } from '../evidence/index.js';
import type { Excerpt } from '../model/packet.js';
import type { CheckedStatement } from '../model/statement.js';
import { escapeMarkdown, markdownCode, markdownFence, renderMessage } from '../report/escape.js';
import { referenceAtCommit } from '../report/references.js';
import { LABELS } from '../report/wording/labels.js';
import { languageOf } from '../source/file-kinds.js';
import type { CheckedBuffer } from './buffer.js';
import { holds, type Targets, targetsAt } from './targets.js';

const MOST_LINES = 20;

function codeBlock({ text, ...place }: Omit<Excerpt, 'id' | 'why'>): string {
  const caption = markdownCode(referenceAtCommit(place));
  const shown = text.split(/\r?\n/).slice(0, MOST_LINES).join('\n');
  return `${caption}\n${markdownFence(shown, languageOf(place.path).replace(/\W/g, ''))}`;
}

async function declarationText({ snapshot, places: [place] }: Targets): Promise<string[]> {
  const lines = place && (await snapshot.read(place.path))?.split('\n').slice(place.line - 1, place.endLine);
  return lines ? [codeBlock({ ...place, commit: snapshot.commit, text: lines.join('\n') })] : [];
}

async function bestEvidence({ session, checked }: CheckedBuffer, { id, doc }: CheckedStatement): Promise<string[]> {
  return (await chapterPackets(session, checked, { line: doc.line })).flatMap(({ statements, excerpts }) => {
    const best = statements.find((statement) => statement.id === id)?.evidence[0];
    return excerpts.filter((excerpt) => excerpt.id === best).map(codeBlock);
  });
}

async function statementText(buffer: CheckedBuffer, statement: CheckedStatement, withCode: boolean): Promise<string[]> {
  const own = buffer.results.filter(({ id }) => statement.results.includes(id));
  const decisive = own.filter(({ status }) => status === statement.state);
  const [cited] = decisive.flatMap(({ evidence }) => evidence);
  const words = [
    `**${LABELS[buffer.session.lang].reading.states[statement.state]}**`,
    ...decisive.map(({ message }) =>
      renderMessage(message, (text) => ` ${escapeMarkdown(text)} `, markdownCode).trim(),
    ),
  ];
  if (!withCode || statement.state === 'no-claim') return words;
  return [
    ...words,
    ...(cited ? [codeBlock({ ...cited, text: cited.excerpt })] : await bestEvidence(buffer, statement)),
  ];
}

/** A name's declaration, and the state of the statement around it; off a name, that statement's best evidence. */
export async function hoverAt(buffer: CheckedBuffer, offset: number): Promise<Hover | undefined> {
  const { session, chapter, checked } = buffer;
  if (!chapter) return undefined;
  const targets = await targetsAt(session, chapter, offset);
  const declaration = targets ? await declarationText(targets) : [];
  const statement = checked.statements[chapter.statements.findIndex(({ span }) => holds(span, offset))];
  const parts = [
    ...declaration,
    ...(statement ? await statementText(buffer, statement, declaration.length === 0) : []),
  ];
  return parts.length > 0 ? { contents: { kind: 'markdown', value: parts.join('\n\n') } } : undefined;
}
