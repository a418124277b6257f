import type { DocPosition, Result } from './report.js';
import type { Round } from './round.js';
import { judgementsById, statementStates } from './round-state.js';

/** Why something awaits judgement, from the riskiest reason to the least. */
const WAITS = [
  'earlier-finding',
  'suppressed',
  'objection',
  'warning',
  'unverified',
  'partly-checked',
  'unread',
] as const;

export interface Pending extends Pick<Result, 'id' | 'doc' | 'quote' | 'message' | 'evidence'> {
  waits: (typeof WAITS)[number];
  /** Whether a PASS cannot be sealed without it. */
  required: boolean;
  kind?: Result['kind'];
  number?: string;
  unchecked?: string;
  suppressed?: string;
  detail?: string;
  /** For a claim, the statement that it lies in. Settling that settles an unverified or partly checked claim too. */
  statement?: string;
  /** The id of its statement's packet, once evidence was looked for. */
  packet?: string;
}

function waitOf(result: Result): Pending['waits'] | undefined {
  if (result.suppressed !== undefined) return 'suppressed';
  if (result.severity === 'warning') return 'warning';
  if (result.status === 'unverified') return 'unverified';
  return result.status === 'supported' && result.unchecked ? 'partly-checked' : undefined;
}

/** Whether a judgement of its statement settles it. What a rule found needs a judgement of its own. */
export const goesWithStatement = ({ waits }: Pick<Pending, 'waits'>): boolean =>
  waits === 'unverified' || waits === 'partly-checked';

const liesIn = (inner: DocPosition, outer: DocPosition): boolean =>
  inner.path === outer.path && inner.line >= outer.line && inner.endLine <= outer.endLine;

function pendingClaims(round: Round): Pending[] {
  const judged = judgementsById(round);
  const statementOf = new Map(round.statements?.flatMap(({ id, results }) => results.map((result) => [result, id])));
  // What is said of a whole diagram lies in its first statement, but is settled only by all of them.
  const isSettled = ({ id, doc, kind }: Result) => {
    const drawn = kind === 'diagram' ? round.statements?.filter((each) => liesIn(each.doc, doc)) : undefined;
    const own = drawn?.length ? drawn.map((each) => each.id) : [statementOf.get(id) ?? ''];
    return own.every((statement) => judged.has(statement));
  };
  return round.check.results.flatMap((result): Pending[] => {
    const { id, kind, doc, quote, message, evidence, unchecked, suppressed, detail } = result;
    const [waits, statement] = [waitOf(result), statementOf.get(id)];
    if (!waits || judged.has(id) || (goesWithStatement({ waits }) && isSettled(result))) return [];
    // An author's suppression is an author's word, which a review never takes.
    const required = waits === 'suppressed' || round.mustJudge.includes(kind);
    return [{ id, kind, waits, required, doc, quote, message, evidence, unchecked, suppressed, detail, statement }];
  });
}

function pendingStatements(round: Round): Pending[] {
  const states = statementStates(round);
  const answers = new Map(round.answers?.map((answer) => [answer.statement, answer]));
  const open = (round.statements ?? []).filter(({ id }) => states.get(id) === 'open');
  return open.map(({ id, doc, quote, objection }) => ({
    id,
    kind: 'statement',
    waits: objection ? 'objection' : 'unread',
    required: objection?.confirmed || round.mustJudge.includes('statement'),
    doc,
    quote,
    message: objection ? `${objection.by}: ${objection.why}` : (answers.get(id)?.why ?? ''),
    evidence: objection?.evidence ?? [],
  }));
}

/** What awaits judgement, riskiest first. */
export function pendingOf(round: Round): Pending[] {
  const judged = judgementsById(round);
  const earlier = round.earlier
    .filter(({ id, state }) => state === 'to-judge' && !judged.has(id))
    .map(({ id, number, doc, quote, message, evidence }): Pending => {
      return { id, number, waits: 'earlier-finding', required: true, doc, quote, message, evidence };
    });
  const rest = [...pendingClaims(round), ...pendingStatements(round)].filter(
    ({ id }) => !earlier.some((finding) => finding.id === id),
  );
  const rank = ({ required, waits, evidence }: Pending) =>
    (required ? 0 : 100) + WAITS.indexOf(waits) * 2 + (evidence.length > 0 ? 0 : 1);
  return [...earlier, ...rest].sort((a, b) => rank(a) - rank(b));
}

export const requiredOf = (round: Round): Pending[] => pendingOf(round).filter(({ required }) => required);
