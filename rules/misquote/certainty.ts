import type { Certainty } from '../../src/model/binding.js';
import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import { type Cues, withCues } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isSidePath } from '../../src/source/file-kinds.js';
import type { Change } from './changes.js';
import type { Comparison } from './comparison.js';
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

/** How surely a fence is meant as a quote of this file. No fault in it is surer than that. */
export const ceilingOf = (comparison: Comparison, claim: QuoteClaim, isSample: boolean): Certainty | undefined =>
  withCues(certaintyOf(comparison), cuesOf(comparison, claim, isSample));

export function certaintyOfChange(
  { what, anchored, pair, actual }: Change,
  unknown: UnknownName | undefined,
  comparison: Comparison,
  { fidelity }: QuoteClaim,
): Certainty | undefined {
  const { isCopy } = comparison;
  const isFaithful = fidelity === 'faithful';
  if (what === 'wording') return isCopy && isFaithful ? 'lexical' : undefined;
  if (what === 'variable') {
    // Authors rename and inline variables freely, so one counts only as a misspelling, or as the one flaw of a long copy.
    const isSlip =
      areSpeltAlike(pair.term.key, actual) || (comparison.flaws === 1 && comparison.pairs.length >= LONG_COPY);
    return isCopy && isFaithful && isSlip && !comparison.isOwnVariable(pair) ? 'lexical' : undefined;
  }
  if (fidelity === 'pseudo') return what === 'literal' && anchored ? 'lexical' : undefined;
  if (what !== 'name') return anchored && (isCited(comparison) || isCopy) ? 'exact' : 'lexical';
  if (unknown && anchored && isFaithful && (isCopy || (unknown.use === 'declared' && isCited(comparison))))
    return 'exact';
  return (isCopy && isFaithful) || (anchored && (isCopy || unknown)) ? 'lexical' : undefined;
}

/** A name that the source has in another file is no fault, and nor is an author's own variable. */
export function isInvented(
  { use, nowhere, pair }: UnknownName,
  { isCopy, origin }: Comparison,
  { fidelity }: QuoteClaim,
): boolean {
  const isGivenAsExact = fidelity === 'faithful' && (origin.via === 'label' || (isCopy && pair.is === 'added'));
  return nowhere && (use !== 'variable' || isGivenAsExact);
}

export function certaintyOfInvented(
  { use }: UnknownName,
  comparison: Comparison,
  { fidelity }: QuoteClaim,
): Certainty | undefined {
  const { isCopy, agreement, origin } = comparison;
  if (use === 'variable') return 'lexical';
  if (fidelity === 'pseudo') return undefined;
  if (origin.via === 'type') return fidelity === 'simplified' ? undefined : 'lexical';
  // An uncited excerpt is often wrapped in a function of the author's own.
  if (!isCited(comparison)) return use === 'member' && agreement >= CLOSE_AGREEMENT ? 'lexical' : undefined;
  return fidelity === 'faithful' && (origin.via === 'label' || isCopy) ? 'exact' : 'lexical';
}
