import type { Chapter, Passage } from '../model/chapter.js';
import type { Diagram } from '../model/diagram.js';
import type { Block } from '../model/document.js';
import { groupBy } from '../model/lists.js';
import { memoByObject } from '../model/memo.js';
import { covers } from '../model/position.js';
import type { Statement } from '../model/statement.js';
import { blockAt, cellsAround, headingsOver, leadInsOf } from '../resolve/names/layout.js';
import { type Session, sourceOfChapter } from '../session/session.js';
import { isFreeForm } from '../source/file-kinds.js';
import { hashOf } from '../text/hash.js';
import { clip } from '../text/slices.js';

interface InChapter {
  chapter: Chapter;
  parsed: Statement;
  /** See `otherSourceOf`. */
  about?: string;
}

/** The source that the config gives a chapter to, unless that is the first, so that adding a source opens nothing else. */
export function otherSourceOf(session: Session, path: string): string | undefined {
  const source = sourceOfChapter(session, path);
  return source === session.sources[0] ? undefined : source.label;
}

/** The lines of a diagram that only comment on it, colour it or turn it. */
const LOOKS = /^[ \t]{0,200}(?:%%.*|(?:style|classDef|linkStyle) \w.*|(?:flowchart|graph|direction) [A-Z]{2};? ?)$/gm;

const shownIn = ({ type, prose }: Block): string => (type === 'diagram' ? prose.text.replace(LOOKS, '') : prose.text);

const LONGEST_LABEL = 80;

/** The start of a statement, by which a person knows its judgement. */
export const labelOf = ({ words }: Statement): string => clip(words.replace(/\s+/g, ' '), LONGEST_LABEL);

/** The headings above a statement, outermost first. */
export const headingsOf = ({ chapter, parsed }: InChapter): string[] =>
  headingsOver(chapter, parsed.block)
    .map((block) => blockAt(chapter, block).prose.text)
    .reverse();

/** A bare number counts only before a title, and a step's number says when it happens. */
const NUMBERING =
  /^(?:(?:chapter|lesson|part|section) ?\d{1,3}\b|第 ?[\d零一二三四五六七八九十]{1,4} ?(?:[章节课篇讲]|部分)|(?:\d{1,3}(?:\.\d{1,3}){1,4}|0\d|\d{1,3}(?=[.、)]\D)|[一二三四五六七八九十]{1,3}(?=、))(?=[\s.、):：·—-]{1,4}\p{L}))/iu;

const opensWithVersion = ({ mentions: [first] }: Passage): boolean => first?.type === 'version' && first.from === 0;

const DOTTED = /^((?:\d{1,3}\.){1,4})(\d{1,3})/;

/** The headings whose number is a release, or does not count on from another's, as in "0.5 seconds". */
const tellingHeadings = memoByObject(({ passages }: Chapter) => {
  const headings = passages.filter(({ role }) => role === 'heading');
  const numbers = new Set(headings.map(({ prose }) => DOTTED.exec(prose.text)?.[0]));
  function standsAlone({ prose }: Passage): boolean {
    const [, stem, last = '1'] = DOTTED.exec(prose.text) ?? [];
    return last !== '1' && !numbers.has(`${stem}${Number(last) - 1}`);
  }
  return new Set(headings.filter((each) => opensWithVersion(each) || standsAlone(each)).map(({ prose }) => prose.text));
});

/** The headings without their numbers, which change whenever a chapter or a section is put before them. */
export const titlesOf = (subject: InChapter): string[] =>
  headingsOf(subject).map((text) => (tellingHeadings(subject.chapter).has(text) ? text : text.replace(NUMBERING, '')));

/**
 * The edges that meet a part of a graph, and the groups around it. Were it the whole graph, mending one edge would
 * lift the errors of all the others.
 */
function drawnAround(
  { type, nodes, edges, groups }: Diagram,
  { node, edges: own = [] }: Statement,
): string[] | undefined {
  const ends = new Set(node === undefined ? own.flatMap((at) => [edges[at]?.from, edges[at]?.to]) : [node]);
  if (type === 'sequence' || ends.size === 0) return undefined;
  const within = (at = -1): unknown[] => (groups[at] ? [groups[at].label?.text, ...within(groups[at].parent)] : []);
  const drawn = (id: string | undefined) => {
    const { label, shape, group } = nodes.find((each) => each.id === id) ?? {};
    return [label?.text ?? id, shape, within(group)];
  };
  const near = edges.flatMap(({ from, to, label, dashed, directed, relation, invisible }) =>
    !invisible && (ends.has(from) || ends.has(to))
      ? [[drawn(from), drawn(to), label?.text, dashed, directed, relation]]
      : [],
  );
  return [...[...ends].map(drawn), ...near].map((each) => JSON.stringify(each)).sort();
}

