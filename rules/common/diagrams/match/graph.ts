import type { Element, Label } from '../../../../src/model/claims/diagrams.js';

/** Gathers the elements of a diagram and the ways from each to the next. */
export class Graph {
  private readonly elements: Element[] = [];

  add(element: Label & Pick<Element, 'role' | 'node' | 'edge'>, after: readonly number[] = []): number {
    const index = this.elements.push({ ...element, next: [], previous: [], piece: -1 }) - 1;
    this.join(after, index);
    return index;
  }

  join(sources: readonly number[], target: number): void {
    for (const source of sources) {
      this.at(source).next.push(target);
      this.at(target).previous.push(source);
    }
  }

  finish(): Element[] {
    this.markPieces();
    this.markCycles();
    return this.elements;
  }

  private at(index: number): Element {
    return this.elements[index] as Element;
  }

  /** All that can be reached from an element and has not been seen yet. */
  private flood(from: number, seen: Set<number>, neighbours: (element: Element) => number[]): Element[] {
    const found = seen.has(from) ? [] : [from];
    seen.add(from);
    for (const index of found) {
      for (const other of neighbours(this.at(index))) {
        if (!seen.has(other)) found.push(other);
        seen.add(other);
      }
    }
    return found.map((index) => this.at(index));
  }

  private markPieces(): void {
    const seen = new Set<number>();
    for (const piece of this.elements.keys()) {
      for (const element of this.flood(piece, seen, ({ next, previous }) => [...next, ...previous]))
        element.piece = piece;
    }
  }

  /** Kosaraju's algorithm for strongly connected components. */
  private markCycles(): void {
    const seen = new Set<number>();
    for (const cycle of this.byFinish().reverse()) {
      const members = this.flood(cycle, seen, ({ previous }) => previous);
      for (const element of members.length > 1 ? members : []) element.cycle = cycle;
    }
  }

  /** The order in which a depth-first search leaves the elements. It keeps its own stack, as diagrams can be long. */
  private byFinish(): number[] {
    const finished: number[] = [];
    const seen = new Set<number>();
    const stack = [...this.elements.keys()].map((index) => ({ index, leaving: false }));
    for (let top = stack.pop(); top; top = stack.pop()) {
      if (top.leaving) finished.push(top.index);
      if (seen.has(top.index)) continue;
      seen.add(top.index);
      stack.push({ index: top.index, leaving: true });
      for (const index of this.at(top.index).next) stack.push({ index, leaving: false });
    }
    return finished;
  }
}
