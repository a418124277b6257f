import type { Reading } from '../../../../src/model/chapter.js';
import type { Claim } from '../../../../src/model/claim.js';
import type { BehaviourClaim, Proviso, Subject } from '../../../../src/model/claims/behaviour.js';
import type { Stretch } from '../../../../src/model/prose.js';
import { FILLER, SPEAKS_OF } from '../../../../src/phrases/behaviour.js';
import { conditionOf } from './conditions.js';
import { inheritedSubject, listedSteps } from './lists.js';
import { namesIn, type Said, type Skeleton, skeletonsOf, spanIn } from './skeleton.js';
import { actionAt, statementsIn } from './statements.js';
import { lacksSubject, narratorOf, scopeBefore, statedSubject, topicBefore } from './subjects.js';

/** Enough to say something: one word, as "twice" is, or two characters of Chinese. */
const SOMETHING = /[a-z]{2}|\d|\p{sc=Han}{2}/iu;

export function behaviourClaims(reading: Reading): Claim[] {
  const claims = reading.passages.flatMap((passage, index) => {
    if (passage.role !== 'sentence' && passage.role !== 'cell') return [];
    const inherited = inheritedSubject(reading, passage);
    const hasName = passage.mentions.some(({ type }) => type === 'name');
    if (!hasName && !inherited && !SPEAKS_OF.failure.test(passage.prose.text)) return [];
    return skeletonsOf(passage).flatMap((skeleton) => {
      const described = inherited && !skeleton.aside ? actionAt(skeleton, 0) : undefined;
      const statements = [...statementsIn(skeleton), ...(described ? [described] : [])];
      const found = statements.map((said) => claimOf(skeleton, index, said, subjectOf(skeleton, said, inherited)));
      const partial = found.length > 0 && saysMore(skeleton, statements, found);
      return found.map((claim): BehaviourClaim => ({ ...claim, partial }));
    });
  });
  return [...claims, ...listedSteps(reading)];
}

function subjectOf(skeleton: Skeleton, said: Said, inherited?: Subject): Subject | undefined {
  const { from, says } = said;
  if (said.subject) return said.subject;
  if (says.type === 'order') return orderSubject(skeleton, said) ?? (skeleton.aside ? undefined : inherited);
  const own = statedSubject(skeleton, from);
  if (own || !lacksSubject(skeleton, from)) return own;
  const outer = skeleton.aside || skeleton.text.slice(0, from).includes('§') ? undefined : inherited;
  const scope = scopeBefore(skeleton, from);
  return topicBefore(skeleton, from) ?? (scope && { ...scope, stated: false }) ?? outer;
}

const VERB_BEFORE_STEPS = /(?:\b(?:calls|emits|awaits|runs|invokes) |调用 ?|执行 ?|的(?:执行)?顺序[是为] ?)$/;

function orderSubject(skeleton: Skeleton, { from }: Said): Subject | undefined {
  const verb = from - (VERB_BEFORE_STEPS.exec(skeleton.text.slice(Math.max(0, from - 12), from))?.[0].length ?? 0);
  return statedSubject(skeleton, verb) ?? scopeBefore(skeleton, from) ?? narratorOf(skeleton, verb);
}

type Draft = Omit<BehaviourClaim, 'partial' | 'condition'> & { condition?: Proviso & { stretch: Stretch } };

/** Whether a sentence holds more than its statements, their conditions and its names, which other claims cover. */
function saysMore(skeleton: Skeleton, statements: Said[], claims: Draft[]): boolean {
  const covered = [...statements, ...claims.flatMap(({ condition }) => condition?.stretch ?? [])];
  const characters = skeleton.text.split('');
  for (const { from, to } of covered) characters.fill(' ', from, to);
  return SOMETHING.test(characters.join('').replace(FILLER, ' '));
}

function claimOf(skeleton: Skeleton, passage: number, { from, to, says }: Said, subject?: Subject): Draft {
  const condition = conditionOf(skeleton, from, subject);
  const sharesVerb = says.type === 'call' && namesIn(skeleton, from, to).some((name) => name !== says.target);
  return {
    kind: 'behaviour',
    block: skeleton.passage.block,
    passage,
    span: sharesVerb ? says.target.span : spanIn(skeleton, from, to),
    subject: 'error' in says && subject?.name === says.error ? undefined : subject,
    says,
    condition,
  };
}
