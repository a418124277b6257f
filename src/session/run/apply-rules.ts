import type { Context } from '../../model/context.js';
import { InputError } from '../../model/errors.js';
import { covers } from '../../model/position.js';
import type { Match, Outcome, Rule, Severity } from '../../model/rule.js';
import { weighedByPage } from '../../resolve/policy.js';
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

/** Two rules may find the same name missing, each by its own means. The graver finding speaks for both. */
function withoutRepeats(findings: Ruling[]): Ruling[] {
  const lacking = findings.filter(
    ({ outcome }) =>
      outcome.status === 'contradicted' && !outcome.span && /^(?:name-missing|owner-lacks)$/.test(outcome.problem.id),
  );
  const kept =
    lacking.find(({ outcome }) => outcome.status === 'contradicted' && outcome.severity === 'error') ?? lacking[0];
  return findings.filter((each) => each === kept || !lacking.includes(each));
}

/** Every finding about a claim; with none, its one supported or unverified ruling; and its rulings on single parts. */
export async function applyRules(
  claim: Match,
  context: Context,
  rules: readonly Rule[],
  severities: Severities,
): Promise<Ruling[]> {
  const rulings: Ruling[] = [];
  for (const rule of rules) {
    try {
      const found = await rule.check(claim, context);
      for (const outcome of found ? [found].flat() : []) {
        const isWeighed = outcome.status === 'contradicted' && !severities[rule.id];
        rulings.push({
          rule: rule.id,
          outcome: isWeighed ? await weighedByPage(context, claim, rule.id, outcome) : outcome,
        });
      }
    } catch (error) {
      rulings.push(failureOf(rule, error, context));
    }
  }
  const having = (status: Outcome['status'], among = rulings) =>
    among.filter(({ outcome }) => outcome.status === status);
  const adjusted = having('contradicted').map((ruling) => withSeverity(ruling, severities));
  const findings = withoutRepeats(having('contradicted', adjusted));
  const isPart = ({ outcome }: Ruling) => outcome.part !== undefined && outcome.status !== 'contradicted';
  const isRefuted = ({ outcome: { span = claim.span } }: Ruling) =>
    having('contradicted').some(
      ({ outcome: { span: found = claim.span } }) => covers(span, found) || covers(found, span),
    );
  const parts = rulings.filter((ruling) => isPart(ruling) && !isRefuted(ruling));
  if (findings.length > 0) return [...findings, ...parts];
  const whole = rulings.filter((ruling) => !isPart(ruling));
  const failed = rulings.filter(
    ({ outcome }) => outcome.status === 'unverified' && outcome.reason.id === 'rule-failed',
  );
  const first = [...adjusted, ...failed, ...having('supported', whole), ...having('unverified', whole)].slice(0, 1);
  return [...first, ...parts];
}
