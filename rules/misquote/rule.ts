import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import type { Context } from '../../src/model/context.js';
import type { CodeBlock } from '../../src/model/document.js';
import { spanOf } from '../../src/model/prose.js';
import { type Contradicted, defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { type Judgement, judgedInSource, severityOf } from '../../src/resolve/policy.js';
import { isSampleLanguage } from '../../src/source/file-kinds.js';
import { keepsSecrets } from '../../src/source/secrets.js';
import { CLOSE_AGREEMENT, Comparison } from './comparison.js';
import { isAltered, isReordered, isVerbatim, keepsIndentation, liesWhereLabelled, linesLeftOut } from './exactness.js';
import { faultsOf } from './faults.js';
import { otherSubject } from './introduced.js';
import {
  quoteAgrees,
  quoteCutLines,
  quoteGaps,
  quoteLooseLines,
  quoteOfAnother,
  quoteOrigin,
  quoteParaphrased,
  quoteRearranged,
} from './messages.js';
import { bindQuote } from './origin.js';
import type { Fault, Quote } from './quote.js';
import { lineAround, sourceNear } from './show.js';

/** A fence with more faults than this has to be copied again whatever the others are. */
const MOST_FINDINGS = 4;

function findingsOf({ comparison, claim, code }: Quote, block: CodeBlock, faults: Fault[]): Contradicted[] {
  const { snapshot, path, via } = comparison.origin;
  return faults.slice(0, MOST_FINDINGS).flatMap(({ line, certainty, problem, at, detail }, index) => {
    if (!certainty) return [];
    const { from, to } = lineAround(code, comparison, line);
    const shown = at && { commit: snapshot.commit, path: at.path ?? path, line: at.line, endLine: at.endLine };
    return {
      status: 'contradicted',
      severity: severityOf(certainty),
      problem,
      detail,
      span: spanOf(block.prose, claim.from + from, claim.from + to),
      // The surest fault is the result of the quote as a whole.
      part: index === 0 ? undefined : 'line',
      binding: quoteOrigin({ path, via }),
      evidence: [shown ?? sourceNear(comparison, line), sourceNear(comparison)],
    };
  });
}

/** The outcome of a quote that has no finding. */
async function withoutFault(quote: Quote, block: CodeBlock, isUnsure: boolean): Promise<Outcome | undefined> {
  const { comparison, claim } = quote;
  const { path, via } = comparison.origin;
  const shown = { binding: quoteOrigin({ path, via }), evidence: [sourceNear(comparison)] };
  if (comparison.agreement < CLOSE_AGREEMENT || isUnsure || isAltered(comparison)) {
    return via === 'name' ? undefined : { status: 'unverified', reason: quoteParaphrased({ path }), ...shown };
  }
  const other = await otherSubject(quote);
  const [reworded, { whole, cut }] = [comparison.looseLines, linesLeftOut(comparison)];
  const loose = reworded ? quoteLooseLines({ count: reworded }) : whole ? quoteGaps({ count: whole }) : undefined;
  const isMoved = isReordered(comparison) || (!loose && !(await keepsIndentation(quote)));
  const isWholeFence = claim.from === 0 && claim.to === block.prose.text.trimEnd().length;
  return {
    status: 'supported',
    message: quoteAgrees({ path }),
    unchecked: other
      ? quoteOfAnother(other)
      : (loose ?? (isMoved ? quoteRearranged() : cut ? quoteCutLines() : undefined)),
    provesStatement: isWholeFence && !other && isVerbatim(quote) && liesWhereLabelled(comparison),
    ...shown,
  };
}

export default defineRule({
  id: 'misquote',
  kinds: ['quote'],
  async check(claim: QuoteClaim, context: Context) {
    const block = context.chapter.document.blocks[claim.block];
    if (block?.type !== 'code') return undefined;
    let further: Contradicted[] = [];

    async function judge(fence: CodeBlock, snapshot: Snapshot): Promise<Judgement | undefined> {
      const bound = await bindQuote(context, claim, fence, snapshot);
      if (!bound || keepsSecrets(bound.origin.path)) return undefined;
      const comparison = new Comparison(bound.origin);
      const code = fence.prose.text.slice(claim.from, claim.to);
      const quote: Quote = {
        claim,
        code,
        comparison,
        others: bound.others,
        isSample: isSampleLanguage(fence.language),
        amongExamples: context.course.insideSource,
      };
      const faults = await faultsOf(quote);
      const [first, ...rest] = findingsOf(quote, fence, faults);
      further = rest;
      const outcome = first ?? (await withoutFault(quote, fence, faults.length > 0));
      return outcome && { ...outcome, surelyOwn: comparison.isCopy };
    }

    const outcome = await judgedInSource(context, claim, (snapshot) => judge(block, snapshot));
    return outcome?.status === 'contradicted' ? [outcome, ...further] : outcome;
  },
});
