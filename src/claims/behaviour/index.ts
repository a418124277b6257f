import type { Reading } from '../../model/chapter.js';
import type { Claim } from '../../model/claim.js';
import type { BehaviourClaim, Subject } from '../../model/claims/behaviour.js';
import { conditionOf, lacksSubject, scopeBefore, statedSubject, topicBefore } from './grammar.js';
import { inheritedSubject, listedSteps, numberedSteps } from './lists.js';
import { holds, REGARDLESS } from './phrases.js';
import { type Skeleton, skeletonsOf, spanIn } from './skeleton.js';
import { actionAt, type Said, speaksOfFailure, statementsIn } from './statements.js';

/** How much a sentence may hold beside a statement and its condition, and still say nothing more. */
const SPARE_CHARACTERS = 14;

export function behaviourClaims(reading: Reading): Claim[] {
  const claims = reading.passages.flatMap((passage, index) => {
    if (passage.role !== 'sentence' && passage.role !== 'cell') return [];
    const inherited = inheritedSubject(reading, passage);
    const hasName = passage.mentions.some(({ type }) => type === 'name');
    if (!hasName && !inherited && !speaksOfFailure(passage.prose.text)) return [];
    return skeletonsOf(passage).flatMap((skeleton) => {
      const described = inherited && !skeleton.aside ? actionAt(skeleton, 0) : undefined;
      const statements = [...statementsIn(skeleton), ...(described ? [described] : [])];
      return statements.map((said) => claimOf(skeleton, index, said, subjectOf(skeleton, said, inherited)));
    });
  });
  return [...claims.filter(isTied), ...listedSteps(reading), ...numberedSteps(reading)];
}

/** "Runs" and "uses" are said of all sorts of things, so they count only when said of named code. */
const isTied = ({ says, subject }: BehaviourClaim): boolean =>
  subject !== undefined || says.type !== 'call' || (says.verb !== 'runs' && says.verb !== 'uses');

function subjectOf(skeleton: Skeleton, said: Said, inherited?: Subject): Subject | undefined {
  const { from, says } = said;
  if (said.subject) return said.subject;
  if (says.type === 'order') return orderSubject(skeleton, said) ?? (skeleton.aside ? undefined : inherited);
  const own = statedSubject(skeleton, from);
  if (own || !lacksSubject(skeleton, from)) return own;
  const outer = skeleton.aside || skeleton.text.slice(0, from).includes('§') ? undefined : inherited;
  const scope = scopeBefore(skeleton, from);
  return topicBefore(skeleton, from) ?? (scope && { ...scope, tie: 'carried' }) ?? outer;
}

const VERB_BEFORE_STEPS = /(?:\b(?:calls|emits|awaits|runs|invokes) |调用 ?|执行 ?|的(?:执行)?顺序[是为] ?)$/;

function orderSubject(skeleton: Skeleton, { from }: Said): Subject | undefined {
  const verb = from - (VERB_BEFORE_STEPS.exec(skeleton.text.slice(Math.max(0, from - 12), from))?.[0].length ?? 0);
  return statedSubject(skeleton, verb) ?? scopeBefore(skeleton, from) ?? topicBefore(skeleton, verb);
}

function claimOf(skeleton: Skeleton, passage: number, { from, to, says }: Said, subject?: Subject): BehaviourClaim {
  const condition = holds(skeleton.text, REGARDLESS) ? undefined : conditionOf(skeleton, from, subject);
  const spare = skeleton.text.length - (to - from) - (condition?.text.length ?? 0);
  const hasSeveralTargets = says.type === 'call' && skeleton.text.slice(from, to).split('§').length > 2;
  return {
    kind: 'behaviour',
    block: skeleton.passage.block,
    passage,
    span: hasSeveralTargets ? says.target.span : spanIn(skeleton, from, to),
    subject: 'error' in says && subject?.name === says.error ? undefined : subject,
    says,
    condition,
    partial: spare > SPARE_CHARACTERS,
  };
}
