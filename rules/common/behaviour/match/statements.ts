import type { CallAssertion } from '../../../../src/model/claims/behaviour.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import * as phrases from '../../../../src/phrases/behaviour.js';
import { denialIn } from '../../../../src/phrases/negation.js';
import { adverbsBefore, isAsserted } from './assertion.js';
import { ordersIn } from './orders.js';
import { holds, matches } from './patterns.js';
import { clauseAround, namesIn, periodAround, type Said, type Skeleton, wordsIn } from './skeleton.js';
import { statedSubject } from './subjects.js';

function frequencyOf(skeleton: Skeleton, verb: number): CallAssertion['frequency'] {
  const adverbs = adverbsBefore(skeleton, verb);
  if (denialIn(adverbs)) return 'never';
  const { from, to } = periodAround(skeleton, verb);
  if (holds(skeleton.text.slice(from, to), phrases.ONLY_WHEN)) return 'only-when';
  return holds(adverbs, phrases.ALWAYS) ? 'always' : undefined;
}

function* calls(skeleton: Skeleton): Generator<Said> {
  for (const { key: verb, from, to } of matches(skeleton.text, phrases.CALL_VERBS)) {
    const end = to + (phrases.OBJECTS.exec(skeleton.text.slice(to, to + 80))?.[0].length ?? 0);
    if (end === to || !isAsserted(skeleton, from, end)) continue;
    const frequency = frequencyOf(skeleton, from);
    for (const target of namesIn(skeleton, to, end))
      yield { from, to: end, says: { type: 'call', verb, target, frequency } };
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
    if (!isAsserted(skeleton, from, to) || (!error && phrases.PREMISE.test(skeleton.text.slice(to, to + 8)))) continue;
    const denial = denialIn(adverbsBefore(skeleton, from));
    const how = denial === 'never' ? 'never-throws' : 'does-not-throw';
    yield {
      from,
      to,
      says: denial ? { type: 'catch', how, error } : { type: 'throw', error, again: verb === 'rethrows' },
    };
  }
  for (const { key: how, from, to: verbEnd } of handlings) {
    const { error, to } = errorAfter(skeleton, verbEnd);
    // A value is captured in the same words as an error is caught.
    const isCapture = how === 'catches' && !error && /^ ?§(?:$|[，,。.；;])/.test(skeleton.text.slice(to, to + 3));
    if (isCapture || !isAsserted(skeleton, from, to)) continue;
    const isDenied = frequencyOf(skeleton, from) === 'never';
    if (!isDenied) yield { from, to, says: { type: 'catch', how, error } };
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

export function statementsIn(skeleton: Skeleton): Said[] {
  const { text } = skeleton;
  const hasNames = text.includes('§');
  return [
    ...(hasNames && phrases.SPEAKS_OF.calls.test(text) ? calls(skeleton) : []),
    ...(hasNames && phrases.SPEAKS_OF.order.test(text) ? ordersIn(skeleton) : []),
    ...actions(skeleton),
    ...(phrases.SPEAKS_OF.failure.test(text) ? failures(skeleton) : []),
  ];
}
