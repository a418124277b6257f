import type { Dependency, Judge, Reading } from '../model/judgement.js';
import type { Excerpt } from '../model/packet.js';
import { CLAIMS_ABSENCE } from '../phrases/judging.js';
import type { Session, SessionSource } from '../session/session.js';
import { dependenciesOn, usesOf } from './dependencies.js';
import { canDecide, type PlacedQuote, placeQuote, sourceNamed, toQuote } from './quotes.js';
import type { ParsedAnswer } from './schema.js';
import { mentionsOf, namesCode, type Subject } from './subject.js';

const MOST_SHOWN = 5;

/** Why an answer is not kept. The reader is told. */
export class Refusal extends Error {}

export interface Verified {
  reading: Reading;
  restsOn: Dependency[];
}

interface Grounds {
  /** The statement's excerpts, best first. */
  shown(): Promise<Excerpt[]>;
  /** Whether the quotes were given for many statements at once, and so may not be this one's code. */
  together: boolean;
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

export const distinctDependencies = (dependencies: readonly Dependency[]): Dependency[] => [
  ...new Map(dependencies.map((each) => [JSON.stringify([each.source, each.path, each.name]), each])).values(),
];

const labelled = (session: Session, { label }: SessionSource, dependency: Dependency): Dependency =>
  session.sources.length > 1 ? { ...dependency, source: label } : dependency;

async function onRanges(
  session: Session,
  ranges: readonly Pick<PlacedQuote, 'source' | 'path' | 'line' | 'endLine'>[],
) {
  const dependencies: Dependency[] = [];
  for (const { source, path, ...range } of ranges)
    for (const each of await dependenciesOn(source.head, path, range))
      dependencies.push(labelled(session, source, each));
  return dependencies;
}

export function onExcerpts(session: Session, excerpts: readonly Excerpt[]): Promise<Dependency[]> {
  const atHead = excerpts.flatMap((excerpt) => {
    const source = sourceNamed(session, excerpt.source);
    return source?.head.commit === excerpt.commit ? { ...excerpt, source } : [];
  });
  return onRanges(session, atHead);
}

async function onUses(session: Session, source: SessionSource, names: readonly string[]): Promise<Dependency[]> {
  const uses = [...new Set(names)].map(async (name) =>
    labelled(session, source, { name, hash: await usesOf(source.head, name) }),
  );
  return (await Promise.all(uses)).filter(({ hash }) => hash !== 'many');
}

const simpleName = (name: string): string =>
  name
    .replace(/\(.*/, '')
    .split(/\.|::|#/)
    .at(-1) as string;

/** What is quoted; and for an answer that rests on absence, or has no quote of its own, what was shown and who uses its names. */
async function dependenciesOf(
  session: Session,
  subject: Subject,
  answer: ParsedAnswer,
  quotes: readonly PlacedQuote[],
  { shown, together }: Grounds,
): Promise<Dependency[]> {
  if (answer.status !== 'supported' && answer.status !== 'contradicted') return [];
  const atHead = quotes.filter(({ source, snapshot }) => snapshot.commit === source.head.commit);
  const quoted = await onRanges(
    session,
    atHead.flatMap((quote) => quote.parts.map((part) => ({ ...quote, ...part }))),
  );
  const source = quotes[0]?.source ?? session.sources[0];
  const named = mentionsOf(subject).flatMap((mention) => (mention.type === 'name' ? mention.parts.slice(-1) : []));
  const absent = (answer.absent ?? []).map(simpleName);
  const onAbsence = absent.length > 0 || (subject.role !== 'code' && CLAIMS_ABSENCE.test(subject.parsed.words));
  if (!onAbsence && !together && atHead.length > 0) {
    // A statement that is wrong about a missing name may come true when the name is added.
    const uses = answer.status === 'contradicted' ? await onUses(session, source, named) : [];
    return [...quoted, ...uses.filter(({ hash }) => hash === 'none')];
  }
  const names = [...absent, ...named, ...(named.length > 0 ? [] : quoted.map(({ name }) => simpleName(name)))];
  const uses = onAbsence ? await onUses(session, source, names.filter(Boolean)) : [];
  return [...quoted, ...(await onExcerpts(session, (await shown()).slice(0, MOST_SHOWN))), ...uses];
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
    restsOn: distinctDependencies(await dependenciesOf(session, subject, answer, quotes, grounds)),
  };
}
