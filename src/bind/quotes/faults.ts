import type { QuoteClaim } from '../../model/claims/quotes.js';
import { isCodeOrConfig, isTestPath } from '../../model/file-kinds.js';
import type { QuoteChange } from '../../model/messages/quotes.js';
import type { Severity } from '../../model/rule.js';
import { type Change, changesIn } from './changes.js';
import type { Comparison, Pair } from './comparison.js';
import type { Candidate } from './origin.js';
import { type Stranger, strangersIn } from './strangers.js';
import { isTelling, originalOf } from './terms.js';

export interface Fault {
  pair: Pair;
  severity: Severity;
  what: QuoteChange | 'declaration' | 'unknown-name';
  actual: string;
}

const MOST_NAMESAKES = 10;
const LEAST_SAMPLE_AGREEMENT = 0.6;
const LEAST_UNCITED_TERMS = 20;
const EXAMPLES = /(?:^|\/)(?:examples?|samples?|demos?)\//;

/** How much trust a fence has earned as a copy of its origin. */
interface Standing {
  fidelity: QuoteClaim['fidelity'];
  /** The author names the origin. */
  cited: boolean;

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
  if (stranger?.use === 'declared' && anchored && cited && fidelity === 'faithful') return 'error';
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

/** Classes that the origin declares as something else, such as a union. */
function falseClassesIn({ pairs, origin: { original } }: Comparison): Fault[] {
  return pairs.flatMap((pair): Fault[] => {
    const name = pair.term.key === 'class' ? pairs[pair.index + 1]?.term.key : undefined;
    const keywords = original.positionsOf(name ?? '').map((at) => original.terms[at - 1]?.key ?? '');
    const actual = keywords.find((keyword) => /^(?:type|enum|def|function)$/.test(keyword));
    // `import { type A }` declares nothing.
    const isAlias =
      actual !== 'type' || original.positionsOf(name ?? '').some((at) => original.terms[at + 1]?.key === '=');
    return actual && isAlias && !keywords.includes('class')
      ? [{ pair: { ...pair, is: 'changed' }, severity: 'warning', what: 'name', actual }]
      : [];
  });
}

/** Whether another file has a line just as it is quoted. The fence may then be of that file, or of several. */
async function standsElsewhere(comparison: Comparison, pair: Pair): Promise<boolean> {
  const { snapshot, path } = comparison.origin;
  const line = comparison.lineOf(pair).map(({ term }) => term);
  const words = line
    .filter(isTelling)
    .flatMap(({ key }) => key.match(/[A-Za-z_]\w{2,}/g) ?? [])
    .slice(0, MOST_NAMESAKES);
  const [rarest = [], ...others] = (await Promise.all(words.map((word) => snapshot.filesWith(word)))).sort(
    (a, b) => a.length - b.length,
  );
  const holders = others.map((paths) => new Set(paths));
  const paths = rarest.filter(
    (each) => each !== path && !isTestPath(each) && holders.every((holder) => holder.has(each)),
  );
  for (const each of paths.length > MOST_NAMESAKES * 4 ? [] : paths.slice(0, MOST_NAMESAKES)) {
    if (originalOf(await snapshot.tokens(each)).find(line, 1).length > 0) return true;
  }
  return false;
}

/** The gravest finding that a fence can earn, given how surely it is meant as a quote of this file. */
function ceilingOf(
  { origin, agreement, pairs, isCopy }: Comparison,
  { usage }: QuoteClaim,
  isSample: boolean,
): Severity | undefined {
  const { tie, path, lines } = origin;
  // A sample of a config file has the real keys and the author's own values.
  if (isSample && agreement < LEAST_SAMPLE_AGREEMENT) return undefined;
  if (lines.length > 0) return isCodeOrConfig(path) ? 'error' : 'warning';
  const isCited = tie === 'label' || tie === 'text';
  // Two uses of one API resemble each other without being quotes.
  if ((!isCited && usage) || (tie !== 'label' && (isTestPath(path) || EXAMPLES.test(path)))) return undefined;
  if (!isCodeOrConfig(path)) return tie === 'label' ? 'warning' : undefined;
  if (isSample && tie === 'text' && !isCopy) return undefined;
  if (usage && (isSample || tie === 'text')) return isCopy && !isSample ? 'warning' : undefined;
  const isDoubtful = (isSample && tie !== 'label') || (!isCited && pairs.length < LEAST_UNCITED_TERMS);
  return isDoubtful ? 'warning' : 'error';
}

/** What is wrong with a quote, the gravest first. */
export async function faultsOf(
  comparison: Comparison,
  others: readonly Candidate[],
  claim: QuoteClaim,
  isSample: boolean,
): Promise<Fault[]> {
  const ceiling = ceilingOf(comparison, claim, isSample);
  if (!ceiling) return [];
  const { fidelity } = claim;
  const { tie, path } = comparison.origin;
  const copied = comparison.isCopy;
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
    // In a config file such signs are parts of paths and names.
    const isSign = isSample && what === 'operator';
    if (severity && !isSign && (tie === 'label' || !(await standsElsewhere(comparison, pair))))
      faults.push({ pair, severity, what: what === 'wording' ? 'literal' : what, actual });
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
  if (isCode && standing.cited && fidelity !== 'pseudo') faults.push(...falseClassesIn(comparison));
  const rank = ({ severity, what }: Fault) => (severity === 'error' ? 0 : 2) + (what === 'unknown-name' ? 1 : 0);
  return faults
    .map((fault) => (ceiling === 'warning' ? { ...fault, severity: ceiling } : fault))
    .sort((a, b) => rank(a) - rank(b) || a.pair.index - b.pair.index);
}
