import type { CallStatement } from '../../../../src/model/claims/behaviour.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import { adverbsBefore, isAsserted } from './assertion.js';
import { ordersIn } from './orders.js';
import { PASSIVES } from './passives.js';
import { holds, matches, phrase } from './patterns.js';
import * as phrases from './phrases.js';
import { clauseAround, namesIn, periodAround, type Said, type Skeleton, wordsIn } from './skeleton.js';
import { statedSubject } from './subjects.js';

function frequencyOf(skeleton: Skeleton, verb: number): CallStatement['frequency'] {
  const adverbs = adverbsBefore(skeleton, verb);
  if (holds(adverbs, phrases.NEVER) || holds(adverbs, phrases.NOT)) return 'never';
  const { from, to } = periodAround(skeleton, verb);
  if (holds(skeleton.text.slice(from, to), phrases.ONLY_WHEN)) return 'only-when';
  return holds(adverbs, phrases.ALWAYS) || holds(skeleton.text.slice(from, to), phrases.REGARDLESS)
    ? 'always'
    : undefined;
}

const isEventLike = ({ parts }: NameMention): boolean => /^[A-Z][a-z]|\w[/:]\w/.test(parts.join('.'));

function* calls(skeleton: Skeleton): Generator<Said> {
  for (const { key: verb, from, to } of matches(skeleton.text, phrases.CALL_VERBS)) {
    const end = to + (phrases.OBJECTS.exec(skeleton.text.slice(to, to + 80))?.[0].length ?? 0);
    if (end === to || !isAsserted(skeleton, from, end)) continue;
    const frequency = frequencyOf(skeleton, from);
    const isLoose = verb === 'emits' && phrases.SENDS.test(skeleton.text.slice(from, to));
    for (const target of namesIn(skeleton, to, end).filter((name) => !isLoose || isEventLike(name)))
      yield { from, to: end, says: { type: 'call', verb, target, frequency } };
    const later = verb === 'emits' && !isLoose ? phrases.LATER_OBJECT.exec(skeleton.text.slice(end, end + 80)) : null;
    const last = end + (later?.[0].length ?? 0);
    for (const target of namesIn(skeleton, end, last))
      yield { from, to: end, says: { type: 'call', verb, target, frequency } };
  }
}

const ANY_PASSIVE = phrase(...PASSIVES.map(({ pattern }) => pattern));

function* passives(skeleton: Skeleton): Generator<Said> {
  if (!holds(skeleton.text, ANY_PASSIVE)) return;
  for (const { key: row, from, to } of matches(
    skeleton.text,
    PASSIVES.map((each) => [each, each.pattern]),
  )) {
    const [name, other] = namesIn(skeleton, from, to).toReversed();
    const says = row.says(other);
    // An article may open the phrase, so what counts is what stands before that.
    const start =
      from - (/\b(?:an?|the|any) $/i.exec(skeleton.text.slice(Math.max(0, from - 4), from))?.[0].length ?? 0);
    if (!name || !says || frequencyOf(skeleton, from) === 'never' || !isAsserted(skeleton, start, to)) continue;
    yield { from, to, subject: { name, tie: row.tie }, says };
  }
}

function errorAfter(skeleton: Skeleton, verbEnd: number) {
  const end = verbEnd + (phrases.ERROR_OBJECT.exec(skeleton.text.slice(verbEnd, verbEnd + 24))?.[0].length ?? 0);
  const [name] = namesIn(skeleton, verbEnd, end);
  return name && phrases.ERROR_NAME.test(name.parts.at(-1) ?? '') ? { error: name, to: end } : { to: verbEnd };
}

/** Chinese may put the error first: "§ 抛出". */
function errorBefore(skeleton: Skeleton, verb: number): NameMention | undefined {
  const [name] = namesIn(skeleton, Math.max(0, verb - 2), verb);
  return /(?:Error|Exception)$/.test(name?.written ?? '') ? name : undefined;
}

