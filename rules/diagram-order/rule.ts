import type { Element } from '../../src/model/claims/diagrams.js';
import { routineName } from '../../src/model/flow.js';
import { blocksAround, orderOf } from '../../src/resolve/flow/position.js';
import type { Call } from '../../src/resolve/flow/reach.js';
import { drawnStep, evidenceFor, findingAt, findingsOf } from '../common/diagrams/finding.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { diagramRule, whyBound } from '../common/diagrams/index.js';
import { isNamed, isOnlyCall, stepsOf } from '../common/diagrams/precedence.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { diagramOrder } from './messages.js';
import { reversalsIn } from './order.js';

/** A label that is one call, event or name, and says nothing else. */
const ONLY_CODE = /^[\d. ]{0,5}(?:await )?[\w./:-]+(?:\(.*\))?$/;

/** Between boxes that are grouped into layers, an arrow shows the way of data sooner than the order of calls. */
const isInLayer = ({ diagram }: BoundDiagram, { node }: Element): boolean =>
  diagram.nodes.some(({ id, group }) => id === node && group !== undefined);

export default diagramRule('diagram-order', async (bound) =>
  findingsOf(await reversalsIn(bound), async ({ drawing, first, second, via }) => {
    const [[later], others] = [stepsOf(drawing, first), stepsOf(drawing, second)] as [[Call], [Call]];
    // Of several calls that a label may mean, the nearest one before the other shows the order.
    const earlier = others.findLast((each) => orderOf(later, each) === 'after') ?? others[0];
    const isSpelt = [first, second].every((each) => isNamed(drawing, each) && ONLY_CODE.test(each.text));
    // A call that its file makes in several places may be meant at another of them.
    const isOnly = isOnlyCall(later) && isOnlyCall(earlier) && earlier.routine === later.routine;
    // One that runs only sometimes, or in a loop of its own, may be another use than the one that is drawn.
    const isSure = isSpelt && isOnly && blocksAround(earlier).every((block) => blocksAround(later).includes(block));
    if (drawing.basis === 'labels' && isInLayer(bound, second)) return [];
    // A project's own diagrams mostly draw its design, and no one function.
    if (!isSure && bound.context.course.insideSource) return [];
    // Between bare names, a chart's arrow may mean "feeds", unless the text gives the chart as a function's flow.
    const isOfTime = bound.diagram.type === 'sequence' || drawing.basis !== 'labels' || second.text.endsWith(')');
    return findingAt(bound, [second, first], {
      certainty: isSure && isOfTime ? 'exact' : 'lexical',
      problem: diagramOrder({
        routine: routineName(drawing.flow.routine),
        drawnFirst: drawnStep(first, later),
        drawnSecond: drawnStep(second, earlier),
      }),
      binding: whyBound(drawing),
      evidence: [...evidenceFor(bound, second, earlier), ...evidenceFor(bound, first, later)],
      marks: { edges: edgesAmong(first.role === 'message' ? [first, second] : [first, ...via, second]) },
    });
  }),
);
