import type { Prose } from '../../model/prose.js';
import { NOTEBOOK_LANGUAGE } from '../../source/snippet.js';
import { cutsOf, rewrite, verbatim } from '../rewrite.js';
import type { Foreign } from './extensions.js';
import { closesFence, contentStart, fenceOpener, type Line, lineAt } from './lines.js';

// The directives of MyST, the Markdown of Sphinx and Jupyter Book: a fence whose info opens with `{name}`.

/** Those whose body is Markdown. What follows `{grid}` or `{only}` is no title. */
const CONTAINER =
  /^(?:`{3,}|~{3,}|:{3,}) ?\{(?:(?:grid|only)\}.*|(?:admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning|margin|sidebar|topic|dropdown|card|tab-set|tab-item|grid-item(?:-card)?)\}\s*)/;
const CODE = /^\{(code-cell|code-block|code|sourcecode)\} *([\w+#-]*)/;
const OPTION = /^:[a-z][\w-]{0,40}:(?:\s|$)/;
const OPENING_OPTIONS = /^(?:(?:[ \t]{0,8}:[a-z][\w-]{0,40}:(?: .*)?\n){1,20}|---\n(?:.+\n){1,20}?---\n)/g;

/** The line that opens an admonition, tab or card, with its options, or that closes one. It keeps `open` up to date. */
export function readDirective(text: string, line: Line, open: string[]): Foreign | undefined {
  const innermost = open.at(-1);
  if (innermost && closesFence(line, innermost, line.indent)) {
    open.pop();
    return { nodes: [], next: line.next, opensBody: false };
  }
  const [opening] = CONTAINER.exec(line.content) ?? [];
  if (!opening) return undefined;
  const fence = fenceOpener(opening);
  if (fence) open.push(fence);
  const raw = verbatim(text, { start: contentStart(line) + opening.length, end: line.end });
  let body = lineAt(text, line.next);
  while (OPTION.test(body.content)) body = lineAt(text, body.next);
  return { nodes: raw.text ? [{ type: 'paragraph', raw, isTitle: true }] : [], next: body.start, opensBody: true };
}

/** Whether a chapter has a directive, a role or a target, and so is surely MyST. */
export const showsMyst = (text: string): boolean =>
  /^ {0,8}(?:`{3,9}|:{3,9}) ?\{[a-z][\w:-]{2,40}\}|\{[a-z:]{3,20}\}`\w|^\([\w:-]{1,80}\)=$/m.test(text);

/** A line that opens with `%`, which in any other Markdown is text that readers see. */
export function readLineComment(line: Line, isMyst: () => boolean): Foreign | undefined {
  if (!line.content.startsWith('%') || !isMyst()) return undefined;
  const span = { start: contentStart(line), end: line.end };
  return { nodes: [{ type: 'comment', text: line.content.slice(1), span }], next: line.next, opensBody: false };
}

/** The language that a directive of code names. A cell that is meant to fail has none, so that it is taken for no example. */
export function directiveLanguage(info: string, body: string): string | undefined {
  if (info.startsWith('{code-cell}') && body.match(OPENING_OPTIONS)?.[0].includes('raises-exception')) return '';
  const [, directive, language] = CODE.exec(info) ?? [];
  return directive === 'code-cell' && !language ? NOTEBOOK_LANGUAGE : language;
}

/** A fence's body without the options that open it, if the fence is a directive. */
export function withoutOptions(info: string, body: Prose): Prose {
  const hasOptions = info.startsWith('{code-cell}') || (/^\{[a-z-]+\}/.test(info) && body.text.startsWith(':'));
  return hasOptions ? rewrite(body, cutsOf(body.text, OPENING_OPTIONS)) : body;
}
