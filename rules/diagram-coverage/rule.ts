import { routineName } from '../../src/model/flow.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { pointerToRoutine } from '../../src/resolve/flow/evidence.js';
import { flowText } from '../../src/resolve/flow/text.js';
import { confirmedRelations, judgeClasses } from '../common/diagrams/classes.js';
import { confirmedEdges, edgeCount, uncheckedIn } from '../common/diagrams/coverage.js';
import { hasOutlines } from '../common/diagrams/files.js';
import { type BoundDiagram, bindDiagram, whyTied } from '../common/diagrams/index.js';
import { fileNamedIn } from '../common/diagrams/names.js';
import { transitionsIn } from '../common/diagrams/transitions.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import {
  diagramEdgesAgree,
  diagramLanguageUnread,
  diagramMembersExist,
  diagramUndecided,
  diagramUntied,
} from './messages.js';

/** A diagram of which less is checked is left to a reader. */
const LEAST_SHARE = 1 / 3;

async function ofClasses(bound: BoundDiagram): Promise<Outcome | undefined> {
  const members = (await judgeClasses(bound)).filter(({ status }) => status === 'supported');
  const relations = await confirmedRelations(bound);
  if (members.length + relations.length === 0) return undefined;
  return {
    status: 'supported',
    message: diagramMembersExist({
      members: members.length,
      checked: relations.length,
      edges: edgeCount(bound),
    }),
    unchecked: uncheckedIn(bound, relations),
    evidence: members.flatMap(({ evidence = [] }) => evidence),
  };
}

async function ofSteps(bound: BoundDiagram): Promise<Outcome | undefined> {
  const { snapshot, ties, considered } = bound;
  const transitions = await transitionsIn(bound);
  const allowed = edgesAmong(transitions.map(({ element }) => element));
  const checked = new Set([...edgesAmong(confirmedEdges(bound)), ...allowed]).size;
  const edges = edgeCount(bound);
  const nearest =
    ties[0] ??
    considered.find(({ basis, matches }) => basis !== 'labels' || [...matches.values()].some(({ named }) => named));
  const routines = new Set([
    ...(nearest ? [nearest, ...ties] : []).map(({ flow }) => flow.routine),
    ...transitions.flatMap(({ entries }) => entries.map(({ at }) => at.routine)),
  ]);
  const evidence = [...routines].map((routine) => pointerToRoutine(snapshot, routine));
  const binding = nearest && whyTied(nearest);
  if (checked > 0 && checked >= edges * LEAST_SHARE) {
    const message = diagramEdgesAgree({ checked, edges });
    return { status: 'supported', message, binding, evidence, unchecked: uncheckedIn(bound, allowed) };
  }
  if (!nearest) return undefined;
  const reason = diagramUndecided({ checked, edges, routine: routineName(nearest.flow.routine) });
  return { status: 'unverified', reason, binding, evidence, detail: flowText(nearest.flow) };
}

export default defineRule({
  id: 'diagram-coverage',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    const outcome = await (bound.diagram.type === 'class' ? ofClasses(bound) : ofSteps(bound));
    const path = outcome ? undefined : await fileNamedIn(bound);
    if (path === undefined) return outcome;
    const edges = edgeCount(bound);
    return {
      status: 'unverified',
      reason: hasOutlines(path) ? diagramUntied({ edges }) : diagramLanguageUnread({ edges, path }),
    };
  },
});
