import type { Certainty } from '../model/binding.js';
import type { Severity } from '../model/rule.js';

/** What a statement's own words say of how literally it is meant. */
export interface Cues {
  /** It says that it simplifies, is approximate or only gives an example. */
  loose?: boolean;
  /** It supposes, denies or speaks of something other than the source. */
  supposed?: boolean;
}

/** How much a contradiction counts. With no severity the claim is only unverified. */
export function severityOf(certainty: Certainty, { loose, supposed }: Cues = {}): Severity | undefined {
  if (supposed || (certainty === 'lexical' && loose)) return undefined;
  return certainty === 'lexical' || loose ? 'warning' : 'error';
}

/** That a word occurs shows nothing about an owner or a behaviour. */
export const canProve = (certainty: Certainty): boolean => certainty !== 'lexical';
