import type { DiagramEdge } from '../../src/model/diagram.js';
import { routineName } from '../../src/model/flow.js';
import type { Outcome, Supported } from '../../src/model/rule.js';
import { pointerToRoutine, pointerToStep } from '../../src/resolve/flow/evidence.js';
import { flowText } from '../../src/resolve/flow/text.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { canProve } from '../../src/resolve/policy.js';
import { hasOutlines } from '../../src/source/languages/conventions.js';
import { extending, judgeClasses, meansSupertype, memberOfType, typesIn } from '../common/diagrams/classes.js';
import { evidenceFor } from '../common/diagrams/finding.js';
import { type BoundDiagram, diagramRule, whyBound } from '../common/diagrams/index.js';
import { wordingOf } from '../common/diagrams/participants.js';
import { stepsOf } from '../common/diagrams/precedence.js';
import type { Answer } from '../diagram-condition/answers.js';
import { answersIn } from '../diagram-condition/answers.js';
import type { JudgedMessage } from '../diagram-message/calls.js';
import { judgedMessagesIn } from '../diagram-message/calls.js';
import { transitionsIn } from '../diagram-transition/transitions.js';
import * as messages from './messages.js';
import { type TakenEdge, takenEdge } from './steps.js';

const MOST_NAMES = 12;

type Confirmation = Omit<Supported, 'status'>;

async function ofRelation(bound: BoundDiagram, edge: DiagramEdge): Promise<Confirmation | undefined> {
  const { from, to, relation, label } = edge;
  const types = await typesIn(bound);
  const inherits = relation === 'inherits';
  const shown = inherits ? extending(types, from, to) : memberOfType(types, from, to);
  if (shown && inherits && !(await meansSupertype(bound, shown, to))) return undefined;
  return (
    shown && {
      message: messages.relationDeclared({ from, to, inherits }),
      unchecked: inherits && !label ? undefined : messages.edgeRest({ rest: 'relation' }),
      evidence: [pointerTo(bound.snapshot, { ...shown, endLine: shown.line })],
    }
  );
}

function ofAnswer(bound: BoundDiagram, { drawing, target, step, branch, test, holds }: Answer): Confirmation {
  return {
    message: messages.answerAgrees({ routine: routineName(branch.routine), test, holds }),
    unchecked: messages.edgeRest({ rest: 'ends' }),
    binding: whyBound(drawing),
    evidence: [pointerToStep(bound.snapshot, branch), ...evidenceFor(bound, target, step)],
  };
}

/** A message says no more than that a call is made when it has no arguments, stands in no block and is in its place. */
function ofCall(bound: BoundDiagram, judged: JudgedMessage & { verdict: 'made' }, taken?: TakenEdge): Confirmation {
  const { element, method, made, receiver } = judged;
  const isPlaced = taken?.whole && stepsOf(taken.drawing, element).some(({ step }) => step === made.step);
  const isBare = wordingOf(element) === `${method}()` && made.step.arguments.length === 0;
  const isUnconditional = !made.within && bound.diagram.edges[element.edge ?? -1]?.group === undefined;
  const isWhole = isBare && isUnconditional && isPlaced && canProve(receiver.certainty);
  return {
    message: messages.callMade({ caller: routineName(made.routine), method, receiver: receiver.declaration.name }),
    unchecked: isWhole ? undefined : messages.edgeRest({ rest: 'call' }),
    evidence: [pointerToStep(bound.snapshot, made)],
  };
}

