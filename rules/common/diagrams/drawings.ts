import type { DiagramClaim, Element } from '../../../src/model/claims/diagrams.js';
import type { Context } from '../../../src/model/context.js';
import type { Diagram } from '../../../src/model/diagram.js';
import type { Flow, Routine } from '../../../src/model/flow.js';
import { remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { candidatesOf } from './candidates.js';
import { localised } from './locality.js';
import { namesOf } from './match/labels.js';
import { type Match, matchElement } from './match.js';
import { namesRoutine, type Parties } from './match-names.js';
import type { Basis } from './messages.js';
import { dropNamesakes } from './namesakes.js';
import { fileFlowOf, nearFlowOf } from './near-flow.js';

/** A function that a diagram draws, and the steps that each of its elements stands for. */
export interface Drawing {
  flow: Flow;
  basis: Basis;
  matches: Map<Element, Match>;
}

export interface Drawings {
  /** The functions that it draws, best first. */
  drawings: Drawing[];
  /** The best for each connected piece of the diagram. */
  leading: Drawing[];
  /** All that were considered, best first. What holds in one of them is no finding. */
  considered: Drawing[];
  /** The functions that the author names or cites for it, wherever they stand in a flow. */
  named: Set<Routine>;
}

/** Of a longer diagram only the start is matched: no one function has so many steps. */
const MOST_ELEMENTS = 400;
const MOST_PIECES = 8;
const MOST_TIES = 3;
/** About two named steps, or three or four that share words. */
const LEAST_WORTH = 3.5;
/** Two steps that share a word each, in a function that the author points to. */
const LEAST_WORTH_WHEN_NAMED = 1.7;
const NAMED_BONUS = 1.3;
const PROMISING = 0.8;
const DEPTH_SHARE = 0.9;

/** An element with the symbol that a comment gives it, or else with the calls that its notes name. */
function annotated(claim: DiagramClaim, element: Element): Element {
  const symbol = claim.symbols.find(({ node }) => node !== undefined && node === element.node)?.symbol;
  if (symbol) return { ...element, names: namesOf(`${symbol}()`), terms: [] };
  const notes = claim.remarks.filter(({ role, nodes }) => role === 'note' && nodes.includes(element.node ?? ''));
  const calls = notes.flatMap(({ names }) => names).filter(({ shape }) => shape === 'call');
  return calls.length > 0 ? { ...element, names: [...element.names, ...calls] } : element;
}

/** How much of a diagram a function explains, beyond what is already explained as well. One step counts once. */
function worthOf({ matches }: Drawing, explained: readonly Drawing[] = []): number {
  const byStep = new Map<unknown, number>();
  for (const [element, { steps, strength }] of matches) {
    if (explained.some((drawing) => (drawing.matches.get(element)?.strength ?? 0) >= strength * 0.8)) continue;
    const depth = steps.reduce((least, at) => Math.min(least, at.depth), steps[0]?.depth ?? 0);
    byStep.set(steps[0], Math.max(byStep.get(steps[0]) ?? 0, strength * DEPTH_SHARE ** depth));
  }
  return [...byStep.values()].reduce((sum, worth) => sum + worth, 0);
}

function bestFirst(drawings: Drawing[]): Drawing[] {
  const worths = drawings.map((drawing) => ({ drawing, worth: worthOf(drawing) }));
  return worths.sort((a, b) => b.worth - a.worth).map(({ drawing }) => drawing);
}

/** The functions that explain the most, while each reaches `share` of the least worth. */
function choose(considered: Drawing[], share = 1): Drawing[] {
  const chosen: Drawing[] = [];
  while (chosen.length < MOST_TIES) {
    const worth = (drawing: Drawing) => worthOf(drawing, chosen) * (drawing.basis === 'labels' ? 1 : NAMED_BONUS);
    const [best] = considered.filter((drawing) => !chosen.includes(drawing)).sort((a, b) => worth(b) - worth(a));
    const least = best?.basis === 'labels' ? LEAST_WORTH : LEAST_WORTH_WHEN_NAMED;
    // One name is enough only in a function that the author points to, and then it takes a name's full worth.
    const isThin = best && best.matches.size < 2 && (best.basis === 'labels' || worth(best) < LEAST_WORTH);
    if (!best || isThin || worth(best) < least * share) break;
    chosen.push(best);
  }
  return chosen;
}

/** The connected pieces of a diagram that have an arrow, each with its labelled elements. */
function piecesOf({ elements }: DiagramClaim): Element[][] {
  const pieces = new Map<number, Element[]>();
  for (const element of elements) remembered(pieces, element.piece, () => []).push(element);
  const labelled = [...pieces.values()]
    .filter((piece) => piece.length > 1)
    .map((piece) => piece.filter(({ text }) => text));
  return labelled.slice(0, MOST_PIECES).map((piece) => piece.slice(0, MOST_ELEMENTS));
}

function partiesOf({ participants }: DiagramClaim, { edges }: Diagram, { role, edge }: Element): Parties {
  const message = role === 'message' ? edges[edge ?? -1] : undefined;
  if (!message) return {};
  return {
    sender: participants[message.from],
    receiver: message.from === message.to ? undefined : participants[message.to],
  };
}

/** Finds the functions that a flowchart, a state diagram or a sequence draws. Each piece may draw its own. */
export async function findDrawings(
  context: Context,
  claim: DiagramClaim,
  diagram: Diagram,
  snapshot: Snapshot,
): Promise<Drawings> {
  const pieces = piecesOf(claim);
  const relabelled = new Map(pieces.flat().map((element) => [element, annotated(claim, element)]));
  const drawn = { ...claim, elements: [...relabelled.values()] };
  const candidates = pieces.length > 0 ? [...(await candidatesOf(context, drawn, snapshot))] : [];
  const drawingOf = (piece: Element[], flow: Flow, basis: Basis): Drawing => {
    const matches = piece.flatMap((element) => {
      const match = matchElement(flow, relabelled.get(element) ?? element, partiesOf(claim, diagram, element));
      return match ? [[element, match] as const] : [];
    });
    const isTitled = basis === 'labels' && isTitledWith(claim, piece, flow.routine);
    return { flow, basis: isTitled ? 'title' : basis, matches: new Map(matches) };
  };
  const byPiece: Drawing[][] = [];
  for (const piece of pieces) {
    const drawings: Drawing[] = [];
    for (const [routine, basis] of candidates)
      drawings.push(drawingOf(piece, await fileFlowOf(snapshot, routine), basis));
    // Other files are read only for the functions that already fit.
    for (const drawing of choose(drawings, PROMISING)) {
      drawings[drawings.indexOf(drawing)] = drawingOf(
        piece,
        await nearFlowOf(snapshot, drawing.flow.routine),
        drawing.basis,
      );
    }
    byPiece.push(drawings);
  }
  const chosen = byPiece.map((drawings) => choose(drawings));
  for (const drawing of chosen.flat()) {
    const receiverOf = (element: Element) => partiesOf(claim, diagram, element).receiver;
    await dropNamesakes({ context, place: claim, snapshot }, drawing, receiverOf);
    drawing.matches = localised(claim, drawing.matches);
  }
  const considered = bestFirst(byPiece.flat());
  const leading = bestFirst(chosen.flatMap((drawings) => drawings.slice(0, 1)));
  return {
    drawings: [...new Set([...leading, ...chosen.flat()])],
    leading,
    considered,
    named: namedAmong(drawn, considered),
  };
}

function isTitledWith({ remarks }: DiagramClaim, piece: Element[], routine: Routine): boolean {
  const titles = remarks.filter((remark) => remark.role === 'title' && namesRoutine(remark, routine));
  return titles.some(({ nodes }) => nodes.includes(piece[0]?.node ?? ''));
}

function namedAmong({ elements, participants, remarks }: DiagramClaim, drawings: Drawing[]): Set<Routine> {
  const labels = [...elements, ...Object.values(participants), ...remarks];
  const reached = new Set(drawings.flatMap(({ flow }) => [flow.routine, ...flow.steps.map(({ routine }) => routine)]));
  return new Set([
    ...drawings.filter(({ basis }) => basis !== 'labels').map(({ flow }) => flow.routine),
    ...[...reached].filter((routine) => labels.some((label) => namesRoutine(label, routine))),
  ]);
}
