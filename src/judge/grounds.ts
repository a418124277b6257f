// Which code a judgement rests on.
import type { Dependency, Judge } from '../model/judgement.js';
import type { Excerpt } from '../model/packet.js';
import { CLAIMS_ABSENCE } from '../phrases/judging.js';
import type { Session, SessionSource } from '../session/session.js';
import { dependenciesOn, namedAt, usesOf, valuesReadIn, wholeSource } from './dependencies.js';
import { type PlacedQuote, sourceNamed } from './quotes.js';
import type { ParsedAnswer } from './schema.js';
import { mentionsOf, resultsOf, type Subject } from './subject.js';

const MOST_SHOWN = 5;

export interface Grounds {
  /** The statement's excerpts, best first. */
  shown(): Promise<Excerpt[]>;
  /** Whether the quotes were given for many statements at once, and so may not be this one's code. */
  together: boolean;
}

type Verdict = Pick<ParsedAnswer, 'status' | 'absent'> & { by: Judge; quotes: readonly PlacedQuote[] };
type Lines = Pick<Excerpt, 'source' | 'commit' | 'path' | 'line' | 'endLine'>;

export const distinctDependencies = (dependencies: readonly Dependency[]): Dependency[] => [
  ...new Map(
    dependencies.map((each) => [JSON.stringify([each.source, each.atBase, each.path, each.name]), each]),
  ).values(),
];

const labelled = (session: Session, { label }: SessionSource, dependency: Dependency): Dependency =>
  session.sources.length > 1 ? { ...dependency, source: label } : dependency;

/** What `find` gives for each of the lines that are head's; by default, the declarations that they lie in. */
export async function onLines(session: Session, all: readonly Lines[], find = dependenciesOn): Promise<Dependency[]> {
  const dependencies: Dependency[] = [];
  for (const lines of all) {
    const source = sourceNamed(session, lines.source);
    if (source?.head.commit !== lines.commit) continue;
    for (const each of await find(source.head, lines.path, lines)) dependencies.push(labelled(session, source, each));
  }
  return dependencies;
}

/** What a text says of the base may be false of the next base. */
async function onBase(session: Session, quotes: readonly PlacedQuote[]): Promise<Dependency[]> {
  const dependencies: Dependency[] = [];
  for (const { source, snapshot, path, parts } of quotes) {
    if (snapshot.commit !== source.base?.commit || snapshot.commit === source.head.commit) continue;
    for (const part of parts)
      for (const each of await dependenciesOn(snapshot, path, part))
        dependencies.push(labelled(session, source, { ...each, atBase: true }));
  }
  return dependencies;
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

const namesIn = (subject: Subject): string[] =>
  mentionsOf(subject).flatMap((mention) => (mention.type === 'name' ? mention.parts.slice(-1) : []));

const evidenceOf = (subject: Subject, status: 'supported' | 'contradicted'): Lines[] =>
  resultsOf(subject).flatMap(({ status: own, evidence, source }) =>
    own === status ? evidence.map((each) => ({ ...each, source })) : [],
  );

/** What is quoted; and for an answer that rests on absence, or has no quote of its own, what was shown and who uses its names. */
async function onReading(
  session: Session,
  subject: Subject,
  verdict: Verdict,
  { shown, together }: Grounds,
): Promise<Dependency[]> {
  const lines = verdict.quotes.flatMap(({ source, snapshot: { commit }, path, parts }) =>
    parts.map((part) => ({ source: source.label, commit, path, ...part })),
  );
  const quoted = await onLines(session, lines);
  const read = [...quoted, ...(await onLines(session, lines, valuesReadIn))];
  const source = verdict.quotes[0]?.source ?? session.sources[0];
  const named = namesIn(subject);
  const absent = (verdict.absent ?? []).map(simpleName);
  const onAbsence = absent.length > 0 || (subject.role !== 'code' && CLAIMS_ABSENCE.test(subject.parsed.words));
  if (!onAbsence && !together && quoted.length > 0) {
    // A statement that is wrong about a missing name may come true when the name is added.
    const uses = verdict.status === 'contradicted' ? await onUses(session, source, named) : [];
    return [...read, ...uses.filter(({ hash }) => hash === 'none')];
  }
  const names = [...absent, ...named, ...(named.length > 0 ? [] : quoted.map(({ name }) => simpleName(name)))];
  const uses = onAbsence ? await onUses(session, source, names.filter(Boolean)) : [];
  return [...read, ...(await onLines(session, (await shown()).slice(0, MOST_SHOWN))), ...uses];
}

/** With no code to compare, what bears on it is a use of its names or, if it has none, any change of the source. */
async function withoutCode(session: Session, source: SessionSource, names: readonly string[]): Promise<Dependency[]> {
  const uses = await onUses(session, source, names);
  return uses.length > 0 ? uses : [labelled(session, source, { name: '', hash: await wholeSource(source.head) })];
}

export async function dependenciesOf(
  session: Session,
  subject: Subject,
  verdict: Verdict,
  grounds: Grounds,
): Promise<Dependency[]> {
  if (verdict.status !== 'supported' && verdict.status !== 'contradicted') return [];
  const names = namesIn(subject);
  const atHead = [
    ...(await onReading(session, subject, verdict, grounds)),
    ...(await onLines(session, evidenceOf(subject, 'supported'), (head, path, { line }) =>
      namedAt(head, path, line, names),
    )),
    // A finding keeps its id when its code changes, and a person overruled it only as it stood.
    ...(verdict.by.kind === 'person' ? await onLines(session, evidenceOf(subject, 'contradicted')) : []),
  ];
  if (verdict.quotes.length === 0 && atHead.length === 0)
    for (const source of session.sources) atHead.push(...(await withoutCode(session, source, names)));
  return distinctDependencies([...atHead, ...(await onBase(session, verdict.quotes))]);
}