async function ofEdge(bound: BoundDiagram, index: number): Promise<Confirmation | undefined> {
  const { claim, diagram, snapshot } = bound;
  if (diagram.type === 'class') return ofRelation(bound, diagram.edges[index] as DiagramEdge);
  const element = claim.elements.find(({ edge }) => edge === index);
  const transition = (await transitionsIn(bound)).find((each) => each.element === element);
  if (transition?.verdict === 'allowed') {
    return {
      message: messages.transitionAllowed(transition),
      unchecked: element?.text ? messages.edgeRest({ rest: 'label' }) : undefined,
      evidence: transition.entries.map(({ at }) => pointerToStep(snapshot, at)),
    };
  }
  const answer = answersIn(bound).find(({ edge }) => edge === element);
  if (answer?.agrees) return ofAnswer(bound, answer);
  const judged = (await judgedMessagesIn(bound)).find((each) => each.element === element);
  const taken = element && (await takenEdge(bound, element));
  if (judged?.verdict === 'made') return ofCall(bound, judged, taken);
  if (!taken) return undefined;
  const { drawing, elements, whole } = taken;
  const isMessage = element.role === 'message';
  const steps = elements.flatMap((each) =>
    stepsOf(drawing, each)
      .slice(0, 1)
      .map((at) => [each, at] as const),
  );
  return {
    message: messages.stepsTaken({ routine: routineName(steps[0]?.[1].routine ?? drawing.flow.routine) }),
    unchecked: whole && !isMessage ? undefined : messages.edgeRest({ rest: isMessage ? 'message' : 'label' }),
    binding: whyBound(drawing),
    evidence: steps.flatMap(([each, at]) => evidenceFor(bound, each, at)),
  };
}

/** An outcome for each arrow as written, or nothing where the code does not bear out all the edges that it draws. */
async function ofArrows(bound: BoundDiagram): Promise<(Supported | undefined)[]> {
  const { context, claim } = bound;
  const outcomes: (Supported | undefined)[] = [];
  for (const { block, edges, span, words } of context.chapter.statements) {
    if (block !== claim.block || !edges) continue;
    const found = await Promise.all(edges.map((index) => ofEdge(bound, index)));
    const weakest = found.includes(undefined) ? undefined : (found.find((each) => each?.unchecked) ?? found[0]);
    outcomes.push(
      weakest && { ...weakest, status: 'supported', span, part: words, provesStatement: !weakest.unchecked },
    );
  }
  return outcomes;
}

/** A file that holds a name from the diagram's labels. With none, the diagram does not speak of code. */
async function fileNamedIn({ claim, snapshot }: BoundDiagram): Promise<string | undefined> {
  const names = [...claim.elements, ...Object.values(claim.participants)].flatMap((label) => label.names);
  for (const { parts } of names.filter(({ shape }) => shape !== 'word').slice(0, MOST_NAMES)) {
    const holders = await snapshot.filesWith(parts.at(-1) ?? '');
    if (holders.length > 0) return holders.find(hasOutlines) ?? holders[0];
  }
  return undefined;
}

/** Says how many edges are left to a reader, and gives the outline of the nearest function to read them against. */
async function ofRest(bound: BoundDiagram, checked: number, edges: number): Promise<Outcome | undefined> {
  const { snapshot, drawings, considered } = bound;
  const nearest =
    drawings[0] ??
    considered.find(
      ({ basis, matches }) => basis !== 'labels' || [...matches.values()].some(({ by }) => by === 'name'),
    );
  if (!nearest) {
    if (checked > 0) return { status: 'unverified', reason: messages.edgesLeft({ checked, edges }) };
    const path = await fileNamedIn(bound);
    if (path === undefined) return undefined;
    const reason = hasOutlines(path) ? messages.diagramUnbound({ edges }) : messages.languageUnread({ edges, path });
    return { status: 'unverified', reason };
  }
  const routines = new Set([nearest, ...drawings].map(({ flow }) => flow.routine));
  return {
    status: 'unverified',
    reason: messages.edgesLeft({ checked, edges, routine: routineName(nearest.flow.routine) }),
    binding: whyBound(nearest),
    evidence: [...routines].map((routine) => pointerToRoutine(snapshot, routine)),
    detail: flowText(nearest.flow),
  };
}

export default diagramRule('diagram-coverage', async (bound) => {
  const { claim } = bound;
  const members = (await judgeClasses(bound)).filter(({ status }) => status === 'supported');
  const arrows = await ofArrows(bound);
  const checked = arrows.filter((each) => each !== undefined);
  const isSettled = checked.length === arrows.length && checked.length + members.length > 0;
  const rest = isSettled ? undefined : await ofRest(bound, checked.length, arrows.length);
  const waived = claim.waivers.map(
    (waiver): Outcome => ({
      status: 'unverified',
      span: waiver.span,
      part: waiver.setting,
      reason: messages.branchWaived(waiver),
    }),
  );
  return [...(rest ? [rest] : []), ...members, ...checked, ...waived];
});
