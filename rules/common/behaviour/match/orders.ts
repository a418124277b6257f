import type { OrderAssertion } from '../../../../src/model/claims/behaviour.js';
import * as phrases from '../../../../src/phrases/behaviour.js';
import { denialIn } from '../../../../src/phrases/negation.js';
import { adverbsBefore, isAsserted } from './assertion.js';
import { matches } from './patterns.js';
import { namesIn, type Said, type Skeleton } from './skeleton.js';

type SaidOrder = Said & { says: OrderAssertion };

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
      const isDenied = denialIn(adverbsBefore(skeleton, from));
      if (isDenied || phrases.SAMPLE.test(text.slice(to, to + 16)) || !isAsserted(skeleton, from, text.length))
        continue;
      const arrows =
        (key === 'arrows' && !phrases.ORDER_CUE.test(text.slice(Math.max(0, from - 40), from))) || undefined;
      const steps = key === true ? names.toReversed() : names;
      yield { from, to, says: { type: 'order', steps, arrows } };
    }
  }
}

export function ordersIn(skeleton: Skeleton): Said[] {
  const found: SaidOrder[] = [];
  for (const said of phrased(skeleton)) {
    const repeats = ({ says: { steps } }: SaidOrder) => said.says.steps.every((step) => steps.includes(step));
    if (!found.some(repeats)) found.push(said);
  }
  return found;
}
