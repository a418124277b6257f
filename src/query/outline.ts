import { InputError } from '../model/errors.js';
import { type FlowStep, type Routine, routineName } from '../model/flow.js';
import type { OutlinedFunction, OutlinedStep, Outlines } from '../model/outlined.js';
import type { Located, Snapshot } from '../model/source.js';
import { isIncidental } from '../resolve/flow/calls.js';
import { flowOf } from '../resolve/flow/link.js';
import { bodiesOf, routinesWithin } from '../resolve/flow/routines.js';
import { settingReadBy } from '../resolve/flow/settings.js';
import { flowText, stepText } from '../resolve/flow/text.js';
import { type ProjectOptions, withSession } from '../session/session.js';
import { isTestPath } from '../source/file-kinds.js';
import { declarationsOfSymbol, plainSymbol } from './locate.js';

export interface OutlineOptions extends ProjectOptions {
  /** A function, `Class.method`, or `function.handler` for one that is written inside another. */
  symbol: string;
  /** Only the functions in files whose path holds this text. */
  file?: string;
  /** How many levels of helpers to inline. Default: 2. */
  depth?: number;
}

const MOST_FUNCTIONS = 8;
const MOST_DEPTH = 5;

/** A function's guards, calls, emits, handlers and exits at head, in order. */
export const outline = ({ symbol, file, depth, ...options }: OutlineOptions): Promise<Outlines> =>
  withSession(options, ({ sources: [{ head }] }) => outlineIn(head, { symbol, file, depth }));

export async function outlineIn(
  head: Snapshot,
  { symbol: written, file = '', depth = 2 }: OutlineOptions,
): Promise<Outlines> {
  const symbol = plainSymbol(written);
  if (!/[\p{L}\d]/u.test(symbol)) throw new InputError('Give a function to outline, such as connect or Client.close.');
  if (!Number.isInteger(depth) || depth < 0 || depth > MOST_DEPTH) {
    throw new InputError(`The depth must be a whole number from 0 to ${MOST_DEPTH}.`);
  }
  const functions: Outlines['functions'] = [];
  for (const routine of await routinesFor(head, symbol, file)) {
    const flow = await flowOf(head, routine, depth);
    const text = flowText(flow, Number.POSITIVE_INFINITY);
    functions.push({ ...outlined(routine, flow.body), text, truncated: flow.truncated });
  }
  return { symbol, snapshot: { ref: head.ref, commit: head.commit }, functions };
}

async function routinesFor(snapshot: Snapshot, symbol: string, file: string): Promise<Routine[]> {
  const [name = '', owner] = symbol.split(/\.#?|::|#/).toReversed();
  const owners = owner ? await snapshot.declarations(owner) : [];
  const declarations = await declarationsOfSymbol(snapshot, symbol);
  const inside = (await Promise.all(owners.map((each) => routinesWithin(snapshot, each)))).flat();
  const bodies = [...(await bodiesOf(snapshot, declarations)), ...inside.filter((each) => each.outline.name === name)];
  const all = [...new Set(bodies)].filter(({ path }) => path.includes(file));
  const found = all.some(({ path }) => !isTestPath(path)) ? all.filter(({ path }) => !isTestPath(path)) : all;
  if (found.length === 0) throw new InputError(whyNone(snapshot, symbol, file, declarations));
  if (found.length <= MOST_FUNCTIONS) return found;
  throw new InputError(
    `${found.length} functions are called "${symbol}". Name the class too, or choose with --file, such as --file ${found[0]?.path}.`,
  );
}

function whyNone({ ref }: Snapshot, symbol: string, file: string, declarations: Located[]): string {
  const [first] = declarations.filter(({ path }) => path.includes(file));
  if (!first)
    return `No function "${symbol}" is declared at ${ref}${file && ` in a path that holds "${file}"`}. Look for it with crossreview locate.`;
  if (first.hasBody) return `The body of "${symbol}" in ${first.path} could not be read.`;
  return `The ${first.kind} "${symbol}" has no body to outline. Name a function or a method.`;
}

function outlined(routine: Routine, steps: readonly FlowStep[]): OutlinedFunction {
  const { line, endLine } = routine.outline;
  return { name: routineName(routine), path: routine.path, line, endLine, steps: steps.map(outlinedStep) };
}

function outlinedStep(at: FlowStep): OutlinedStep {
  const { step } = at;
  const blocks = at.blocks.flatMap(({ block, steps }) => (block ? [{ ...block, steps: steps.map(outlinedStep) }] : []));
  const targets = at.blocks.flatMap(({ target, steps }) => (target ? [outlined(target, steps)] : []));
  const setting = step.type === 'branch' && settingReadBy(step.condition, at.routine);
  return {
    type: step.type,
    line: step.line,
    endLine: step.endLine,
    text: stepText(step, at.routine.path),
    ...(step.type === 'call' && step.event && { event: step.event }),
    ...(setting && { setting }),
    ...(step.type === 'callback' && step.deferred && { deferred: true }),
    ...(step.type === 'loop' && step.form === 'forever' && { endless: true }),
    ...(isIncidental(at) && { incidental: true }),
    ...(blocks.length > 0 && { blocks }),
    ...(targets.length > 0 && { targets }),
  };
}
