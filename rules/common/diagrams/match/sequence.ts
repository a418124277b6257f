import type { Element } from '../../../../src/model/claims/diagrams.js';
import type { Diagram, DiagramEdge, DiagramGroup } from '../../../../src/model/diagram.js';
import { addUnder } from '../../../../src/model/lists.js';
import { remembered } from '../../../../src/model/memo.js';
import { Graph } from './graph.js';
import type { LabelReader } from './labels.js';

type Item = { start: number } & ({ edge: number } | { branches: number[] });

/** The messages and blocks that stand directly in each block, in written order. */
function itemsByGroup({ edges, groups }: Diagram): Map<number | undefined, Item[]> {
  const items = new Map<number | undefined, Item[]>();
  const branchesOf = new Map<number, number[]>();
  for (const [edge, { group, span }] of edges.entries()) {
    addUnder(items, group, { start: span.start, edge });
  }
  for (const [index, { parent, alternativeTo, span }] of groups.entries()) {
    const branches = remembered(branchesOf, alternativeTo ?? index, () => []);
    branches.push(index);
    if (alternativeTo === undefined) addUnder(items, parent, { start: span.start, branches });
  }
  for (const list of items.values()) list.sort((a, b) => a.start - b.start);
  return items;
}

/** A sequence's messages, with its blocks as forks and cycles. */
export function sequenceElements(diagram: Diagram, read: LabelReader): Element[] {
  const graph = new Graph();
  const items = itemsByGroup(diagram);

  /** Each of these takes the elements that come just before, and gives those that it ends with. */
  const addMessage = (edge: number, after: number[]): number[] => {
    const { label, span, dashed } = diagram.edges[edge] as DiagramEdge;
    return [graph.add({ ...read(label, span), role: dashed ? 'reply' : 'message', edge }, after)];
  };
  const addBranch = (group: number, after: number[], isAlone: boolean): number[] => {
    const { type, label, span } = diagram.groups[group] as DiagramGroup;
    const head = graph.add({ ...read(label, span), role: 'block' }, after);
    const ends = addItems(group, [head]);
    if (type === 'loop') graph.join(ends, head);
    if (type === 'break') return after;
    return isAlone && (type === 'opt' || type === 'alt') ? [...after, ...ends] : ends;
  };
  const addItems = (group: number | undefined, after: number[]): number[] => {
    let ends = after;
    for (const item of items.get(group) ?? []) {
      const before = ends;
      if ('edge' in item) ends = addMessage(item.edge, before);
      else {
        const joined = item.branches.flatMap((branch) => addBranch(branch, before, item.branches.length === 1));
        ends = [graph.add({ ...read(undefined, { start: item.start, end: item.start }), role: 'block' }, joined)];
      }
    }
    return ends;
  };

  addItems(undefined, []);
  return graph.finish();
}
