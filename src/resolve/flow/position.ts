import type { BranchStep, CallStep, LoopStep, Step } from '../../model/facts/outlines.js';
import { type Flow, type FlowBlock, type FlowStep, isStep } from '../../model/flow.js';
import { isContextManager } from '../../source/languages/conventions.js';
import { flatten } from './link.js';

/** The blocks around a step, innermost first, through inlined calls too. */
export function blocksAround(at: FlowStep): FlowBlock[] {
  const blocks: FlowBlock[] = [];
  for (let block = at.within; block; block = block.owner.within) blocks.push(block);
  return blocks;
}

/** The calls that lead from the flow's function to a step, outermost first. */
export function chainTo(at: FlowStep): FlowStep<CallStep>[] {
  return blocksAround(at)
    .map((block) => block.owner)
    .filter((owner) => isStep(owner, 'call'))
    .reverse();
}

/** Innermost first. */
export function loopsAround(at: FlowStep): FlowStep<LoopStep>[] {
  return blocksAround(at)
    .map((block) => block.owner)
    .filter((owner) => isStep(owner, 'loop'));
}

export type Ending = 'return' | 'throw' | 'break' | 'continue';

/** How a block always ends, or undefined when control can run off its end. */
export function endingOf(steps: readonly Step[]): Ending | undefined {
  for (const step of steps) {
    if (step.type === 'return' || step.type === 'throw' || step.type === 'break' || step.type === 'continue') {
      return step.type;
    }
    const isExhaustive = step.type === 'branch' && step.blocks.some((block) => block.role === 'else');
    if (!isExhaustive && step.type !== 'try') continue;
    const endings = step.blocks.filter((block) => block.role !== 'finally').map((block) => endingOf(block.steps));
    if (endings.every(Boolean)) return endings.find((ending) => ending !== 'throw') ?? 'throw';
  }
  return undefined;
}

/** A branch that decides whether a step runs. */
export interface Guard {
  branch: FlowStep<BranchStep>;
  /** The arm that holds the step, or the one that leaves before it. */
  arm: FlowBlock;
  /** Set when the step comes after the branch, and the arm leaves in this way. */
  leaves?: Ending;
}

/** The branches that hold a step, and those before it that may leave first. Outermost first. */
export function guardsOf(flow: Flow, at: FlowStep): Guard[] {
  const guards: Guard[] = [];
  for (let inner: FlowStep | undefined = at; inner; inner = inner.within?.owner) {
    const { index, within } = inner;
    const earlier = (within?.steps ?? flow.body).filter((sibling) => sibling.index < index);
    guards.unshift(...earlier.flatMap((sibling) => earlyExits(sibling, true)));
    if (within && isStep(within.owner, 'branch')) guards.unshift({ branch: within.owner, arm: within });
  }
  return guards;
}

function earlyExits(at: FlowStep, jumpsLeave: boolean): Guard[] {
  if (isStep(at, 'call') || isStep(at, 'callback')) return [];
  return at.blocks.flatMap((arm) => {
    const leaves = endingOf(arm.block?.steps ?? []);
    const skips = leaves === 'return' || leaves === 'throw' || (leaves && jumpsLeave);
    if (skips && isStep(at, 'branch')) return [{ branch: at, arm, leaves }];
    return arm.steps.flatMap((step) => earlyExits(step, jumpsLeave && !isStep(at, 'loop')));
  });
}

/**
 * Which of two steps runs first in one pass through the code. `exclusive` steps never run in the same pass;
 * `unordered` ones lie in separate deferred callbacks, in and after a kept one, or either side of a `yield`.
 * A call is `before` the steps of its own target.
 */
export function orderOf(a: FlowStep, b: FlowStep): 'before' | 'after' | 'same' | 'exclusive' | 'unordered' {
  if (a === b) return 'same';
  if (a.index > b.index) {
    const reverse = orderOf(b, a);
    return reverse === 'before' ? 'after' : reverse === 'after' ? 'before' : reverse;
  }
  const [aroundA, aroundB] = [blocksAround(a), blocksAround(b)];
  const onlyA = aroundA.filter((block) => !aroundB.includes(block));
  const onlyB = aroundB.filter((block) => !aroundA.includes(block));
  const [topA, topB] = [onlyA.at(-1), onlyB.at(-1)];
  if (topA && topB && topA.owner === topB.owner && areAlternatives(topA, topB)) return 'exclusive';
  if (leavesBefore(onlyA, onlyB)) return 'exclusive';
  if (onlyA.some((block) => isKept(block) || mayResumeLater(block, a, onlyB))) return 'unordered';
  if (onlyA.some(isDeferred)) return onlyB.some(isDeferred) ? 'unordered' : 'after';
  return 'before';
}

/** Whether a block runs after its function has gone on: a timer's callback or a task. */
export const isDeferred = ({ owner }: FlowBlock): boolean => isStep(owner, 'callback') && owner.step.deferred;

/** Whether a block is stored, to run at a time that its function does not show. */
export const isKept = ({ owner }: FlowBlock): boolean => isStep(owner, 'callback') && owner.step.kept === true;

/** Whether a step follows a `yield` in an inlined generator, and so may wait for the `with` block or loop that uses it. */
function mayResumeLater({ target, steps }: FlowBlock, at: FlowStep, aroundLater: FlowBlock[]): boolean {
  if (!target?.outline.generator) return false;
  const isInterleaved = isContextManager(target.outline) || aroundLater.some(({ owner }) => isStep(owner, 'loop'));
  return isInterleaved && flatten(steps).some((each) => isStep(each, 'yield') && each.index < at.index);
}

function areAlternatives(a: FlowBlock, b: FlowBlock): boolean {
  return !isStep(a.owner, 'try') || (a.block?.role === 'catch' && b.block?.role !== 'finally');
}

/** Whether the earlier step lies in an arm that leaves the function or the pass that the later one is in. */
function leavesBefore(onlyEarlier: FlowBlock[], onlyLater: FlowBlock[]): boolean {
  if (onlyLater.at(-1)?.block?.role === 'finally') return false;
  let insideLoop = false;
  for (const { owner, block } of onlyEarlier.toReversed()) {
    if (!block || isStep(owner, 'callback')) return false;
    insideLoop ||= isStep(owner, 'loop');
    const ending = isStep(owner, 'branch') || block.role === 'catch' ? endingOf(block.steps) : undefined;
    if (ending === 'return' || (ending === 'throw' && onlyLater.at(-1)?.block?.role !== 'catch')) return true;
    if (!insideLoop && (ending === 'break' || ending === 'continue')) return true;
  }
  return false;
}

/** Whether the condition is true where the guarded step runs. */
export const isTaken = ({ arm, leaves }: Guard): boolean => (arm.block?.role !== 'else') === (leaves === undefined);
