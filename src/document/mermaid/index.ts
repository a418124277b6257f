import type { Diagram } from '../../model/diagram.js';
import { allMatches } from '../../model/matches.js';
import { type Prose, spanOf } from '../../model/prose.js';
import { MAX_DIAGRAM_CHARACTERS, MAX_DIAGRAM_EDGES, MAX_NESTING, refusal } from '../limits.js';
import { DiagramBuilder, type Parsed, type Reader } from './builder.js';
import { masked } from './mask.js';

const TYPES: { type: Diagram['type']; header: RegExp; load(): Promise<{ read: Reader }> }[] = [
  { type: 'flowchart', header: /^(?:flowchart|graph)\b/, load: () => import('./flowchart.js') },
  { type: 'state', header: /^stateDiagram\b/, load: () => import('./state.js') },
  { type: 'sequence', header: /^sequenceDiagram\b/, load: () => import('./sequence.js') },
  { type: 'class', header: /^classDiagram\b/, load: () => import('./class.js') },
];

const LIMITS = { maxEdges: MAX_DIAGRAM_EDGES, maxNodes: MAX_DIAGRAM_EDGES, maxDepth: MAX_NESTING };
/** Front matter, directives and comments, which may stand before the header. */
const PREAMBLE = /^\s*(?:---[^\S\n]*\n[\s\S]*?\n[^\S\n]{0,80}---[^\S\n]*\n)?(?:\s|%%\{[\s\S]{0,20000}?\}%%|%%.*)*/;
const COMMENT = /^[ \t]{0,200}%%(?!\{)(.*)/gm;
/** A first line that is surely no diagram type: an arrow, or one of the headers above in the wrong case. */
const NO_HEADER = /^(?:.{0,200}(?:-->|->>)|(?:flowchart|graph|(?:state|sequence|class) ?diagram)\b)/i;

function commentsOf(source: Prose): Diagram['comments'] {
  return allMatches(source.text, COMMENT).map(({ 0: line, 1: text = '', index }) => ({
    text,
    span: spanOf(source, index + line.indexOf('%%'), index + line.length),
  }));
}

/** An unclosed block is often only the echo of a bad line inside it, so any other error comes first. */
function firstError({ diagnostics }: Parsed): Parsed['diagnostics'][number] | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return (
    errors.find(({ code }) => code.endsWith('_LIMIT')) ??
    errors.find(({ code }) => code !== 'UNCLOSED_BLOCK') ??
    errors[0]
  );
}

/** The error's place is kept to one line, and is never empty. */
function errorAt(source: Prose, message: string, start: number, end: number): Diagram['error'] {
  const from = Math.max(0, Math.min(start, source.text.trimEnd().length - 1));
  const line = /^.*/.exec(source.text.slice(from, end))?.[0] ?? '';
  return { message: message.replace(/\s+/g, ' '), span: spanOf(source, from, from + Math.max(1, line.length)) };
}

/** The only door to Mermaid's parsers. A diagram that they refuse has an error, and parts only after a common slip. */
export async function readDiagram(source: Prose, chapter: string): Promise<Diagram> {
  const refuse = (excess: string) => refusal(chapter, spanOf(source).start, `the diagram has ${excess}; split it`);
  if (source.text.length > MAX_DIAGRAM_CHARACTERS) throw refuse(`more than ${MAX_DIAGRAM_CHARACTERS} characters`);
  const start = PREAMBLE.exec(source.text)?.[0].length ?? 0;
  const body = source.text.slice(start);
  const known = TYPES.find(({ header }) => header.test(body));
  const builder = new DiagramBuilder(source);
  const diagram = (): Diagram => ({ type: known?.type ?? 'other', ...builder.parts(), comments: commentsOf(source) });
  if (!known) {
    const message = 'Expected a diagram type, such as `flowchart TD` or `sequenceDiagram`, on the first line.';
    return NO_HEADER.test(body)
      ? { ...diagram(), error: errorAt(source, message, start, source.text.length) }
      : diagram();
  }
  const { read } = await known.load();
  const parsed = read(source.text, LIMITS);
  const error = firstError(parsed);
  if (error?.code.endsWith('_LIMIT')) {
    throw refuse(`more than ${MAX_DIAGRAM_EDGES} edges or nodes, or groups nested more than ${MAX_NESTING} deep`);
  }
  const readable = error ? read(masked(source.text, known.type), LIMITS) : parsed;
  if (!firstError(readable)) readable.build(builder);
  return error
    ? { ...diagram(), error: errorAt(source, error.message, error.range.start, error.range.end) }
    : diagram();
}
