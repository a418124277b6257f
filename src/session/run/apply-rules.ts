import type { Claim } from '../../model/claim.js';
import type { Context } from '../../model/context.js';
import { InputError } from '../../model/errors.js';
import type { Outcome, Rule, Severity } from '../../model/rule.js';
import { ruleFailed, ruleOff } from '../messages.js';

export interface Ruling {
  rule: string;
  outcome: Outcome;
}

export type Severities = Readonly<Record<string, Severity | 'off'>>;

/** One odd claim must not cost the user the rest of the report, nor pass as checked. */
function failureOf(rule: Rule, error: unknown, context: Context): Ruling {
  if (error instanceof InputError || process.env.CROSSREVIEW_DEBUG) throw error;
  const reason = ruleFailed({ rule: rule.id, cause: (error as Error).message });
  context.limit(reason);
  return { rule: rule.id, outcome: { status: 'unverified', reason } };
}

/** A rule that is off still knows that the claim is not supported. */
function withSeverity({ rule, outcome }: Ruling, severities: Severities): Ruling {
  const severity = severities[rule];
  if (outcome.status !== 'contradicted' || !severity) return { rule, outcome };
  if (severity !== 'off') return { rule, outcome: { ...outcome, severity } };
  return { rule, outcome: { status: 'unverified', reason: ruleOff({ rule }), evidence: outcome.evidence } };
}

/** Every finding about a claim; with none, its one supported or unverified ruling; with none, nothing. */
export async function judge(
  claim: Claim,
  context: Context,
  rules: readonly Rule[],
  severities: Severities,
): Promise<Ruling[]> {
  const rulings: Ruling[] = [];
  for (const rule of rules) {
    if (!rule.kinds.includes(claim.kind)) continue;
    try {
      const found = await rule.check(claim, context);
      if (found) for (const outcome of [found].flat()) rulings.push({ rule: rule.id, outcome });
    } catch (error) {
      rulings.push(failureOf(rule, error, context));
    }
  }
  const having = (status: Outcome['status'], among = rulings) =>
    among.filter(({ outcome }) => outcome.status === status);
  const adjusted = having('contradicted').map((ruling) => withSeverity(ruling, severities));
  const findings = having('contradicted', adjusted);
  if (findings.length > 0) return findings;
  const failed = rulings.filter(
    ({ outcome }) => outcome.status === 'unverified' && outcome.reason.id === 'rule-failed',
  );
  return [...adjusted, ...failed, ...having('supported'), ...having('unverified')].slice(0, 1);
}
