import type { Result } from './report.js';
import type { EarlierFinding, Finding, Judgement, Round } from './round.js';
import type { Severity } from './rule.js';

// The state of a round follows from the tool's results and the reviewer's judgements, taken together.

export const judgementsById = ({ judgements }: Round): Map<string, Judgement> =>
  new Map(judgements.map((judgement) => [judgement.id, judgement]));

export function stateOf(
  { state, unedited }: EarlierFinding,
  judgement: Judgement | undefined,
): EarlierFinding['state'] | 'withdrawn' {
  if (!judgement) return state;
  if (judgement.status === 'contradicted') return 'open';
  return state === 'open' || (state === 'to-judge' && unedited) ? 'withdrawn' : 'fixed';
}

export const blocks = (severity: Severity | undefined, strict: boolean | undefined): boolean =>
  severity === 'error' || (strict === true && severity !== undefined);

/** The findings that the reviewer added and has not withdrawn, warnings among them. */
export function addedFindings(round: Round): Finding[] {
  const judged = judgementsById(round);
  return round.added.filter(({ id }) => (judged.get(id)?.status ?? 'contradicted') === 'contradicted');
}

function fromResult(result: Result, judgement: Judgement | undefined, strict: boolean | undefined): Finding[] {
  const { id, rule, doc, quote, message, evidence, impact, fix, severity } = result;
  if (judgement ? judgement.status !== 'contradicted' : !blocks(severity, strict)) return [];
  if (!judgement) return [{ id, origin: 'tool', rule, doc, quote, message, evidence, impact, fix }];
  const shown = judgement.evidence.length > 0 ? judgement.evidence : evidence;
  return [{ id, origin: 'reviewer', doc, quote, message: judgement.why, evidence: shown, impact, fix }];
}

/** What makes the round a FAIL, with what an earlier round found and nobody has closed. In reading order. */
export function findingsOf(round: Round): Finding[] {
  if (round.seal) return round.seal.findings;
  const judged = judgementsById(round);
  const current = [
    ...round.check.results.flatMap((result) => fromResult(result, judged.get(result.id), round.check.strict)),
    ...addedFindings(round).filter(({ severity = 'error' }) => blocks(severity, round.check.strict)),
  ];
  const findings = new Map(current.map((finding) => [finding.id, finding]));
  for (const earlier of round.earlier) {
    const { state: _state, unedited: _unedited, recovered: _recovered, ...finding } = earlier;
    const now = findings.get(finding.id);
    if (now && (now.origin === 'reviewer' || finding.origin === 'tool')) {
      findings.set(now.id, { ...now, number: finding.number });
    } else if (['open', 'to-judge'].includes(stateOf(earlier, judged.get(finding.id))))
      findings.set(finding.id, finding);
  }
  return [...findings.values()].sort(
    (a, b) => Number(a.doc.path > b.doc.path) - Number(a.doc.path < b.doc.path) || a.doc.line - b.doc.line,
  );
}

/** Why something awaits judgement, from the riskiest reason to the least. */
const WAITS = ['earlier-finding', 'suppressed', 'warning', 'unverified', 'partly-checked'] as const;

export interface Pending extends Pick<Result, 'id' | 'doc' | 'quote' | 'message' | 'evidence'> {
  waits: (typeof WAITS)[number];
  /** Whether a PASS cannot be sealed without it. */
  required: boolean;
  kind?: Result['kind'];
  number?: string;
  unchecked?: string;
  suppressed?: string;
  detail?: string;
}

function waitOf(result: Result): Pending['waits'] | undefined {
  if (result.suppressed !== undefined) return 'suppressed';
  if (result.severity === 'warning') return 'warning';
  if (result.status === 'unverified') return 'unverified';
  return result.status === 'supported' && result.unchecked ? 'partly-checked' : undefined;
}

/** What awaits judgement, riskiest first. */
export function pendingOf(round: Round): Pending[] {
  const judged = judgementsById(round);
  const earlier = round.earlier
    .filter(({ id, state }) => state === 'to-judge' && !judged.has(id))
    .map(({ id, number, doc, quote, message, evidence }): Pending => {
      return { id, number, waits: 'earlier-finding', required: true, doc, quote, message, evidence };
    });
  const claims = round.check.results.flatMap((result): Pending[] => {
    const { id, kind, doc, quote, message, evidence, unchecked, suppressed, detail } = result;
    const waits = waitOf(result);
    if (!waits || judged.has(id) || earlier.some((finding) => finding.id === id)) return [];
    // An author's suppression is an author's word, which a review never takes.
    const required = waits === 'suppressed' || round.mustJudge.some((each) => each === kind);
    return [{ id, kind, waits, required, doc, quote, message, evidence, unchecked, suppressed, detail }];
  });
  const rank = ({ required, waits, evidence }: Pending) =>
    (required ? 0 : 100) + WAITS.indexOf(waits) * 2 + (evidence.length > 0 ? 0 : 1);
  return [...earlier, ...claims].sort((a, b) => rank(a) - rank(b));
}
