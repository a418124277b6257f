import type { Pin, Suppression } from '../model/chapter.js';
import type { Block, Document, Section } from '../model/document.js';
import { groupBy } from '../model/lists.js';
import { allMatches } from '../model/matches.js';
import { memoByObject } from '../model/memo.js';
import { covers, firstAbove, lastAtOrBefore, type Span } from '../model/position.js';

const PIN_KEYS = new Set(['source', 'snapshot', 'folder', 'symbol']);
const PIN = /^crossreview(?: ?[:：]| (?=\w{1,20} ?=))(.*)$/s;
const SETTING = /\b(\w{1,20})\s{0,5}=\s{0,5}(?:"([^"]{0,500})"|([^\s,]{1,500}))/g;
const IGNORE = /^crossreview-ignore(-file|-next-line)?(?=\s|$)(.*)$/s;

function pinFrom(settings: [key: string, value: unknown][], at: Span, span: Span): Pin {
  const isKnown = ([key, value]: [string, unknown]) => PIN_KEYS.has(key) && ['string', 'number'].includes(typeof value);
  const known = Object.fromEntries(settings.filter(isKnown).map(([key, value]) => [key, String(value)]));
  return { at, span, unread: settings.filter((each) => !isKnown(each)).map(([key]) => key), ...known };
}

function pinInFrontMatter({ text, frontMatter: { crossreview: given } }: Document): Pin[] {
  if (!given) return [];
  const start = Math.max(0, text.search(/(?<=^\W?)crossreview\b/m));
  const settings: [string, unknown][] =
    typeof given === 'object'
      ? Object.entries(given).filter(([, value]) => value !== null)
      : [[String(given), undefined]];
  return [pinFrom(settings, { start, end: start + 'crossreview'.length }, { start: 0, end: text.length })];
}

/** Front matter pins the chapter; a comment pins the section that it stands in. */
export function findPins(document: Document): Pin[] {
  const { comments, sections } = document;
  const inComments = comments.flatMap((comment) => {
    const written = PIN.exec(comment.text.trim())?.[1]?.trim();
    if (!written) return [];
    const settings = allMatches(written, SETTING).map(([, key = '', quoted, bare]): [string, unknown] => [
      key,
      quoted ?? bare,
    ]);
    const section = sections[lastAtOrBefore(sections, comment.span.start, ({ span }) => span.start)] as Section;
    return pinFrom(settings.length > 0 ? settings : [[written, undefined]], comment.span, { ...section.span });
  });
  return [...pinInFrontMatter(document), ...inComments];
}

function lineAround(text: string, { start, end }: Span): Span {
  const lineEnd = text.indexOf('\n', end);
  return { start: text.lastIndexOf('\n', start - 1) + 1, end: lineEnd < 0 ? text.length : lineEnd };
}

function isIndentedPast(text: string, block: Block | undefined, other: Block): boolean {
  const indentOf = ({ span }: Block) => text.slice(lineAround(text, span).start, span.end).search(/\S/);
  return block !== undefined && indentOf(block) > indentOf(other);
}

const groupOf = (block: Block) =>
  ('cell' in block && block.cell && `table ${block.cell.table}`) ||
  ('item' in block && block.item && `list ${block.item.list}`);

/** Made once, since a chapter may have a comment before each of its blocks. */
const layoutOf = memoByObject(({ blocks }: Document) => {
  let furthest = 0;
  const reaches = blocks.map(({ span }) => {
    furthest = Math.max(furthest, span.end);
    return furthest;
  });
  return {
    reaches,
    groups: groupBy([...blocks.keys()], (at) => groupOf(blocks[at] as Block) || ''),
    elements: blocks.flatMap((block) => ('ofField' in block && block.ofField?.element) || []),
    diagrams: blocks.filter((block) => block.type === 'diagram'),
  };
});

/** A table, a list, or an element that writes fields counts as one block. */
function blockAfter(document: Document, offset: number): Span | undefined {
  const { text, blocks } = document;
  const { reaches, groups, elements } = layoutOf(document);
  let end = firstAbove(reaches, offset, (reach) => reach);
  const first = blocks[end];
  if (!first) return undefined;
  const element = elements[firstAbove(elements, offset - 1, ({ start }) => start)];
  if (element && element.start <= first.span.start) return element;
  const name = groupOf(first);
  const group = name ? groups.get(name) : undefined;
  const opensGroup = group?.[0] === end;
  if (opensGroup) end = group.at(-1) as number;
  // What a list's last item holds is indented.
  while (opensGroup && 'item' in first && first.item && isIndentedPast(text, blocks[end + 1], first)) end++;
  return { start: Math.max(offset, first.span.start), end: (blocks[end] as Block).span.end };
}

function reachOf(document: Document, at: Span, form: string | undefined): Span {
  const { text } = document;
  if (form === '-file') return { start: 0, end: text.length };
  const line = lineAround(text, at);
  if (form === '-next-line') {
    const next = line.end + Math.max(0, text.slice(line.end, line.end + 200).search(/\S/));
    return lineAround(text, { start: next, end: next });
  }
  const diagram = layoutOf(document).diagrams.find(({ span }) => covers(span, at));
  if (diagram) return diagram.span;
  const beside = text.slice(line.start, at.start) + text.slice(at.end, line.end);
  return /[\p{L}\p{N}]/u.test(beside) ? line : (blockAfter(document, at.end) ?? at);
}

export function findSuppressions(document: Document): Suppression[] {
  const inDiagrams = document.blocks.flatMap((block) => (block.type === 'diagram' ? block.diagram.comments : []));
  return [...document.comments, ...inDiagrams].flatMap(({ text, span }) => {
    const [found, form, rest = ''] = IGNORE.exec(text.trim()) ?? [];
    if (!found) return [];
    const [rules = '', ...reason] = rest.split(/(?<=\s)--|——|—/);
    return {
      at: span,
      span: reachOf(document, span, form),
      rules: rules.split(/[\s,，]/).filter(Boolean),
      reason: reason.join('--').trim(),
    };
  });
}
