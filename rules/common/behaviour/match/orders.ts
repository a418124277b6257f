import type { OrderStatement } from '../../../../src/model/claims/behaviour.js';
import { adverbsBefore, isAsserted } from './assertion.js';
import { holds, matches } from './patterns.js';
import * as phrases from './phrases.js';
import { clauseAround, namesIn, type Said, type Skeleton } from './skeleton.js';
import { narratorOf } from './subjects.js';

type SaidOrder = Said & { says: OrderStatement };

const LONGEST_LINK = 60;

/** The orders that a phrase states by itself, whoever takes the steps. */
function* phrased(skeleton: Skeleton): Generator<SaidOrder> {
  const { text } = skeleton;
  const lists: [boolean | 'arrows', RegExp][] = [
    ['arrows', phrases.ARROW_CHAIN],
    [false, phrases.IN_TURN],
  ];
  for (const row of [...lists, ...phrases.ORDERS]) {
    for (const { key, from, to } of matches(text, [row])) {
      const names = namesIn(skeleton, from, to);
      const isDenied = holds(adverbsBefore(skeleton, from), phrases.NOT);
      if (isDenied || phrases.SAMPLE.test(text.slice(to, to + 16)) || !isAsserted(skeleton, from, text.length))
        continue;
      const arrows =
        (key === 'arrows' && !phrases.ORDER_CUE.test(text.slice(Math.max(0, from - 40), from))) || undefined;
      const [name] = names.length === 3 && !lists.includes(row) ? names.splice(1, 1) : [];
      const steps = key === true ? names.toReversed() : names;
      yield { from, to, subject: name && { name, tie: 'stated' }, says: { type: 'order', steps, arrows } };
    }
  }
}

/** In the story of what one function does, a word of time between two names orders them, whatever its verbs are. */
function* narrated(skeleton: Skeleton): Generator<SaidOrder> {
  const { text } = skeleton;
  const named = skeleton.pieces.flatMap(({ at, name }) => (name ? { at, name } : []));
  for (const [index, second] of named.entries()) {
    const first = named[index - 1];
    if (!first || index < 2 || second.at - first.at > LONGEST_LINK) continue;
    const between = text.slice(first.at + 1, second.at);
    const link = phrases.LINKS.find(([, pattern]) => holds(between, pattern));
    const lead = text.slice(clauseAround(skeleton, first.at).from, first.at);
    if (!link || holds(between, phrases.BREAKS_STORY) || holds(lead + between, phrases.NOT)) continue;
    const subject = narratorOf(skeleton, first.at);
    if (!subject || holds(lead + between, phrases.ADVICE) || /[?？]\s*$/.test(text)) continue;
    const steps = link[0] ? [second.name, first.name] : [first.name, second.name];
    yield { from: first.at, to: second.at + 1, subject, says: { type: 'order', steps } };
  }
}

export function ordersIn(skeleton: Skeleton): Said[] {
  const found: SaidOrder[] = [];
  for (const said of [
    ...(phrases.SPEAKS_OF.order.test(skeleton.text) ? phrased(skeleton) : []),
    ...narrated(skeleton),
  ]) {
    const repeats = ({ says: { steps } }: SaidOrder) =>
      said.says.steps.every((step) => steps.includes(step)) || steps.some((step) => step === said.subject?.name);
    if (!found.some(repeats)) found.push(said);
  }
  return found;
}