/** Made once for a chapter, as each of its statements asks. */
const neighboursIn = memoByObject(({ statements, document }: Chapter) => ({
  byBlock: groupBy(statements, ({ block }) => String(block)),
  byLeadIn: groupBy(document.blocks, ({ leadIn }) => String(leadIn)),
}));

/** A sentence's paragraph, a row's header, a fence's first line, or what a diagram draws. */
function surroundings({ chapter, parsed }: InChapter): string[] {
  const block = blockAt(chapter, parsed.block);
  if (block.type === 'code') return [block.info.text];
  if (block.type === 'diagram') return drawnAround(block.diagram, parsed) ?? [shownIn(block)];
  if (block.type === 'cell')
    return cellsAround(chapter, parsed.block).header.map((cell) => blockAt(chapter, cell).prose.text);
  return (neighboursIn(chapter).byBlock.get(String(parsed.block)) ?? []).map(({ words }) => words);
}

/** An item of a numbered list also says when it happens. */
function stepOf({ chapter, parsed }: InChapter): string[] {
  const block = blockAt(chapter, parsed.block);
  return block.type === 'paragraph' && block.item?.ordered ? [`step ${block.item.index}`] : [];
}

/** A sentence that ends in a colon goes on in its list, table or fence. */
const continuation = ({ chapter, parsed }: InChapter): string[] =>
  /[:：]\s?$/.test(parsed.words) ? (neighboursIn(chapter).byLeadIn.get(String(parsed.block)) ?? []).map(shownIn) : [];

/** Each line with how deep it lies, whatever the width of a step. */
function nestedLines(code: string): [number, string][] {
  const lines = code.split('\n').filter((line) => line.trim());
  const steps = [...new Set(lines.map((line) => line.search(/\S/)))].sort((a, b) => a - b);
  return lines.map((line) => [steps.indexOf(line.search(/\S/)), line.trim()]);
}

/** A free-form program's words, strings and signs, however they are wrapped and aligned; other code's lines. */
const piecesOf = (block: Block): unknown[] =>
  block.type === 'code' && isFreeForm(block.language)
    ? (block.prose.text.match(/(["'`]).{0,500}?\1|\w+|\S/g) ?? [])
    : nestedLines(shownIn(block));

/** What a statement says beyond its letters: by the blanks in its code, a struck word, or the file that it links to. */
function beyondLetters({ chapter, parsed }: InChapter): unknown[] {
  if (parsed.role === 'code') return piecesOf(blockAt(chapter, parsed.block));
  return parsed.passages
    .flatMap((index) => chapter.passages[index] ?? [])
    .flatMap(({ prose, mentions }) => [
      ...prose.marks.flatMap(({ type, from, to }) => {
        const text = prose.text.slice(from, to).replace(/\s+/g, ' ');
        return type === 'struck' || (type === 'code' && text.includes(' ')) ? `${type} ${text}` : [];
      }),
      // A relative link begins differently once its chapter has moved.
      ...mentions.flatMap((each) =>
        each.type === 'file' && each.target ? each.path.replace(/^(?:\.\.?\/)+/, '') : [],
      ),
    ]);
}

/** Changes when the statement, or any text that gives it its meaning, does. Wrapping and emphasis do not count. */
export function contextOf(subject: InChapter): string {
  const { chapter, parsed, about } = subject;
  const leadIns = leadInsOf(chapter, parsed.block).map((block) => blockAt(chapter, block).prose.text);
  const pins = chapter.pins
    .filter(({ span }) => covers(span, parsed.span))
    .map(({ source, snapshot, folder, symbol }) => [source, snapshot, folder, symbol]);
  const around = [...surroundings(subject), ...stepOf(subject), ...continuation(subject)];
  const texts = [parsed.words, ...titlesOf(subject), leadIns.join(), ...around];
  const words = texts.map((text) => text.replace(/\s+/g, ''));
  return hashOf(words, [...(about ? [about] : []), ...pins, ...beyondLetters(subject)]).slice(0, 12);
}
