import type { Element } from '../../../src/model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../../src/model/flow.js';
import { memoByObject } from '../../../src/model/memo.js';
import { negationIn } from '../../../src/phrases/negation.js';
import { knownTests } from '../../../src/resolve/flow/conditions.js';
import { guardsOf } from '../../../src/resolve/flow/position.js';
import { canProve } from '../../../src/resolve/policy.js';
import { stemsOf } from '../terms.js';
import type { Drawing } from './drawings.js';
import type { BoundDiagram } from './index.js';
import { certaintyOf, isAction, MOST_STEPS, stepsOf } from './precedence.js';
import { neighboursOf } from './walk.js';

/** A yes or no arrow, from a decision that is a test of the code to a step that this test guards. */
export interface Answer {
  drawing: Drawing;
  decision: Element;
  edge: Element;
  target: Element;
  branch: FlowStep;
  test: string;
  /** Whether the code takes the step on the drawn answer, and not on the other. */
  agrees: boolean;
  /** Whether the decision spells the test out, and does not only have its words. */
  spelt: boolean;
}

/** A flag, a field or a call, whose name says what is true when it holds. */
const PLAIN_TEST = /^(?:await )?(?:[\w$#]+\??\.)*#?(\w+)(?:\([^()]*\))?$/;

const compact = (text: string): string => text.replace(/\b(?:this|self)\.|\(\)|[\s?？]/g, '');

function reading({ text, terms }: Element, test: string): 'spelt' | 'worded' | undefined {
  const name = PLAIN_TEST.exec(test)?.[1];
  if ([test, name].some((each) => each && compact(each) === compact(text))) return 'spelt';
  // "Is the list empty?" has the word of the test `list`, and the other answer. So every word must be the test's.
  const [own, all] = [stemsOf(name ?? ''), stemsOf(test)];
  const isDenied = negationIn(text) !== undefined || /[!<>=]|(?<!是)[不无未没非否]/.test(text);
  const isCovered = own.length > 0 && own.every((stem) => terms.some(({ stems }) => stems.includes(stem)));
  const saysNoMore = terms.every(({ stems, aside }) => aside || stems.some((stem) => all.includes(stem)));
  const isPredicate = /^_?(?:is|has|should|can|needs?)[A-Z_]|ed$/.test(name ?? '');
  return isCovered && saysNoMore && isPredicate && !isDenied ? 'worded' : undefined;
}

function answerOf(drawing: Drawing, decision: Element, edge: Element, target: Element): Answer | undefined {
  const steps = stepsOf(drawing, target);
  if (!isAction(drawing, target) || !canProve(certaintyOf(drawing, target)) || steps.length > MOST_STEPS)
    return undefined;
  const known = steps.map((at) =>
    guardsOf(drawing.flow, at)
      .flatMap((guard) => knownTests(guard).map((test) => ({ ...test, branch: guard.branch })))
      .findLast(({ text }) => reading(decision, text)),
  );
  const [first] = known;
  if (!first || known.some((each) => each?.holds !== first.holds)) return undefined;
  const agrees = first.holds === edge.cues.includes('yes');
  // The same test in another place may lead to the step on the drawn answer.
  const places = drawing.flow.steps.filter((at) => isStep(at, 'branch') && at.step.condition.text.includes(first.text));
  if (!agrees && new Set(places.map(({ step }) => step)).size > 1) return undefined;
  const spelt = reading(decision, first.text) === 'spelt';
  return { drawing, decision, edge, target, branch: first.branch, test: first.text, agrees, spelt };
}

export const answersIn = memoByObject(({ claim, drawings }: BoundDiagram): Answer[] =>
  claim.elements.flatMap((edge) => {
    if (edge.role !== 'edge' || !(edge.cues.includes('yes') || edge.cues.includes('no'))) return [];
    const [[decision], [target]] = [neighboursOf(claim, edge, 'previous'), neighboursOf(claim, edge, 'next')];
    // An arrow back to an earlier step starts a new pass, in which the test is made again.
    if (!decision || !target || (target.cycle !== undefined && target.span.start < decision.span.start)) return [];
    const answers = drawings.flatMap((drawing) => answerOf(drawing, decision, edge, target) ?? []);
    return answers.find(({ agrees }) => agrees) ?? answers[0] ?? [];
  }),
);
