import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import type { Severity } from '../../src/model/rule.js';
import { isCodeOrConfig, isSidePath } from '../../src/source/file-kinds.js';
import type { Change } from './changes.js';
import type { Comparison } from './comparison.js';
import type { Stranger } from './strangers.js';
import { areSpeltAlike } from './terms.js';

/** A `doubt` is no finding, but keeps a quote from being confirmed. */
export type Gravity = Severity | 'doubt';

export const GRAVITIES: readonly Gravity[] = ['error', 'warning', 'doubt'];

const LEAST_SAMPLE_AGREEMENT = 0.6;
const LONG_COPY = 30;
const LEAST_UNCITED_TERMS = 20;
/** With this share of its terms in place, a fence is given as the real code whether or not it says where from. */
const CLOSE_AGREEMENT = 0.8;

export const isCited = ({ origin }: Comparison): boolean => origin.tie === 'label' || origin.tie === 'text';

/** The gravest finding that a fence can earn, given how surely it is meant as a quote of this file. */
export function ceilingOf(comparison: Comparison, { usage }: QuoteClaim, isSample: boolean): Gravity {
  const { tie, path, lines } = comparison.origin;
  // A sample of a config file has the real keys and the author's own values.
  if (isSample && comparison.agreement < LEAST_SAMPLE_AGREEMENT) return 'doubt';
  if (lines.length > 0) return isCodeOrConfig(path) ? 'error' : 'warning';
  if (!isCodeOrConfig(path)) return tie === 'label' ? 'warning' : 'doubt';
  if (tie === 'label') return usage && isSample ? 'doubt' : 'error';
  // Two uses of one API resemble each other without being quotes.
  if (isSidePath(path)) return 'doubt';
  if (usage) return tie === 'text' && comparison.isCopy && !isSample ? 'warning' : 'doubt';
  if (isSample) return comparison.isCopy ? 'warning' : 'doubt';
  return tie === 'text' || comparison.pairs.length >= LEAST_UNCITED_TERMS ? 'error' : 'warning';
}

export function gravityOfChange(
  { what, anchored, pair, actual }: Change,
  stranger: Stranger | undefined,
  comparison: Comparison,
  { fidelity }: QuoteClaim,
): Gravity {
  const { isCopy } = comparison;
  const isFaithful = fidelity === 'faithful';
  if (what === 'wording') return isCopy && isFaithful ? 'warning' : 'doubt';
  if (what === 'variable') {
    // Authors rename and inline variables freely, so one counts only as a misspelling, or as the one flaw of a long copy.
    const isSlip =
      areSpeltAlike(pair.term.key, actual) || (comparison.flaws === 1 && comparison.pairs.length >= LONG_COPY);
    return isCopy && isFaithful && isSlip && !comparison.isOwnVariable(pair) ? 'warning' : 'doubt';
  }
  if (fidelity === 'pseudo') return what === 'literal' && anchored ? 'warning' : 'doubt';
  if (what !== 'name') return anchored && (isCited(comparison) || isCopy) ? 'error' : 'warning';
  if (stranger && anchored && isFaithful && (isCopy || (stranger.use === 'declared' && isCited(comparison))))
    return 'error';
  return (isCopy && isFaithful) || (anchored && (isCopy || stranger)) ? 'warning' : 'doubt';
}

/** Undefined for a name that the source has in another file, and for an author's own variable. */
export function gravityOfStranger(
  { use, nowhere, pair }: Stranger,
  comparison: Comparison,
  { fidelity }: QuoteClaim,
): Gravity | undefined {
  const { isCopy, agreement, origin } = comparison;
  if (!nowhere) return undefined;
  if (use === 'variable')
    return fidelity === 'faithful' && (origin.tie === 'label' || (isCopy && pair.is === 'added'))
      ? 'warning'
      : undefined;
  if (fidelity === 'pseudo') return 'doubt';
  if (origin.tie === 'type') return fidelity === 'simplified' ? 'doubt' : 'warning';
  // An uncited excerpt is often wrapped in a function of the author's own.
  if (!isCited(comparison)) return use === 'member' && agreement >= CLOSE_AGREEMENT ? 'warning' : 'doubt';
  return fidelity === 'faithful' && (origin.tie === 'label' || isCopy) ? 'error' : 'warning';
}
