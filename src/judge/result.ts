import { JUDGED_RULE } from '../model/judgement.js';
import { linesOverlap } from '../model/position.js';
import type { Evidence, Result } from '../model/report.js';
import { showEvidence } from '../session/run/evidence.js';
import type { Wording } from '../session/run/result.js';
import type { Session } from '../session/session.js';
import { clip } from '../text/slices.js';
import { type Held, isConfirmed } from './holds.js';
import { awaitsSecondReading, defended, judgedFalse, judgedTrue } from './messages.js';
import type { PlacedQuote } from './quotes.js';
import type { Subject } from './subject.js';

const EXCERPT_LINES = { contradicted: 16, supported: 3 };
const LONGEST_QUOTE = 1200;

function evidenceOf(quotes: readonly PlacedQuote[], lines: number, { lang }: Session): Promise<Evidence[]> {
  const distinct: PlacedQuote[] = [];
  for (const quote of quotes) {
    const same = distinct.find(
      (each) => each.snapshot === quote.snapshot && each.path === quote.path && linesOverlap(each, quote),
    );
    if (!same) distinct.push({ ...quote });
    else Object.assign(same, { line: Math.min(same.line, quote.line), endLine: Math.max(same.endLine, quote.endLine) });
  }
  return Promise.all(
    distinct.map(({ source, snapshot: { commit }, path, line, endLine }) =>
      showEvidence(source, { commit, path, line, endLine }, lines, lang),
    ),
  );
}

/** A supported or contradicted judgement as a result, which has its statement's id. */
export async function judgedResult(
  session: Session,
  { id, doc, text, parsed }: Subject,
  { judgement, quotes, secondQuotes }: Held,
  wording: Wording,
): Promise<Result | undefined> {
  const { status, by, why, second } = judgement;
  const { language } = wording;
  if (status !== 'supported' && status !== 'contradicted') return undefined;
  const confirmed = isConfirmed(judgement);
  const result: Result = {
    id,
    rule: JUDGED_RULE,
    kind: 'statement',
    status,
    doc,
    quote: clip(text, LONGEST_QUOTE),
    message: why || judgedTrue()[language],
    evidence: await evidenceOf(confirmed ? [...quotes, ...secondQuotes] : quotes, EXCERPT_LINES[status], session),
    judgedBy: by.name,
    judgedAs: by.kind,
    ...(session.sources.length > 1 && quotes[0] && { source: quotes[0].source.label }),
  };
  if (status === 'supported') return result;
  const { start } = parsed.span;
  const unconfirmed = second ? defended({ by: second.by.name, why: second.why }) : awaitsSecondReading();
  return {
    ...result,
    severity: confirmed && session.config.rules?.[JUDGED_RULE] !== 'warning' ? 'error' : 'warning',
    ...judgedFalse(judgement)[language],
    docLine: wording.text.lines({ start, end: start }),
    ...(confirmed ? second && { confirmedBy: second.by.name } : { reason: unconfirmed[language] }),
  };
}
