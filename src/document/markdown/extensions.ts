import { MAX_TAG_CHARACTERS } from '../limits.js';
import { joinLines, trimSpan, verbatim } from '../rewrite.js';
import { contentStart, type Line, lineAt } from './lines.js';
import { commentAt, mayListFields } from './tags.js';
import type { Node } from './tree.js';

/** Syntax outside CommonMark that starts a line. */
export interface Foreign {
  nodes: Node[];
  /** Where Markdown resumes, which may be within a line. */
  next: number;
  /** Indented lines after it are its body, not code. */
  opensBody: boolean;
}

/** Lines that open or close a container. The group, if it matches, is a title. */
const CONTAINERS = [
  /^:{3,} ?[\w-]*(?:\[(.*)\]|\s+([^{\s][^{]*))?\s*(?:\{.*)?$/d, // VitePress, Docusaurus
  /^(?:!!!|\?\?\?\+?) ?[\w-][\w -]*(?:"(.*)"\s*)?$/d, // MkDocs admonition
  /^===[!+]{0,2} +"(.*)"\s*$/d, // MkDocs tab
  /^\/{3,}(?: [\w-]+(?: \| (.*))?)?\s*$/d, // MkDocs block
];

/** Lines that a site generator replaces. Paths in them lead into the site, not the source. */
const DIRECTIVES = [
  /^<<< \S/, // VitePress snippet
  /^-{1,3}8<-{1,3}(?:\s|$)/, // MkDocs snippet
  /^\{\{\s*#[a-z_]+ [^}]*\}\}\s*$/, // mdBook
  /^\{(?:%[^%]*%|:[^}]*)\}\s*$/, // template tag, attribute list
  /^\[(?:\[_?toc_?\]|toc)\]\s*$/i,
  /^import [^'"]{1,500} from ['"](?:@theme|@site|\.{1,2})\/[^'"]+['"];?\s*$/, // Docusaurus reads .md as MDX
];

const MODULE_STATEMENT =
  /^(?:import (?:[{*'"]|[\w$]+(?:,| from ))|export (?:const|let|function|default|async|class|[{*]))/;
/** A line that is not indented, with the brackets that open it, or a blank line after a finished statement. */
const CONSTANT_END = /\n(?:[}\]]+|(?=\S))|(?<=[}\];]|as const)\r?\n\r?\n|$/;
const FOOTNOTE = /^\[\^[^\]\s]{1,200}\]:[ \t]*/;
const MAX_BLOCK_LINES = 200;

/** The lines after `first` and before the first that `ends` the block, if one comes soon. */
function linesUntil(
  text: string,
  first: Line,
  ends: (line: Line) => boolean,
): { body: Line[]; last: Line } | undefined {
  const body: Line[] = [];
  for (let last = lineAt(text, first.next); body.length < MAX_BLOCK_LINES; last = lineAt(text, last.next)) {
    if (ends(last)) return { body, last };
    body.push(last);
  }
  return undefined;
}

/** A formula, which holds no claim. It has no blank line, so a stray `$$` hides nothing. */
function readFormula(text: string, first: Line): Foreign | undefined {
  if (first.content.trimEnd() !== '$$') return undefined;
  const last = linesUntil(text, first, ({ content }) => content === '' || content.startsWith('$$'))?.last;
  return last?.content ? { nodes: [], next: last.next, opensBody: false } : undefined;
}

/** `::: mermaid`, as Azure DevOps and some VitePress plugins write a diagram, and MyST's code between colons. */
function readColonFence(text: string, first: Line): Foreign | undefined {
  const [, colons] = /^(:{3,}) ?(?:mermaid\s*$|\{(?:mermaid|code(?:-block|-cell)?)\})/.exec(first.content) ?? [];
  if (!colons) return undefined;
  const block = linesUntil(text, first, ({ content }) => content.trimEnd() === colons);
  if (!block) return undefined;
  const start = contentStart(first);
  const info = verbatim(text, trimSpan(text, { start: start + colons.length, end: first.end }));
  const node: Node = {
    type: 'code',
    info,
    body: joinLines(text, block.body, first.end),
    span: { start, end: block.last.end },
  };
  return { nodes: [node], next: block.last.next, opensBody: false };
}

function readContainer(text: string, line: Line): Foreign | undefined {
  const match = CONTAINERS.map((pattern) => pattern.exec(line.content.trimEnd())).find(Boolean);
  if (!match) return undefined;
  const start = contentStart(line);
  const [from, to] = match.indices?.[1] ?? match.indices?.[2] ?? [0, 0];
  const raw = verbatim(text, { start: start + from, end: start + to });
  return { nodes: to > from ? [{ type: 'paragraph', raw, isTitle: true }] : [], next: line.next, opensBody: true };
}

function readComment(text: string, line: Line, inItem: boolean): Foreign | undefined {
  const start = contentStart(line);
  const comment = commentAt(text, start);
  // A one-line comment stays in its list item, so that the item goes on after it.
  if (!comment || (inItem && comment.end <= line.end)) return undefined;
  const rest = lineAt(text, comment.end);
  const node: Node = { type: 'comment', text: comment.text, span: { start, end: comment.end } };
  return { nodes: [node], next: contentStart(rest), opensBody: false };
}

/** A constant that may list fields, if a component of the page is given it. */
function readExportedData(text: string, line: Line): Foreign | undefined {
  const [opening, name] = /^export const (\w+) = (?=[[{])/.exec(line.content) ?? [];
  if (!opening) return undefined;
  const start = line.start + opening.length;
  const closer = CONSTANT_END.exec(text.slice(start, start + MAX_TAG_CHARACTERS)) as RegExpExecArray;
  const literal = text.slice(start, start + closer.index + closer[0].length);
  const span = { start, end: start + Math.max(literal.lastIndexOf('}'), literal.lastIndexOf(']')) + 1 };
  if (!mayListFields(literal) || !text.includes(`={${name}}`)) return undefined;
  const node: Node = { type: 'data', span: { ...span, start: line.start }, literals: [span], props: [], otherwise: [] };
  return { nodes: [node], next: lineAt(text, span.end).next, opensBody: false };
}

/** An import or export of MDX, which a reader does not see. */
function readModuleStatement(text: string, line: Line): Foreign {
  const statement = linesUntil(
    text,
    line,
    ({ content, indent }) => /^(?:$|#)/.test(content) || (indent === 0 && content.startsWith('export const ')),
  );
  return { nodes: [], next: statement?.last.start ?? line.next, opensBody: false };
}

/** Comments, footnotes, and what VitePress, Docusaurus, MDX, MkDocs and mdBook add to Markdown. */
export function readExtension(text: string, line: Line, where: { mdx: boolean; inItem: boolean }): Foreign | undefined {
  const { content } = line;
  if (!/^(?:[:!?=/<{[$]|-+8<|import |export )/.test(content)) return undefined;
  const footnote = FOOTNOTE.exec(content);
  if (footnote) return { nodes: [], next: contentStart(line) + footnote[0].length, opensBody: true };
  if (DIRECTIVES.some((pattern) => pattern.test(content))) return { nodes: [], next: line.next, opensBody: true };
  if (where.mdx && line.indent === 0 && MODULE_STATEMENT.test(content))
    return readExportedData(text, line) ?? readModuleStatement(text, line);
  return (
    readComment(text, line, where.inItem) ??
    readFormula(text, line) ??
    readColonFence(text, line) ??
    readContainer(text, line)
  );
}
