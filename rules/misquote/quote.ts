import type { Certainty } from '../../src/model/binding.js';
import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import type { Problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import { isImport } from './changes.js';
import type { Comparison } from './comparison.js';
import { isLiftedFrom, type OriginFile } from './origin.js';

/** A fence, laid against the file that it quotes. */
export interface Quote {
  claim: QuoteClaim;
  code: string;
  comparison: Comparison;
  /** The other files that it might have come from. */
  others: readonly OriginFile[];
  /** Whether its fence is of a kind that mostly holds samples, commands or prose. */
  isSample: boolean;
  /** Whether it stands in a project's own docs, which are full of examples that resemble its code. */
  amongExamples: boolean;
}

/** Whether the text gives the fence as that file's code, and does not just resemble it. */
export const isCited = ({ comparison, amongExamples }: Quote): boolean =>
  comparison.isLabelled || (comparison.origin.via === 'text' && !amongExamples);

/** Whether it is a copy that gives no path, and has too much of the file's code to be anything else. */
export const isLifted = ({ comparison: { origin, isCopy }, amongExamples }: Quote): boolean =>
  !amongExamples && origin.via === 'name' && isCopy && isLiftedFrom(origin);

/** Whether a fence that only resembles the file may be the author's own program, as one that opens with other imports is. */
export function mayBeExample({ comparison, amongExamples }: Quote): boolean {
  const imported = comparison.pairs.filter((pair) => isImport(comparison, pair));
  const isProgram = imported[0]?.index === 0 && imported.some(({ is }) => is !== 'same');
  return !comparison.isLabelled && (amongExamples || isProgram);
}

/** One thing that a quote has wrong. */
export interface Fault {
  /** Counted from the quote's first line. */
  line: number;
  /** How sure it is to be a mistake. With none it is no finding, but keeps the quote from being confirmed. */
  certainty?: Certainty;
  problem: Problem;
  /** The code that shows it, in the origin unless it has a path. */
  at?: LineRange & { path?: string };
  /** The line with its differences marked. */
  detail?: string;
}
