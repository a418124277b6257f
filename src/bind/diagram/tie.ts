import { namesOf } from '../../claims/diagrams/labels.js';
import type { DiagramClaim, Element } from '../../model/claims/diagrams.js';
import type { Context } from '../../model/context.js';
import type { Diagram } from '../../model/diagram.js';
import type { Flow, Routine } from '../../model/flow.js';
import type { TieBasis } from '../../model/messages/diagrams.js';
import type { Snapshot } from '../../model/source.js';
import { routinesInside } from '../flow/routines.js';
import { likelyRoutines } from './candidates.js';
import { likelyFiles } from './files.js';
import { introducedRoutines, routinesTiedBy, tiesOfWhole } from './introduced.js';
import { type Match, matchElement } from './match.js';
import { namesRoutine } from './match-names.js';
import { nearFlowOf } from './near-flow.js';

/** A function that a diagram draws, and the steps that each of its elements stands for. */
export interface Tie {
  flow: Flow;
  basis: TieBasis;
  matches: Map<Element, Match>;
}

export interface Ties {
  /** The functions that it draws, best first. */
  ties: Tie[];
  /** All that were considered, best first. What holds in one of them is no finding. */
  considered: Tie[];
  /** The functions that the author names or cites for it, wherever they stand in a flow. */
  named: Set<Routine>;
}

/** Of a longer diagram only the start is tied: no one function has so many steps. */
const MOST_ELEMENTS = 400;
const MOST_TIES = 3;
/** About two named steps, or three or four that share words. */
const LEAST_WORTH = 3.5;
const DEPTH_SHARE = 0.9;

/** An element with the symbol that a comment ties it to, or else with the calls that its notes name. */
function annotated(claim: DiagramClaim, element: Element): Element {
  const symbol = claim.ties.find(({ node }) => node !== undefined && node === element.node)?.symbol;
  if (symbol) return { ...element, names: namesOf(`${symbol}()`), terms: [] };
  const notes = claim.remarks.filter(({ nodes }) => nodes.includes(element.node ?? ''));
  const calls = notes.flatMap(({ names }) => names).filter(({ shape }) => shape === 'call');
  return calls.length > 0 ? { ...element, names: [...element.names, ...calls] } : element;
}

function tieTo(flow: Flow, basis: TieBasis, claim: DiagramClaim, diagram: Diagram): Tie {
  const matches = new Map<Element, Match>();
  for (const element of claim.elements) {
    const message = element.role === 'message' ? diagram.edges[element.edge ?? -1] : undefined;
    const receiver = message && message.from !== message.to ? claim.participants[message.to] : undefined;
    const match = matchElement(flow, annotated(claim, element), receiver);
    if (match) matches.set(element, match);
  }
  return { flow, basis, matches };
}

/** How much of a diagram a tie explains, beyond what is already explained as well. One step counts once. */
function worthOf({ matches }: Tie, explained: readonly Tie[] = []): number {
  const byStep = new Map<unknown, number>();
  for (const [element, { steps, strength }] of matches) {
    if (explained.some((tie) => (tie.matches.get(element)?.strength ?? 0) >= strength * 0.8)) continue;
    const depth = steps.reduce((least, at) => Math.min(least, at.depth), steps[0]?.depth ?? 0);
    byStep.set(steps[0], Math.max(byStep.get(steps[0]) ?? 0, strength * DEPTH_SHARE ** depth));
  }
  return [...byStep.values()].reduce((sum, worth) => sum + worth, 0);
}

function choose(considered: Tie[]): Tie[] {
  const chosen: Tie[] = [];
  while (chosen.length < MOST_TIES) {
    const worth = (tie: Tie) => worthOf(tie, chosen) * (tie.basis === 'labels' ? 1 : 1.3);
    const [best] = considered.filter((tie) => !chosen.includes(tie)).sort((a, b) => worth(b) - worth(a));
    const least = best?.basis === 'labels' ? LEAST_WORTH : 2;
    if (!best || best.matches.size < 2 || worth(best) < least) break;
    chosen.push(best);
  }
  return chosen;
}

/** A function that only sets things up is introduced for the sake of the handler that it registers. */
async function withHandlers(snapshot: Snapshot, routines: Routine[]): Promise<Routine[]> {
  const inside = await Promise.all(routines.map((routine) => routinesInside(snapshot, routine)));
  return [
    ...routines,
    ...inside.flatMap((each) => each.filter(({ outline }) => outline.role !== 'function').slice(0, 4)),
  ];
}

async function candidatesOf(
  context: Context,
  claim: DiagramClaim,
  snapshot: Snapshot,
): Promise<Map<Routine, TieBasis>> {
  const tiedBy = async (comments: DiagramClaim['ties']) =>
    (await Promise.all(comments.map((comment) => routinesTiedBy(context, claim, comment, snapshot)))).flat();
  const commented = await withHandlers(snapshot, await tiedBy(tiesOfWhole(context, claim)));
  if (commented.length > 0) return new Map(commented.map((routine) => [routine, 'comment']));
  const introduced = await introducedRoutines(context, claim, snapshot);
  const relabelled = { ...claim, elements: claim.elements.map((element) => annotated(claim, element)) };
  const files = new Set([...introduced.map(({ path }) => path), ...(await likelyFiles(context, relabelled, snapshot))]);
  const likely = await likelyRoutines(relabelled, [...files], snapshot);
  const isIntroduced = new Set(await withHandlers(snapshot, introduced));
  const all = [...likely, ...introduced.slice(0, 4)];
  return new Map(all.map((routine) => [routine, isIntroduced.has(routine) ? 'introduction' : 'labels']));
}

/** Finds the functions that a flowchart, a state diagram or a sequence draws. */
export async function tieDiagram(
  context: Context,
  whole: DiagramClaim,
  diagram: Diagram,
  snapshot: Snapshot,
): Promise<Ties> {
  const claim = { ...whole, elements: whole.elements.filter(({ text }) => text).slice(0, MOST_ELEMENTS) };
  const hasArrows = whole.elements.some(({ edge }) => edge !== undefined);
  const considered: Tie[] = [];
  for (const [routine, basis] of hasArrows ? await candidatesOf(context, claim, snapshot) : []) {
    considered.push(tieTo(await nearFlowOf(snapshot, routine), basis, claim, diagram));
  }
  const worth = new Map(considered.map((tie) => [tie, worthOf(tie)]));
  considered.sort((a, b) => (worth.get(b) ?? 0) - (worth.get(a) ?? 0));
  const labels = [...claim.elements, ...Object.values(claim.participants), ...claim.remarks];
  const reached = new Set(
    considered.flatMap(({ flow }) => [flow.routine, ...flow.steps.map(({ routine }) => routine)]),
  );
  const named = new Set([
    ...considered.filter(({ basis }) => basis !== 'labels').map(({ flow }) => flow.routine),
    ...[...reached].filter((routine) => labels.some((label) => namesRoutine(label, routine))),
  ]);
  return { ties: choose(considered), considered, named };
}
