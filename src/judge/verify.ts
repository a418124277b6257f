import type { Dependency, Judge, Reading } from '../model/judgement.js';
import type { Session } from '../session/session.js';
import { dependenciesOf, type Grounds } from './grounds.js';
import { canDecide, type PlacedQuote, placeQuote, toQuote } from './quotes.js';
import type { ParsedAnswer } from './schema.js';
import { namesCode, type Subject } from './subject.js';

/** Why an answer is not kept. The reader is told. */
export class Refusal extends Error {}

export interface Verified {
  reading: Reading;
  restsOn: Dependency[];
  unmarked?: boolean;
}

async function place(session: Session, quote: NonNullable<ParsedAnswer['quotes']>[number]): Promise<PlacedQuote[]> {
  const path = quote.path.replace(/^\.\//, '');
  const wanted = { path, text: quote.text, line: quote.line ?? 1, commit: quote.commit || undefined };
  const sources = session.sources.filter(
    ({ label }) => session.sources.length === 1 || label === (quote.source ?? label),
  );
  const found = await Promise.all(sources.map((source) => placeQuote(source, wanted)));
  const places = found.flatMap((each) => each ?? []);
  if (places.length > 0) return places;
  throw new Refusal(
    found.some(Boolean)
      ? `the quote of ${path}:${wanted.line} is not the text of that file; copy the lines exactly`
      : `the source has no file ${path}${quote.commit ? ` at ${quote.commit}` : ''}`,
  );
}

/** One invented quote refuses the answer. A comment that is quoted beside code is only left out. */
async function decidingQuotes(session: Session, subject: Subject, answer: ParsedAnswer, by: Judge) {
  if (answer.status !== 'supported' && answer.status !== 'contradicted') return [];
  const given = await Promise.all((answer.quotes ?? []).map((quote) => place(session, quote)));
  const deciding = given.flatMap((places) => places.find((each) => canDecide(each, subject)) ?? []);
  if (deciding.length > 0 || (given.length === 0 && by.kind === 'person' && answer.status === 'supported'))
    return deciding;
  throw new Refusal(
    given.length > 0
      ? "it quotes only comments or the source's own docs, which prove nothing; quote the code"
      : `"${answer.status}" needs a quote of the code that decides it`,
  );
}

/** Holds an answer to the source, or throws a `Refusal`. */
export async function verifyAnswer(
  session: Session,
  subject: Subject,
  answer: ParsedAnswer,
  by: Judge,
  grounds: Grounds,
): Promise<Verified> {
  const { status } = answer;
  const why = answer.why?.trim() ?? '';
  if (status === 'contradicted' && !why) throw new Refusal('"contradicted" needs a "why"');
  if (status === 'no-claim' && by.kind !== 'person' && namesCode(subject))
    throw new Refusal('it names the source\'s code, so it cannot be "no-claim"');
  const quotes = await decidingQuotes(session, subject, answer, by);
  const need = status === 'undecided' && answer.need?.length ? answer.need : undefined;
  return {
    reading: { status, by, why, quotes: quotes.map((each) => toQuote(each, session)), ...(need && { need }) },
    restsOn: await dependenciesOf(session, subject, { ...answer, by, quotes }, grounds),
  };
}
