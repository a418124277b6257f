import type { Block, CallbackStep, FileOutlines, FunctionOutline, Step, Variable } from '../model/facts/outlines.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { LineRange } from '../model/position.js';

/** What becomes of an expression's value. */
export type Use = 'awaited' | 'returned' | undefined;

/** Where an outline reader stands in a file. */
export interface OutlineScope {
  file: FileOutlines;
  /** The index of the function being read. Absent outside functions. */
  index?: number;
  owners: string[];
  className?: string;
  /** Where declarations and steps go. */
  variables: Variable[];
  steps: Step[];
}

export const moduleScope = (file: FileOutlines): OutlineScope => ({
  file,
  owners: [],
  variables: file.variables,
  steps: [],
});

type Heading = Omit<FunctionOutline, 'owners' | 'parent' | 'className' | 'variables' | 'steps'>;

/** Adds a function to the file, and gives the scope in which its body is read. */
export function enterFunction(heading: Heading, outer: OutlineScope): OutlineScope & { index: number } {
  const { file, owners, className } = outer;
  const outline: FunctionOutline = { ...heading, owners, parent: outer.index, className, variables: [], steps: [] };
  return {
    file,
    className,
    index: file.functions.push(outline) - 1,
    owners: heading.name ? [...owners, heading.name] : owners,
    variables: outline.variables,
    steps: outline.steps,
  };
}

/** The steps that `read` finds, kept apart from the scope's own. */
export function stepsOf(scope: OutlineScope, read: (inner: OutlineScope) => void): Step[] {
  const inner: OutlineScope = { ...scope, steps: [] };
  read(inner);
  return inner.steps;
}

export const block = (role: Block['role'], lines: LineRange, steps: Step[], matches: string[] = []): Block => ({
  role,
  ...lines,
  matches,
  steps,
});

export const callback = (via: string[], deferred: boolean, lines: LineRange, steps: Step[]): CallbackStep => ({
  type: 'callback',
  ...lines,
  via,
  deferred,
  blocks: [block('body', lines, steps)],
});

export const asKept = (step: Step): Step => (step.type === 'callback' ? { ...step, kept: true } : step);

const fieldsOf = memoByObject((_: FileOutlines) => new Map<string, Variable>());

/** Records a field once, keeping the first type and the first origin that are known. */
export function declareField({ file, className }: OutlineScope, field: Variable): void {
  if (!className) return;
  const known = remembered(fieldsOf(file), `${className}.${field.name}`, () => {
    const first = { ...field, owner: className, parameter: undefined };
    file.variables.push(first);
    return first;
  });
  known.type ??= field.type;
  known.origin ??= field.origin;
  if (known.reads.length === 0) known.reads = field.reads;
}

const MAX_TEXT = 120;

export function oneLine(text: string): string {
  const line = text
    .slice(0, MAX_TEXT * 8)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT - 1)}…` : line;
}

const EMITTER =
  /^_?(?:emit|dispatch|publish|fire|trigger|broadcast|notify|send|post_?[Mm]essage)(?![a-z])|(?:_send|_emit|Emit)$/;
/** These take all sorts of strings, so only one shaped like `tool/call` or `user.created` counts. */
const RECORDER = /^(?:append|record|track)(?:_?[Ee]vent)?$/;

/** The event of a call, given the string or the class of message that leads its arguments. */
export function eventOf(callee: readonly string[], text?: string, message?: string): string | undefined {
  const name = callee.at(-1) ?? '';
  if (EMITTER.test(name)) return text && /^[\w/:.-]+$/.test(text) ? text : message;
  return RECORDER.test(name) && text && /^[\w-]+(?:[/:.][\w-]+)+$/.test(text) ? text : undefined;
}

const MAX_NAMES = 12;

export function errorNamesIn(text: string): string[] {
  return [...new Set(text.match(/\b[A-Z][A-Z\d_]{3,60}\b|\b[A-Z]\w{3,60}(?=[(.<]|$)/g))].slice(0, MAX_NAMES);
}

/** Without the `break`s that only end a case. */
export function unbroken(steps: Step[]): Step[] {
  for (const step of steps) {
    if (step.type !== 'branch' && step.type !== 'try') continue;
    for (const inner of step.blocks) inner.steps = unbroken(inner.steps);
  }
  return steps.filter((step) => step.type !== 'break');
}
