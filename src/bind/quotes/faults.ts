import type { QuoteClaim } from '../../model/claims/quotes.js';
import { isCodeOrConfig } from '../../model/file-kinds.js';
import type { QuoteChange } from '../../model/messages/quotes.js';
import type { Severity } from '../../model/rule.js';
import { type Change, changesIn } from './changes.js';
import type { Comparison, Pair } from './comparison.js';
import type { Candidate } from './origin.js';
import { type Stranger, strangersIn } from './strangers.js';

export interface Fault {
  pair: Pair;
  severity: Severity;
  what: QuoteChange | 'declaration' | 'unknown-name';
  actual: string;
}

/** How much trust a fence has earned as a copy of its origin. */
interface Standing {
  fidelity: QuoteClaim['fidelity'];
  /** The author names the origin. */
  cited: boolean;
  /** It is the source's text but for a slip or two, so a difference is no paraphrase. */
  copied: boolean;
}

function severityOfChange(
  { what, anchored }: Change,
  stranger: Stranger | undefined,
  { fidelity, cited, copied }: Standing,
): Severity | undefined {
  if (what === 'wording') return copied && fidelity === 'faithful' ? 'warning' : undefined;
  if (fidelity === 'pseudo') return what === 'literal' && anchored ? 'warning' : undefined;
  if (what !== 'name') return anchored && (cited || copied) ? 'error' : 'warning';
  if (copied && fidelity === 'faithful')
    return anchored && stranger?.use !== 'variable' && stranger ? 'error' : 'warning';
  return anchored && (copied || (stranger && stranger.use !== 'variable')) ? 'warning' : undefined;
}

function severityOfStranger(
  { use, nowhere }: Stranger,
  { fidelity, cited, copied }: Standing,
  labelled: boolean,
): Severity | undefined {
  if (!nowhere || fidelity === 'pseudo' || !(cited || copied || use === 'declared')) return undefined;
  if (fidelity === 'simplified') return use === 'variable' ? undefined : 'warning';
  if (use === 'variable') return labelled || copied ? 'warning' : undefined;
  return labelled || (cited && copied) ? 'error' : 'warning';
}

/** What is wrong with a quote, the gravest first. */
export async function faultsOf(
  comparison: Comparison,
  others: readonly Candidate[],
  { fidelity }: QuoteClaim,
): Promise<Fault[]> {
  const { tie, path, likeness } = comparison.origin;
  const lineCount = new Set(comparison.pairs.map(({ term }) => term.line)).size;
  const copied = comparison.looseLines <= Math.max(1, lineCount / 10) && likeness >= 0.6;
  const standing = { fidelity, cited: tie === 'label' || tie === 'text', copied };
  const isCode = isCodeOrConfig(path);
  const strangers = isCode ? await strangersIn(comparison, others) : [];

  const faults: Fault[] = [];
  for (const change of isCode || copied ? changesIn(comparison, others) : []) {
    const { pair, what, actual } = change;
    const severity = severityOfChange(
      change,
      strangers.find((each) => each.pair.term.key === pair.term.key),
      standing,
    );
    if (severity)
      faults.push({
        pair,
        severity: isCode ? severity : 'warning',
        what: what === 'wording' ? 'literal' : what,
        actual,
      });
  }
  for (const stranger of strangers) {
    const severity = severityOfStranger(stranger, standing, tie === 'label');
    const known = faults.find(({ pair }) => pair === stranger.pair);
    if (known && severity === 'error') known.severity = severity;
    if (severity && !known)
      faults.push({
        pair: stranger.pair,
        severity,
        what: stranger.use === 'declared' ? 'declaration' : 'unknown-name',
        actual: '',
      });
  }
  const rank = ({ severity, what }: Fault) => (severity === 'error' ? 0 : 2) + (what === 'unknown-name' ? 1 : 0);
  return faults.sort((a, b) => rank(a) - rank(b) || a.pair.index - b.pair.index);
}
