import { type LineRange, lastAtOrBefore } from '../../src/model/position.js';
import { ITEM_CLOSERS, isLiteral, type Original, type Term } from './terms.js';

/** What became of one term of a quote. `at` is the source's term that it stands for, or stands before when added. */
export interface Step {
  is: 'same' | 'changed' | 'added';
  at: number;
}

interface Path extends Step {
  cost: number;
  /** The source's next term; -1 until the quote has found its place. */
  next: number;
  before?: Path;
}

/**
 * Leaving out whole lines, arguments and types is what authors do, so it costs less than a changed term. Leaving a
 * place and coming back costs more, or a changed line would be explained by its twin elsewhere in the file.
 */
const COST = {
  elision: 0.2,
  lines: 1,
  items: 1.5,
  farLines: 2,
  back: 3,
  change: 3,
  add: 3.3,
  terms: 3.5,
  leap: 6,
  uncited: 1,
};
const NEAR_LINES = 60;
const NEAR_TERMS = 24;
const BEAM = { width: 24, slack: 7 };
const MOST_LANDINGS = 40;
/** What begins a part that may be left out in mid-line: a type, a cast or a marker. */
const DROPPABLE = /^(?::|->|<|\?|!|as|satisfies|extends|implements|await|readonly|mut|&|=|\|)$/;

function costOfMove(original: Original, term: Term, from: number, to: number): number {
  const { terms } = original;
  const distance = to - from;
  if (distance === 0 || from < 0) return 0;
  const tieBreak = Math.min(0.4, Math.abs(distance) / 2000);
  if (term.begins === 'elision') return (distance > 0 ? COST.elision : COST.back) + tieBreak;
  if (term.begins === 'line') {
    const base = distance < 0 ? COST.back : distance > NEAR_LINES ? COST.farLines : COST.lines;
    return base + tieBreak + (terms[to]?.begins || ITEM_CLOSERS.has(term.key) ? 0 : 0.5);
  }
  if (distance < 0) return term.begins && distance > -NEAR_LINES ? COST.back + 1 : COST.leap;
  // A literal that stands in some later call is not an argument of this one.
  const dropsItems = (term.begins && terms[to]?.begins) || (ITEM_CLOSERS.has(term.key) && terms[from]?.begins);
  if (dropsItems && distance <= NEAR_LINES * 2 && (!isLiteral(term) || original.staysInBrackets(from, to)))
    return COST.items + tieBreak;
  if (distance > NEAR_TERMS) return COST.leap;
  return (DROPPABLE.test(terms[from]?.key ?? '') ? COST.items : COST.terms) + tieBreak;
}

/** Places where the quote could go on from a term: where it stands with what follows, or what follows stands alone. */
function landings(original: Original, quote: readonly Term[], index: number): number[] {
  const find = (from: number, length: number) =>
    from + length <= quote.length
      ? original.find(quote.slice(from, from + length), MOST_LANDINGS).map((at) => at - (from - index))
      : [];
  const longest = find(index, 8);
  if (longest.length > 0) return longest;
  return [
    ...find(index, Math.min(2, quote.length - index)),
    ...find(index + 1, 3),
    ...find(index + 2, 4).flatMap((at) => [at, at + 1]),
  ].filter((at) => at >= 0);
}

/** The cheapest way to read a quote as the source with parts left out, moved, changed and added. A beam search. */
export function align(quote: readonly Term[], original: Original, cited: readonly LineRange[]): Step[] {
  const { terms } = original;
  const isUncited = (at: number) =>
    cited.length > 0 &&
    !cited.some(({ line, endLine }) => line <= (terms[at]?.line ?? 0) && (terms[at]?.line ?? 0) <= endLine);
  let beam: Path[] = [{ is: 'added', at: -1, next: -1, cost: 0 }];

  for (const [index, term] of quote.entries()) {
    const reached = new Map<number, Path>();
    const best = beam[0] as Path;
    const offer = (before: Path, is: Step['is'], at: number, extra: number) => {
      const next = is === 'added' ? at : at + 1;
      const cost = before.cost + extra;
      if (cost < (reached.get(next)?.cost ?? best.cost + BEAM.slack + COST.add))
        reached.set(next, { is, at, next, cost, before });
    };
    const land = (before: Path, at: number) => {
      const there = terms[at];
      const move = costOfMove(original, term, before.next, at) + (before.next < 0 && isUncited(at) ? COST.uncited : 0);
      if (there?.key === term.key) offer(before, 'same', at, move);
      else if (there) offer(before, 'changed', at, move + COST.change + (there.type === term.type ? 0 : 1));
    };

    const positions = original.positionsOf(term.key);
    for (const path of beam) {
      offer(path, 'added', path.next, COST.add);
      if (path.next < 0) continue;
      land(path, path.next);
      const first = lastAtOrBefore(positions, path.next, (at) => at);
      for (const at of positions.slice(first, first + 3)) if (at > path.next) land(path, at);
    }
    if (term.begins === 'line' || term.begins === 'elision' || terms[best.next]?.key !== term.key) {
      for (const at of landings(original, quote, index)) land(best, at);
    }
    const paths = [...reached.values()].sort((a, b) => a.cost - b.cost);
    beam = paths.slice(0, BEAM.width).filter(({ cost }) => cost <= (paths[0]?.cost ?? 0) + BEAM.slack);
  }

  const steps: Step[] = [];
  for (let path = beam[0]; path?.before; path = path.before) steps.push({ is: path.is, at: path.at });
  return steps.reverse();
}
