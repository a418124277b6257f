import type { Element } from '../../../src/model/claims/diagrams.js';
import type { Flow, FlowStep } from '../../../src/model/flow.js';
import { blocksAround, isDeferred } from '../../../src/resolve/flow/position.js';
import { matchByName, matchByText, type Parties } from './match-names.js';
import { matchByWords } from './match-words.js';

/** The steps of a flow that one element of a diagram may stand for. */
export interface Match {
  /** In the flow's order. */
  steps: FlowStep[];
  /** Set when it stands for the flow's function as a whole. */
  whole?: boolean;
  /** Set when its neighbours chose these among more steps, which is no proof. */
  inferred?: boolean;
  /** Whether the label names them, and does not just share words with them. */
  named: boolean;
  /** Whether the label tells of something that is done, and not of a component, a value or an outcome. */
  acts: boolean;
  /** About the number of telling words that they share. */
  strength: number;
}

const NAMED_STRENGTH = 3;
const EVENT = /^[a-z-]+\/[a-z-]+$/;

/** A step that the function takes itself is meant sooner than its like in some helper's later work. */
function atHand(steps: FlowStep[]): FlowStep[] {
  const isPutOff = (at: FlowStep) => at.depth > 0 && blocksAround(at).some(isDeferred);
  const own = steps.filter(({ depth }) => depth === 0);
  return steps.filter((at) => !isPutOff(at) || !own.some((each) => calleeOf(each) === calleeOf(at)));
}

const calleeOf = ({ step }: FlowStep): string | undefined => (step.type === 'call' ? step.callee.at(-1) : undefined);

/** What an element stands for in a flow. */
export function matchElement(flow: Flow, element: Element, parties: Parties): Match | undefined {
  const mayAct = element.role !== 'block' && element.role !== 'reply';
  const named = matchByText(flow, element) ?? matchByName(flow, element, parties);
  if (named)
    return { ...named, steps: atHand(named.steps), named: true, acts: named.acts && mayAct, strength: NAMED_STRENGTH };
  // It is about a function or an event that this flow does not reach.
  const namesAnother = element.names.some(({ shape, written }) => shape === 'call' || EVENT.test(written));
  const worded = namesAnother || element.role === 'reply' ? undefined : matchByWords(flow, element, parties.receiver);
  // An edge's words are more often a condition or an outcome than a step.
  return (
    worded && {
      ...worded,
      steps: atHand(worded.steps),
      named: false,
      acts: worded.acts && mayAct && element.role !== 'edge',
    }
  );
}
