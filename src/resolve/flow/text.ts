import type { Block, Step } from '../../model/facts/outlines.js';
import { type Flow, type FlowBlock, type FlowStep, isStep, routineName } from '../../model/flow.js';
import { conventionsOf } from '../../source/languages/conventions.js';
import { isIncidental, isLogging } from './calls.js';

/** A step in a few words of pseudocode, in the terms of its file's language when `path` is given. */
export function stepText(step: Step, path = ''): string {
  // The body of a callback is shown as steps of its own.
  const text = pseudocode(step).replace(/=> \{.{30,}$/, '=> …');
  const { self, raise } = conventionsOf(path);
  return text
    .replace(/^(await )?this\./, `$1${self}`)
    .replace(/^throw(?: |$)/, raise)
    .trimEnd();
}

function pseudocode(step: Step): string {
  switch (step.type) {
    case 'call': {
      // A macro has an unknown owner only so that it is not followed.
      const parts = step.callee.at(-1)?.endsWith('!') ? step.callee.slice(-1) : step.callee;
      const callee = `${step.constructs ? 'new ' : ''}${parts.map((part) => part || '…').join('.')}`;
      return `${step.awaited ? 'await ' : ''}${callee}(${step.event ? `'${step.event}'` : ''})`;
    }
    case 'assign':
      return `${step.target.join('.')} ${/^\S{0,3}= /.test(step.value) ? '' : '= '}${step.value}`;
    case 'branch':
      return `${step.form === 'switch' ? 'switch' : 'if'} ${step.condition.text}`;
    case 'loop':
      return step.form === 'forever' ? 'loop' : `${step.form === 'each' ? 'for' : 'while'} ${step.condition.text}`;
    case 'callback':
      return [step.deferred ? 'later' : 'callback', ...step.via.slice(-1)].join(', from ');
    case 'register':
      return `handler ${step.name}`.trimEnd();
    case 'await':
    case 'return':
    case 'throw':
    case 'yield':
      return `${step.type} ${step.value ?? ''}`.trimEnd();
    default:
      return step.type;
  }
}

const blockText = ({ role, matches }: Block): string => `${role} ${matches.join(', ')}`.trimEnd();

/** A flow as indented lines, each with its line number. Shows as many levels of helpers as fit in `maxLines`. */
export function flowText(flow: Flow, maxLines = 40): string {
  const { path, outline } = flow.routine;
  const deepest = flow.steps.reduce((depth, at) => Math.max(depth, at.depth), 0);
  let lines = linesOf(flow.body, 1, deepest);
  for (let depth = deepest - 1; depth >= 0 && lines.length > maxLines; depth--) lines = linesOf(flow.body, 1, depth);
  const cut = lines.length > maxLines ? [`      … +${lines.length - maxLines}`] : [];
  return [`${routineName(flow.routine)}  ${path}:${outline.line}`, ...lines.slice(0, maxLines), ...cut].join('\n');
}

const numbered = (line: number, indent: number, text: string): string =>
  `${String(line).padStart(4)}${'  '.repeat(indent)}${text}`;

/** Work on values in memory says nothing of control flow. */
function isShown(at: FlowStep): boolean {
  if (isStep(at, 'branch') && at.step.form === 'expression') return at.blocks.some(({ steps }) => steps.some(isShown));
  return isLogging(at) || !isIncidental(at);
}

function linesOf(steps: readonly FlowStep[], indent: number, maxDepth: number): string[] {
  return steps
    .filter(isShown)
    .flatMap((at) => [
      numbered(at.step.line, indent, stepText(at.step, at.routine.path)),
      ...at.blocks.flatMap((block) => blockLines(block, indent, maxDepth)),
    ]);
}

function blockLines({ owner, block, target, steps }: FlowBlock, indent: number, maxDepth: number): string[] {
  if (target) {
    if (owner.depth >= maxDepth || steps.length === 0) return [];
    const place = target.path === owner.routine.path ? '' : `  ${target.path}`;
    const title = numbered(target.outline.line, indent + 1, `in ${routineName(target)}${place}`);
    return [title, ...linesOf(steps, indent + 2, maxDepth)];
  }
  const isTitled = block && block.role !== 'body' && block.role !== 'then';
  return [
    ...(isTitled ? [numbered(block.line, indent, blockText(block))] : []),
    ...linesOf(steps, indent + 1, maxDepth),
  ];
}
