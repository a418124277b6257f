import type { Chapter } from '../model/chapter.js';
import { covers } from '../model/position.js';
import type { Result } from '../model/report.js';
import type { CheckedStatement, Statement } from '../model/statement.js';
import type { RunChapter } from '../session/run/chapters.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';
import { nestsByIndent } from '../source/conventions.js';
import { hashOf } from '../text/hash.js';

/** A statement as the rules left it, with its place in its chapter. */
export interface Subject extends CheckedStatement {
  parsed: Statement;
  chapter: Chapter;
  checked: RunChapter;
}

type InChapter = Pick<Subject, 'chapter' | 'parsed'>;

export async function subjectsOf(session: Session, checked: RunChapter): Promise<Subject[]> {
  if (!checked.input || checked.summary.error) return [];
  const chapter = await parsedChapter(checked.input, session.store);
  return checked.statements.map((each, index) => ({
    ...each,
    parsed: chapter.statements[index] as Statement,
    chapter,
    checked,
  }));
}

export const resultsOf = ({ checked, results }: Subject): Result[] =>
  results.length > 0 ? checked.results.filter(({ id }) => results.includes(id)) : [];

export const mentionsOf = ({ chapter, parsed }: Subject) =>
  parsed.passages.flatMap((index) => chapter.passages[index]?.mentions ?? []);

/** Whether a rule bound some of its words to the source. */
export const namesCode = (subject: Subject): boolean =>
  resultsOf(subject).some(({ status }) => status !== 'unverified');

/** The headings above a statement, outermost first. */
export function headingsOf({ chapter: { document }, parsed }: InChapter): string[] {
  const headings: string[] = [];
  let section = document.sections[document.blocks[parsed.block]?.section ?? 0];
  for (; section; section = document.sections[section.parent ?? -1]) {
    const heading = document.blocks[section.heading ?? -1];
    if (heading) headings.unshift(heading.prose.text);
  }
  return headings;
}

/** How deep each line lies, whatever the width of a step. Nothing for code that is not nested. */
function depthsIn(code: string): string[] {
  const widths = code.split('\n').flatMap((line) => (line.trim() ? line.search(/\S/) : []));
  const steps = [...new Set(widths)].sort((a, b) => a - b);
  return steps.length > 1 ? [widths.map((width) => steps.indexOf(width)).join()] : [];
}

/** A sentence's paragraph, a row's header, a fence's first line, or a sequence, where the order is part of each message. */
function surroundings({ chapter: { document, statements }, parsed }: InChapter): string[] {
  const block = document.blocks[parsed.block];
  if (block?.type === 'code')
    return [block.info.text, ...(nestsByIndent(block.language) ? depthsIn(block.prose.text) : [])];
  if (block?.type === 'cell') {
    const { table } = block.cell ?? {};
    return document.blocks.flatMap((each) =>
      each.type === 'cell' && each.cell?.table === table && each.cell?.row === 0 ? each.prose.text : [],
    );
  }
  if (block?.type === 'diagram' && block.diagram.type !== 'sequence') return [];
  return statements.flatMap((each) => (each.block === parsed.block ? each.words : []));
}

/** An item of a numbered list also says when it happens. */
function stepOf({ chapter, parsed }: InChapter): string[] {
  const block = chapter.document.blocks[parsed.block];
  return block?.type === 'paragraph' && block.item?.ordered ? [`step ${block.item.index}`] : [];
}

/** Changes when the statement, or any text that gives it its meaning, does. Line breaks and markup do not count. */
export function contextOf(subject: InChapter): string {
  const { chapter, parsed } = subject;
  const { blocks } = chapter.document;
  const leadIn = blocks[blocks[parsed.block]?.leadIn ?? -1]?.prose.text ?? '';
  const pins = chapter.pins
    .filter(({ span }) => covers(span, parsed.span))
    .map(({ source, snapshot, folder, symbol }) => [source, snapshot, folder, symbol]);
  const texts = [parsed.words, ...headingsOf(subject), leadIn, ...surroundings(subject), ...stepOf(subject)];
  const words = texts.map((text) => text.replace(/\s+/g, ''));
  return hashOf(words, pins).slice(0, 12);
}
