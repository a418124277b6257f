import type { Certainty } from '../../src/model/binding.js';
import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import { type Cues, severityOf } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isSidePath } from '../../src/source/file-kinds.js';
import type { Change } from './changes.js';
import type { Comparison } from './comparison.js';
import type { Gravity } from './fault.js';
import { areSpeltAlike } from './terms.js';
import type { UnknownName } from './unknown-names.js';

const LEAST_SAMPLE_AGREEMENT = 0.6;
const LONG_COPY = 30;
const LEAST_UNCITED_TERMS = 20;
/** With this share of its terms in place, a fence is given as the real code whether or not it says where from. */
const CLOSE_AGREEMENT = 0.8;

export const isCited = ({ origin }: Comparison): boolean => origin.via === 'label' || origin.via === 'text';

function certaintyOf({ origin: { via, lines }, pairs }: Comparison): Certainty {
  if (via === 'label' || lines.length > 0) return 'exact';
  return via === 'text' || pairs.length >= LEAST_UNCITED_TERMS ? 'scoped' : 'lexical';
}

function cuesOf(comparison: Comparison, { usage }: QuoteClaim, isSample: boolean): Cues {
  const { via, path, lines } = comparison.origin;
  const isProse = !isCodeOrConfig(path);
  // A sample of a config file has the real keys and the author's own values.
  if (isSample && comparison.agreement < LEAST_SAMPLE_AGREEMENT) return { supposed: true };
  if (lines.length > 0) return { loose: isProse };
  if (via === 'label') return { loose: isProse, supposed: !isProse && isSample && usage !== undefined };
  // Two uses of one API resemble each other without being quotes.
  if (isProse || isSidePath(path)) return { supposed: true };
  if (usage) return { loose: true, supposed: via !== 'text' || !comparison.isCopy || isSample };
  return { loose: isSample, supposed: isSample && !comparison.isCopy };
}

/** The gravest finding that a fence can earn, given how surely it is meant as a quote of this file. */
export const ceilingOf = (comparison: Comparison, claim: QuoteClaim, isSample: boolean): Gravity =>
  severityOf(certaintyOf(comparison), cuesOf(comparison, claim, isSample)) ?? 'unsure';

export function gravityOfChange(
  { what, anchored, pair, actual }: Change,
  unknown: UnknownName | undefined,
  comparison: Comparison,
  { fidelity }: QuoteClaim,
): Gravity {
  const { isCopy } = comparison;
  const isFaithful = fidelity === 'faithful';
  if (what === 'wording') return isCopy && isFaithful ? 'warning' : 'unsure';
  if (what === 'variable') {
    // Authors rename and inline variables freely, so one counts only as a misspelling, or as the one flaw of a long copy.
    const isSlip =
      areSpeltAlike(pair.term.key, actual) || (comparison.flaws === 1 && comparison.pairs.length >= LONG_COPY);
    return isCopy && isFaithful && isSlip && !comparison.isOwnVariable(pair) ? 'warning' : 'unsure';
  }
  if (fidelity === 'pseudo') return what === 'literal' && anchored ? 'warning' : 'unsure';
  if (what !== 'name') return anchored && (isCited(comparison) || isCopy) ? 'error' : 'warning';
  if (unknown && anchored && isFaithful && (isCopy || (unknown.use === 'declared' && isCited(comparison))))
    return 'error';
  return (isCopy && isFaithful) || (anchored && (isCopy || unknown)) ? 'warning' : 'unsure';
}

/** Undefined for a name that the source has in another file, and for an author's own variable. */
export function gravityOfUnknown(
  { use, nowhere, pair }: UnknownName,
  comparison: Comparison,
  { fidelity }: QuoteClaim,
): Gravity | undefined {
  const { isCopy, agreement, origin } = comparison;
  if (!nowhere) return undefined;
  if (use === 'variable')
    return fidelity === 'faithful' && (origin.via === 'label' || (isCopy && pair.is === 'added'))
      ? 'warning'
      : undefined;
  if (fidelity === 'pseudo') return 'unsure';
  if (origin.via === 'type') return fidelity === 'simplified' ? 'unsure' : 'warning';
  // An uncited excerpt is often wrapped in a function of the author's own.
  if (!isCited(comparison)) return use === 'member' && agreement >= CLOSE_AGREEMENT ? 'warning' : 'unsure';
  return fidelity === 'faithful' && (origin.via === 'label' || isCopy) ? 'error' : 'warning';
}
