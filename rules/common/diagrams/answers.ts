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
  /** The test's value where the step runs. */
  holds: boolean;
  /** Whether the code takes the step on the drawn answer, and not on the other. */
  agrees: boolean;
  /** Whether the decision spells the test out, and does not only have its words. */
  spelt: boolean;
}

/** A flag, a field or a call, whose name says what is true when it holds. */
const PLAIN_TEST = /^(?:await )?(?:[\w$#]+\??\.)*#?(\w+)(?:\([^()]*\))?$/;

/** A test of whether a value is there, with the operator that tells which way round. */
const PRESENCE = /^([\w$#.?]+) (is not|is|[!=]==?) (?:None|null|undefined|nil)$/;
const COMPARISON = /^([^<>=!]+?) ?([<>]=?) ?([^<>=!]+)$/;
const OPPOSITES: Record<string, string> = { '<': '>=', '>': '<=', '<=': '>', '>=': '<' };
const ASKS_FOR = /^(?:是否)?(?:有|存在|has |is there (?:an? )?)|(?:是否)?存在(?=[?？]?$)/i;

const compact = (text: string): string => text.replace(/\b(?:this|self)\.|\(\)|[\s?？_]/g, '').toLowerCase();

/** How a decision asks a test: by spelling it out or only in its words, and whether yes means that the test holds. */
interface Reading {
  spelt: boolean;
  same: boolean;
}

/** A label may shorten each side of a comparison, as `count > max` does `this.count > options.maxCount`. */
function readComparison(label: string, test: string): Reading | undefined {
  const [, left = '', asked = '', right = ''] = COMPARISON.exec(label.replace(/[?？]$/, '')) ?? [];
  const [, ownLeft = '', operator = '', ownRight = ''] = COMPARISON.exec(test) ?? [];
  const shortens = (side: string, own: string) =>
    compact(side) === compact(own) ||
    (stemsOf(side).length > 0 && stemsOf(side).every((stem) => stemsOf(own).includes(stem)));
  if (!asked || ![operator, OPPOSITES[operator]].includes(asked)) return undefined;
  return shortens(left, ownLeft) && shortens(right, ownRight) ? { spelt: false, same: asked === operator } : undefined;
}

function read({ text, terms }: Element, test: string): Reading | undefined {
  if (compact(test) === compact(text)) return { spelt: true, same: true };
  const [, value = test, operator = 'not'] = PRESENCE.exec(test) ?? [];
  const name = PLAIN_TEST.exec(value)?.[1];
  if (!name) return readComparison(text, test);
  const asked = compact(text.replace(ASKS_FOR, ''));
  if (asked === compact(name) || asked === compact(value))
    return { spelt: value === test, same: /not|!/.test(operator) };
  // "Is the list empty?" has the word of the test `list`, and the other answer. So every word must be the test's.
  const [own, all] = [stemsOf(name), stemsOf(test)];
  const isDenied = negationIn(text) !== undefined || /[!<>=]|(?<!是)[不无未没非否]/.test(text);
  const isCovered = own.length > 0 && own.every((stem) => terms.some(({ stems }) => stems.includes(stem)));
  const saysNoMore = terms.every(({ stems, aside }) => aside || stems.some((stem) => all.includes(stem)));
  const isPredicate = value === test && /^_?(?:is|has|should|can|needs?)[A-Z_]|ed$/.test(name);
  return isCovered && saysNoMore && isPredicate && !isDenied ? { spelt: false, same: true } : undefined;
}

function answerOf(drawing: Drawing, decision: Element, edge: Element, target: Element): Answer | undefined {
  const steps = stepsOf(drawing, target);
  if (!isAction(drawing, target) || !canProve(certaintyOf(drawing, target)) || steps.length > MOST_STEPS)
    return undefined;
  const known = steps.map((at) =>
    guardsOf(drawing.flow, at)
      .flatMap((guard) => knownTests(guard).map((test) => ({ ...test, guard, reading: read(decision, test.text) })))
      .findLast(({ reading }) => reading),
  );
  const [first] = known;
  if (!first?.reading || known.some((each) => each?.text !== first.text || each.holds !== first.holds))
    return undefined;
  const { text: test, holds, guard, reading } = first;
  const agrees = (holds === reading.same) === edge.cues.includes('yes');
  // The same test in another place may lead to the step on the drawn answer.
  const places = drawing.flow.steps.filter((at) => isStep(at, 'branch') && at.step.condition.text.includes(test));
  if (!agrees && new Set(places.map(({ step }) => step)).size > 1) return undefined;
  return { drawing, decision, edge, target, branch: guard.branch, test, holds, agrees, spelt: reading.spelt };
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
