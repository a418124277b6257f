import { InputError } from '../model/errors.js';
import type { Dependency, Quote, StatementJudgement } from '../model/judgement.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { Note } from '../model/message.js';
import type { Snapshot } from '../model/source.js';
import type { RunChapter } from '../session/run/chapters.js';
import type { Session, SessionSource } from '../session/session.js';
import { isProgramFile, isTestPath } from '../source/file-kinds.js';
import { contextOf } from './context.js';
import { currentHash, dependenciesOn } from './dependencies.js';
import {
  baseChanged,
  codeChanged,
  codeGone,
  contextChanged,
  nowNamesCode,
  quoteNotFound,
  quotesNothing,
  sourceChanged,
  sourceGone,
  usesChanged,
} from './messages.js';
import { canDecide, type PlacedQuote, placeQuote, sourceNamed } from './quotes.js';
import { namesCode, type Subject, subjectsOf } from './subject.js';

/** A judgement that still holds, with its quotes and its second reading's where they stand now. */
export interface Held {
  judgement: StatementJudgement;
  quotes: PlacedQuote[];
  secondQuotes: PlacedQuote[];
}

/** The change that opened a judged statement again. */
export interface Lapsed {
  change: Note;
}

/** Code that a partial clone lacks has not changed, and its judgements must neither lapse nor be dropped. */
async function refuseUnreadable({ root }: SessionSource, snapshot: Snapshot, path: string | undefined): Promise<void> {
  const mayMatter = (each: string) => (path === undefined ? isProgramFile(each) && !isTestPath(each) : each === path);
  const lacking = [...(await snapshot.lacking())].find(mayMatter);
  if (lacking)
    throw new InputError(
      `a judgement rests on ${lacking}, which the partial clone ${root} lacks at ${snapshot.ref}; fetch it without a filter`,
    );
}

async function changeIn(session: Session, dependency: Dependency): Promise<Note | undefined> {
  const { path, name, hash, source: label, atBase } = dependency;
  const source = sourceNamed(session, label);
  if (!source) return sourceGone({ source: label ?? '' });
  const snapshot = atBase ? source.base : source.head;
  // A run with no base compares the text with no other release.
  if (!snapshot) return undefined;
  const now = await currentHash(snapshot, dependency);
  if (now === hash) return undefined;
  await refuseUnreadable(source, snapshot, path);
  if (path === undefined) return name ? usesChanged({ name }) : sourceChanged();
  if (atBase) return baseChanged({ path });
  return (now === undefined ? codeGone : codeChanged)({ path, name });
}

/** The same words may stand in several functions; the quote is in one that the judgement rests on. */
async function placeAgain(source: SessionSource, quote: Quote, restsOn: readonly Dependency[]) {
  const isKnown = ({ path, name }: Dependency) =>
    restsOn.some((each) => !each.atBase && each.path === path && each.name === name);
  for (const reformatted of [false, true]) {
    for (const placed of (await placeQuote(source, quote, { reformatted })) ?? []) {
      if (quote.commit || (await dependenciesOn(source.head, quote.path, placed)).some(isKnown)) return placed;
    }
  }
  return undefined;
}

async function againstSource(session: Session, judgement: StatementJudgement): Promise<Held | Lapsed> {
  const { restsOn, quotes, second } = judgement;
  for (const dependency of restsOn) {
    const change = await changeIn(session, dependency);
    if (change) return { change };
  }
  const placed: PlacedQuote[] = [];
  for (const quote of [...quotes, ...(second?.quotes ?? [])]) {
    const source = sourceNamed(session, quote.source);
    const found = source && (await placeAgain(source, quote, restsOn));
    if (!found) return { change: quoteNotFound(quote) };
    placed.push(found);
  }
  return { judgement, quotes: placed.slice(0, quotes.length), secondQuotes: placed.slice(quotes.length) };
}

/** A session's snapshots never change, so an editor pays for each judgement once. */
const knownIn = memoByObject((_session: Session) => new WeakMap<StatementJudgement, Promise<Held | Lapsed>>());

export const recheckCode = (session: Session, judgement: StatementJudgement): Promise<Held | Lapsed> =>
  remembered(knownIn(session), judgement, () => againstSource(session, judgement));

/** Verifies a stored judgement as strictly as when it was given, since anyone can edit the file. */
export async function recheck(
  session: Session,
  subject: Subject,
  judgement: StatementJudgement,
): Promise<Held | Lapsed> {
  const { status, by, context } = judgement;
  if (context !== contextOf(subject)) return { change: contextChanged() };
  const held = await recheckCode(session, judgement);
  if ('change' in held || by.kind === 'person' || status === 'undecided') return held;
  if (status === 'no-claim') return namesCode(subject) ? { change: nowNamesCode() } : held;
  return held.quotes.some((quote) => canDecide(quote, subject)) ? held : { change: quotesNothing() };
}

/** Those of the judgements that hold for these chapters at the session's snapshots. */
export async function holding(
  session: Session,
  chapters: readonly RunChapter[],
  judgements: readonly StatementJudgement[],
): Promise<StatementJudgement[]> {
  const byStatement = new Map(judgements.map((each) => [each.statement, each]));
  const held: StatementJudgement[] = [];
  for (const chapter of chapters) {
    for (const subject of await subjectsOf(session, chapter)) {
      const judgement = byStatement.get(subject.id);
      if (judgement && 'judgement' in (await recheck(session, subject, judgement))) held.push(judgement);
    }
  }
  return held;
}

/** Whether a contradiction or a `no-claim` has all the readings that it needs, and they agree. */
export const isConfirmed = ({ by, status, second }: StatementJudgement): boolean =>
  by.kind === 'person' || second?.status === status;
