import type { SettingClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { type Judgement, judgedInSource, severityOf } from '../../src/resolve/policy.js';
import { spellFact } from '../common/values/compare.js';
import { evidenceOf } from '../common/values/evidence.js';
import {
  valueAgrees,
  valueAtCitation,
  valueBound,
  valueDiffers,
  valueNotThere,
  valueOfSeveral,
  valueUnnamed,
  valueUnread,
} from './messages.js';
import { isDeclared, type NamedValue } from './named.js';
import type { NumberSearch } from './numbers.js';
import { bindSetting } from './setting.js';

async function byName(claim: SettingClaim, found: NamedValue): Promise<Judgement> {
  const { cue, stated, direct, bare } = claim;
  const { snapshot, facts, via } = found;
  const name = found.name.written;
  const actual = [...new Set(await Promise.all(facts.map((fact) => spellFact(snapshot, fact, stated))))];
  const binding = valueBound({ name, path: facts[0]?.path ?? '', via });
  const shown = {
    binding,
    evidence: evidenceOf(snapshot, facts),
    surelyOwn: via === 'cited' || (via !== 'anywhere' && direct && cue === 'default'),
  };
  if (found.agrees) {
    const message = valueAgrees({ name, actual: actual[0] ?? '' });
    const unchecked = found.settled || via === 'cited' ? undefined : valueOfSeveral({ name });
    const provesStatement = bare && found.settled && found.name === claim.names[0] && facts.some(isDeclared);
    return { status: 'supported', message, unchecked, provesStatement, ...shown };
  }
  const isConstant = facts.every(({ role }) => role === 'initial' || role === cue) || /^[A-Z_][A-Z\d_]+\b/.test(name);
  const isFixed = cue === 'default' || (cue !== 'use' && cue !== 'shown' && (isConstant || via === 'cited'));
  const problem = valueDiffers({ name, cue, stated: stated.written, actual });
  return {
    status: 'contradicted',
    severity: severityOf(direct && found.settled ? 'scoped' : 'lexical', { arguable: !isFixed }),
    problem,
    factual: direct && cue === 'default',
    ...shown,
  };
}

async function byPlace({ stated: { written: stated } }: SettingClaim, search: NumberSearch): Promise<Outcome> {
  if (search.found === 'here') {
    return {
      status: 'supported',
      message: valueAtCitation({ stated, path: search.at.path }),
      evidence: [search.at],
    };
  }

  const { snapshot, facts } = search;
  const settings = await Promise.all(
    facts.map(async (fact) => ({ name: fact.name, value: await spellFact(snapshot, fact) })),
  );
  const problem = valueNotThere({ path: facts[0]?.path ?? '', stated, settings });
  return { status: 'contradicted', severity: severityOf('lexical'), problem, evidence: evidenceOf(snapshot, facts) };
}

async function judge(claim: SettingClaim, context: Context, snapshot: Snapshot): Promise<Judgement | undefined> {
  const found = await bindSetting(context, claim, snapshot);
  if (found) return 'name' in found ? byName(claim, found) : byPlace(claim, found);
  if (!claim.explicit) return undefined;
  const name = claim.direct ? claim.names[0]?.written : undefined;
  return { status: 'unverified', reason: name ? valueUnread({ name }) : valueUnnamed() };
}

export default defineRule({
  id: 'wrong-value',
  kinds: ['value'],
  async check(claim, context) {
    if (claim.about !== 'setting') return undefined;
    return judgedInSource(context, claim, (snapshot) => judge(claim, context, snapshot));
  },
});