function* failures(skeleton: Skeleton): Generator<Said> {
  const handlings = [...matches(skeleton.text, phrases.CATCH_VERBS)];
  for (const { key: verb, from, to: verbEnd } of matches(skeleton.text, phrases.THROW_VERBS)) {
    if (handlings.some((other) => other.from <= from && from < other.to)) continue;
    const { error = errorBefore(skeleton, from), to } = errorAfter(skeleton, verbEnd);
    const [again, converts] = [verb === 'rethrows', verb === 'converts'];
    if (converts && !error) continue;
    if (!isAsserted(skeleton, from, to) || (!error && phrases.PREMISE.test(skeleton.text.slice(to, to + 8)))) continue;
    const adverbs = adverbsBefore(skeleton, from);
    // "Returns an error instead of throwing" says one thing.
    if (handlings.length > 0 && /ing$/.test(skeleton.text.slice(from, verbEnd))) continue;
    const how = holds(adverbs, phrases.NEVER) ? 'never-throws' : holds(adverbs, phrases.NOT) && 'does-not-throw';
    yield { from, to, says: how ? { type: 'catch', how, error } : { type: 'throw', error, again, converts } };
  }
  for (const { key: how, from, to: verbEnd } of handlings) {
    const { error, to } = errorAfter(skeleton, verbEnd);
    // A value is captured in the same words as an error is caught.
    const isCapture = how === 'catches' && !error && /^ ?§(?:$|[，,。.；;])/.test(skeleton.text.slice(to, to + 3));
    if (isCapture || !isAsserted(skeleton, from, to)) continue;
    const isDenied = frequencyOf(skeleton, from) === 'never';
    const value = /(?:null|undefined|None|false)$/i.exec(skeleton.text.slice(from, verbEnd))?.[0];
    if (!isDenied) yield { from, to, says: { type: 'catch', how, error, value } };
    else if (how === 'swallows' && !error) yield { from, to, says: { type: 'throw', again: true } };
  }
}

/** The action that the clause from an index on describes, if it opens with a verb of doing. */
export function actionAt(skeleton: Skeleton, from: number): Said | undefined {
  if (!phrases.ACTION.test(skeleton.text.slice(from, from + 24))) return undefined;
  const { to } = clauseAround(skeleton, from);
  const clause = skeleton.text.slice(from, to);
  if (/\b(?:nothing|no)\b/.test(clause) || !isAsserted(skeleton, from, to)) return undefined;
  const effect = phrases.EFFECTS.find(([, pattern]) => holds(clause, pattern))?.[0];
  return { from, to, says: { type: 'action', words: wordsIn(skeleton, from, to), effect } };
}

const AFTER_SUBJECT = /^§ ?(?:方法|函数|method |function |hook )?(?:会|负责|用于)?/;

function* actions(skeleton: Skeleton): Generator<Said> {
  for (const { at } of skeleton.pieces.filter(({ name }) => name)) {
    const said = actionAt(skeleton, at + (AFTER_SUBJECT.exec(skeleton.text.slice(at, at + 16))?.[0].length ?? 0));
    const subject = said && statedSubject(skeleton, said.from);
    if (subject) yield { ...said, subject };
  }
}

const READERS: [gate: RegExp, read: (skeleton: Skeleton) => Iterable<Said>][] = [
  [phrases.SPEAKS_OF.calls, calls],
  [/§[^§]*§/, ordersIn],
  [/§/, actions],
];

export function statementsIn(skeleton: Skeleton): Said[] {
  const { text } = skeleton;
  const hasNames = text.includes('§');
  const passive = hasNames ? [...passives(skeleton)] : [];
  const active = [
    ...(hasNames ? READERS.flatMap(([gate, read]) => (gate.test(text) ? [...read(skeleton)] : [])) : []),
    ...(phrases.SPEAKS_OF.failure.test(text) ? failures(skeleton) : []),
  ];
  return [...passive, ...active.filter((said) => !passive.some(({ from, to }) => from <= said.from && said.from < to))];
}
