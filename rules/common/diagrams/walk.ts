import type { DiagramClaim, Element } from '../../../src/model/claims/diagrams.js';

/** An element that a walk came to, and those that it passed on the way, in the walk's order. */
export interface Arrival {
  element: Element;
  via: Element[];
}

/** A bound on each walk, which keeps the work linear in the diagram's size. */
const MOST_VISITS = 80;

export const neighboursOf = ({ elements }: DiagramClaim, element: Element, way: 'next' | 'previous'): Element[] =>
  element[way].map((index) => elements[index] as Element);

/** The elements that can be reached from one, nearest first. The walk goes on only through those that `passes`. */
export function walk(
  claim: DiagramClaim,
  from: Element,
  way: 'next' | 'previous',
  passes: (element: Element) => boolean = () => true,
): Arrival[] {
  const arrivals: Arrival[] = [{ element: from, via: [] }];
  const seen = new Set([from]);
  for (const { element, via } of arrivals) {
    if (element !== from && !passes(element)) continue;
    for (const neighbour of neighboursOf(claim, element, way)) {
      if (seen.size > MOST_VISITS) return arrivals.slice(1);
      if (!seen.has(neighbour)) arrivals.push({ element: neighbour, via: element === from ? [] : [...via, element] });
      seen.add(neighbour);
    }
  }
  return arrivals.slice(1);
}

/** The first element on each way from one that is wanted. */
export function nearest(
  claim: DiagramClaim,
  from: Element,
  way: 'next' | 'previous',
  isWanted: (element: Element) => boolean,
): Arrival[] {
  return walk(claim, from, way, (element) => !isWanted(element)).filter(({ element }) => isWanted(element));
}

/** The indexes in the diagram of the edges and messages among some elements. */
export const edgesAmong = (elements: readonly Element[]): number[] => elements.flatMap(({ edge }) => edge ?? []);
