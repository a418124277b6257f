import { addUnder } from '../../src/model/lists.js';
import { holdsLine } from '../../src/model/position.js';
import { align, type Step } from './align.js';
import type { OriginFile } from './origin.js';
import { isTelling, type Term } from './terms.js';

/** One term of a quote, beside what the source has in its place. */
export interface Pair extends Step {
  index: number;
  term: Term;
  /** For a changed or an equal term. */
  source?: Term;
  /** The source's terms that were left out just before it; undefined after a move backwards or far ahead. */
  skipped?: Term[];
}

const MOST_SKIPPED = 12;
export const CLOSE_AGREEMENT = 0.8;

/** A quote laid against its origin. */
export class Comparison {
  readonly pairs: Pair[];
  /** The share of the quote's telling terms that the source has in their places. */
  readonly agreement: number;
  /** How many of them it does not. */
  readonly flaws: number;
  /** How many of the quote's lines hold a word or value that the source does not have there. */
  readonly looseLines: number;
  /** The pairs of each of the quote's lines. */
  readonly lines = new Map<number, Pair[]>();

  constructor(readonly origin: OriginFile) {
    const { quote, original, lines } = origin;
    let next = -1;
    this.pairs = align(quote, original, lines).map((step, index) => {
      const gap = next < 0 ? -1 : step.at - next;
      const skipped = gap >= 0 && gap <= MOST_SKIPPED ? original.terms.slice(next, step.at) : undefined;
      next = step.is === 'added' ? step.at : step.at + 1;
      return {
        is: step.is,
        at: step.at,
        index,
        term: quote[index] as Term,
        source: step.is === 'added' ? undefined : original.terms[step.at],
        skipped,
      };
    });
    for (const pair of this.pairs) addUnder(this.lines, pair.term.line, pair);
    const telling = this.pairs.filter(({ term }) => isTelling(term));
    const loose = telling.filter(({ is }) => is !== 'same');
    this.flaws = loose.length;
    this.agreement = (telling.length - loose.length) / Math.max(1, telling.length);
    this.looseLines = new Set(loose.map(({ term }) => term.line)).size;
  }

  lineOf({ term }: Pair): Pair[] {
    return this.lines.get(term.line) ?? [];
  }

  /** The equal terms that adjoin a pair on one side, with nothing left out among them. */
  run(pair: Pair, direction: 1 | -1): Pair[] {
    const run: Pair[] = [];
    for (let last = pair; run.length < MOST_SKIPPED; ) {
      const next = this.pairs[last.index + direction];
      if (next?.is !== 'same' || (direction === 1 ? next : last).skipped?.length !== 0) break;
      run.push(next);
      last = next;
    }
    return run;
  }

  /** Whether the fence is labelled with its file, or the text cites the lines that it shows. */
  get isLabelled(): boolean {
    const { via, lines } = this.origin;
    const isCited = ({ is, source }: Pair) =>
      is === 'same' && lines.some((range) => holdsLine(range, source?.line ?? 0));
    return via === 'label' || this.pairs.some(isCited);
  }

  /** Whether it is the source's terms, in their order, with every gap marked. */
  get isUnaltered(): boolean {
    return this.pairs.every(({ is, at, index, term, skipped }) => {
      const isAfterGap = term.begins === 'elision' && at > (this.pairs[index - 1]?.at ?? -1);
      return is === 'same' && (index === 0 || isAfterGap || skipped?.length === 0);
    });
  }

  /** Whether it is the source's text but for a slip or two, so that a difference is no paraphrase. */
  get isCopy(): boolean {
    return this.looseLines <= Math.max(1, this.lines.size / 10) && this.agreement >= 0.6;
  }

  /** Whether it is the source's code with some changes, and no sketch of it. */
  get isClose(): boolean {
    return this.isCopy || this.agreement >= CLOSE_AGREEMENT;
  }
}
