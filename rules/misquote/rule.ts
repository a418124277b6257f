import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import type { Context } from '../../src/model/context.js';
import type { Problem } from '../../src/model/message.js';
import { spanOf } from '../../src/model/prose.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { type Judgement, judgedInSource } from '../../src/resolve/policy.js';
import { Comparison } from './comparison.js';
import { type Fault, faultsOf } from './faults.js';
import {
  quoteAdds,
  quoteAgrees,
  quoteChanged,
  quoteDrops,
  quoteFromElsewhere,
  quoteInvents,
  quoteLooseLines,
  quoteOrigin,
  quoteParaphrased,
} from './messages.js';
import { bindQuote, isSample } from './origin.js';
import { lineAround, shortened, sourceOf, tokenDiff } from './show.js';

/** Below this share of equal terms, a fence with no fault is still only a retelling. */
const LEAST_AGREEMENT = 0.8;

function problemOf({ pair, what, actual }: Fault, path: string, more: number): Problem {
  const facts = { path, more, quoted: shortened(pair.term.text) };
  if (what !== 'change') return quoteInvents({ declares: what === 'declaration', ...facts });
  if (pair.is === 'same') return quoteDrops({ ...facts, quoted: actual });
  return actual ? quoteChanged({ actual: shortened(actual), ...facts }) : quoteAdds({ ...facts });
}

async function judge(claim: QuoteClaim, context: Context, snapshot: Snapshot): Promise<Judgement | undefined> {
  const block = context.chapter.document.blocks[claim.block];
  const bound = block?.type === 'code' && (await bindQuote(context, claim, block, snapshot));
  if (!bound) return undefined;
  const { path, tie, likeness } = bound.origin;
  const comparison = new Comparison(bound.origin);
  const shown = {
    binding: quoteOrigin({ path, tie }),
    evidence: [sourceOf(comparison)],
    tied: comparison.isCopy,
  };
  const doubts = await faultsOf(comparison, bound.others, claim, isSample(block));
  const faults = doubts.filter(({ gravity }) => gravity !== 'doubt');

  const [fault] = faults;
  if (fault && fault.gravity !== 'doubt') {
    const code = block.prose.text.slice(claim.from, claim.to);
    const { from, to } = lineAround(code, comparison, fault.pair);
    return {
      ...shown,
      status: 'contradicted',
      severity: fault.gravity,
      problem: problemOf(fault, path, faults.length - 1),
      span: spanOf(block.prose, claim.from + from, claim.from + to),
      detail: tokenDiff(code, comparison, faults),
      evidence: [sourceOf(comparison, fault.pair), ...shown.evidence],
    };
  }
  if (comparison.agreement < LEAST_AGREEMENT || doubts.length > 0) {
    return tie === 'label' || !(isSample(block) || claim.usage)
      ? { status: 'unverified', reason: quoteParaphrased({ path }), ...shown }
      : undefined;
  }
  const cited = bound.others.find((other) => other.tie === 'label');
  if (cited && tie !== 'label' && cited.likeness < likeness / 2) {
    const span = claim.origins[0]?.file.span;
    return {
      status: 'contradicted',
      severity: 'warning',
      problem: quoteFromElsewhere({ cited: cited.path, path }),
      span,
      ...shown,
    };
  }
  const count = comparison.looseLines;
  return {
    status: 'supported',
    message: quoteAgrees({ path }),
    unchecked: count ? quoteLooseLines({ count }) : undefined,
    ...shown,
  };
}

export default defineRule({
  id: 'misquote',
  kinds: ['quote'],
  check: (claim, context) => judgedInSource(context, claim, (snapshot) => judge(claim, context, snapshot)),
});
