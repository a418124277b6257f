import type { Block } from '../../model/facts/outlines.js';
import { type FlowBlock, type FlowStep, isStep } from '../../model/flow.js';
import { BASE_EXCEPTIONS } from '../../source/languages/conventions.js';
import { flatten } from './link.js';
import { blocksAround, endingOf, isDeferred } from './position.js';

/** What a handler does with what it catches. `mixed` throws on some paths only. */
export type Handling = 'rethrows' | 'mixed' | 'absorbs';

export interface Fate {
  /** The handlers that it meets, innermost first. */
  handlers: { block: FlowBlock; handling: Handling }[];
  /**
   * `escapes` reaches the caller of the flow's function, `absorbed` ends in the last handler, `mixed` may do either,
   * and `detached` happens in work that nothing waits for.
   */
  end: 'escapes' | 'absorbed' | 'mixed' | 'detached';
}

const simpleName = (type: string): string => type.slice(type.lastIndexOf('.') + 1);

/** Whether a handler catches an error of this class, or an ordinary one. `maybe` when that depends on its ancestry. */
export function catches({ matches }: Block, error?: string): 'yes' | 'no' | 'maybe' {
  const types = matches.map(simpleName);
  const name = error && simpleName(error);
  if (types.length === 0 || types.includes('BaseException') || (name && types.includes(name))) return 'yes';
  if (name && BASE_EXCEPTIONS.has(name)) return 'no';
  if (types.includes('Exception')) return 'yes';
  return types.every((type) => BASE_EXCEPTIONS.has(type)) ? 'no' : 'maybe';
}

export function handlingOf(handler: FlowBlock): Handling {
  const [first] = handler.steps;
  // A promise's handler is a callback.
  const steps =
    (first && isStep(first, 'callback') && handler.steps.length === 1 && first.blocks[0]?.steps) || handler.steps;
  const all = flatten(steps);
  const own = all.filter((at) => at.depth === handler.owner.depth);
  const leavesQuietly = own.some((at) => isStep(at, 'return') || isStep(at, 'continue') || isStep(at, 'break'));
  if (!leavesQuietly && (endingOf(steps.map(({ step }) => step)) === 'throw' || steps.some(neverReturns)))
    return 'rethrows';
  return own.some((at) => isStep(at, 'throw')) || all.some(neverReturns) ? 'mixed' : 'absorbs';
}

/** Whether a step calls a helper that always throws. */
export function neverReturns(at: FlowStep): boolean {
  if (!isStep(at, 'call')) return false;
  if (at.targets.length === 0) return /^_?(?:re)?(?:throw|raise)/.test(at.step.callee.at(-1) ?? '');
  return at.targets.every(({ outline }) => outline.returns === 'never' || endingOf(outline.steps) === 'throw');
}

/** What a failure at a step meets on its way out. `error` is its class, by default the one that the step throws. */
export function fateOfFailure(at: FlowStep, error = isStep(at, 'throw') ? at.step.error : undefined): Fate {
  const handlers: Fate['handlers'] = [];
  let uncertain = false;
  for (const around of blocksAround(at)) {
    if (isDeferred(around) || isUnawaited(around)) return { handlers, end: 'detached' };
    if (!isStep(around.owner, 'try') || around.block?.role !== 'body') continue;
    for (const block of around.owner.blocks) {
      const caught = block.block?.role === 'catch' ? catches(block.block, error) : 'no';
      if (caught === 'no') continue;
      const handling = handlingOf(block);
      handlers.push({ block, handling });
      if (caught === 'yes' && handling === 'absorbs') return { handlers, end: 'absorbed' };
      uncertain ||= handling !== 'rethrows';
      if (caught === 'yes') break;
    }
  }
  return { handlers, end: uncertain ? 'mixed' : 'escapes' };
}

function isUnawaited({ owner, target }: FlowBlock): boolean {
  if (!isStep(owner, 'call') || !target?.outline.async || target.outline.generator) return false;
  const around = owner.within?.owner.step;
  return !owner.step.awaited && !owner.step.returned && !(around?.type === 'try' && around.ofPromise);
}
