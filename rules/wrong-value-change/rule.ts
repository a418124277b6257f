import type { Candidate } from '../../src/model/binding.js';
import type { StatedValue } from '../../src/model/claims/values.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { OF_BOUND } from '../../src/phrases/versions/phrases.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { canProve, severityOf } from '../../src/resolve/policy.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { agrees, spellFact } from '../common/values/compare.js';
import { type ResolvedFact, valuesIn } from '../common/values/resolve.js';
import { restOfChange } from '../common/versions/messages.js';
import { judgeChange, placeOf } from '../common/versions/verdicts.js';
import { changeValueUnknown, valueChanged, valueChangedOtherwise, valueWentOtherWay } from './messages.js';

/** The plain values that some declarations give. */
async function valuesOf(snapshot: Snapshot, candidates: readonly Candidate[]): Promise<ResolvedFact[]> {
  const facts = await Promise.all(
    candidates.map(async ({ declaration: { path, name, line, endLine } }) =>
      (await valuesIn(snapshot, path, name)).filter((fact) => line <= fact.line && fact.line <= endLine),
    ),
  );
  return facts.flat().filter(({ value }) => !['unknown', 'reference', 'operation', 'record'].includes(value.type));
}

export default defineRule({
  id: 'wrong-value-change',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['changed'], async (claim, window): Promise<Outcome[]> => {
      const { values, manner, saysMore } = claim;
      const subject = claim.subjects.find((each) => each.type === 'name');
      const direction = manner === 'other' || saysMore ? undefined : manner;
      if (!subject || !(values || direction)) return [];
      const { before, after, label } = window;
      if (!before) return values ? [{ status: 'unverified', reason: gapOf(context, window) }] : [];
      const name = subject.written;
      const clause = passageAt(context.chapter, claim)?.prose.text.slice(claim.clause.from, claim.clause.to) ?? '';
      const isOfBound =
        OF_BOUND.test(clause) && !/max|min|limit|default|默认/i.test(`${name} ${clause.replace(OF_BOUND, '')}`);
      /** The value at one end, preferring one that bears the claim out. */
      const endAt = async (snapshot: Snapshot, said: StatedValue | undefined) => {
        const candidates = await resolveName(context, placeOf(claim, subject), subject, snapshot);
        const facts = await valuesOf(snapshot, candidates);
        const answers = await Promise.all(facts.map((fact) => (said ? agrees(said, fact, snapshot) : true)));
        const at = answers.includes(true) ? answers.indexOf(true) : answers.indexOf(false);
        const fact = facts[at];
        if (!fact || (isOfBound && fact.role === 'default')) return undefined;
        const { path, line, endLine } = fact.through.at(-1) ?? fact;
        const all = new Set(facts.map(({ value }) => JSON.stringify(value)));
        return {
          holds: answers[at],
          all,
          sole: all.size === 1 && candidates.some(({ certainty }) => canProve(certainty)),
          // Zero or less often stands for no limit.
          amount: fact.value.type === 'number' && fact.value.value > 0 ? fact.value.value : undefined,
          value: await spellFact(snapshot, fact),
          pointer: { commit: snapshot.commit, path, line, endLine },
        };
      };
      const [was, now] = [await endAt(before, values?.from), await endAt(after, values?.to)];
      const unread: Outcome[] = values
        ? [{ status: 'unverified', reason: changeValueUnknown({ name, ref: refOf(now ? before : after) }) }]
        : [];
      if (!was || !now) return unread;
      const told = { name, before: refOf(before), after: refOf(after), was: was.value, now: now.value };
      const evidence = [was.pointer, now.pointer];
      if (was.holds && now.holds && was.value !== now.value) {
        const isOne = was.all.size === 1 && now.all.size === 1;
        // Two namesakes that keep their values are no change from the one to the other.
        if (was.all.size === now.all.size && [...was.all].every((each) => now.all.has(each))) return unread;
        const went = isOne && was.amount && now.amount ? (now.amount > was.amount ? 'up' : 'down') : undefined;
        if (direction && went && went !== direction && was.sole && now.sole) {
          const problem = valueWentOtherWay({ ...told, label, went });
          // A priority may rise as its number falls.
          return [{ status: 'contradicted', severity: severityOf('scoped', { arguable: true }), problem, evidence }];
        }
        const isWhole = isOne && claim.subjects.length === 1 && (!manner || manner === went);
        const unchecked = isWhole ? undefined : restOfChange();
        return values ? [{ status: 'supported', message: valueChanged({ ...told }), unchecked, evidence }] : [];
      }
      if (!values) return [];
      const severity = severityOf(was.sole && now.sole ? 'scoped' : 'lexical', { arguable: window.wide });
      return [{ status: 'contradicted', severity, problem: valueChangedOtherwise({ ...told, label }), evidence }];
    }),
});
