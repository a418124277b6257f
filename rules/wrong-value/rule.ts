import type { Lookup } from '../../src/model/binding.js';
import type { SettingClaim } from '../../src/model/claims/values.js';
import type { Note } from '../../src/model/message.js';
import { defineRule } from '../../src/model/rule.js';
import { type Judgement, judgedInSource, severityOf } from '../../src/resolve/policy.js';
import { isSelf } from '../../src/source/comparing.js';
import { mentionedFiles } from '../common/files/mentioned-files.js';
import { spellFact, unitOf } from '../common/values/compare.js';
import { evidenceOf } from '../common/values/evidence.js';
import type { ResolvedFact } from '../common/values/resolve.js';
import { judgeCited } from './cited.js';
import { belongsTo } from './lookup.js';
import {
  onlyDefault,
  ownerUnknown,
  qualifierUnread,
  unitUnknown,
  valueAgrees,
  valueBound,
  valueDiffers,
  valueOfSeveral,
  valueUnread,
  valueWasOnce,
} from './messages.js';
import { isDeclared, type NamedValue, valueOfName } from './named.js';

/** What a value that agrees leaves open. */
async function uncheckedOf(claim: SettingClaim, name: string, found: NamedValue): Promise<Note | undefined> {
  const { cue, stated, qualifier } = claim;
  const { snapshot, facts, via, settled } = found;
  if (!settled && via !== 'cited') return valueOfSeveral({ name });
  const owner = claim.name?.parts.at(-2);
  if (owner && !isSelf(owner) && via !== 'owner' && !facts.some((fact) => belongsTo(fact, owner)))
    return ownerUnknown({ owner });
  const hasUnit = stated.type === 'number' && stated.unit !== undefined && stated.unit.dimension !== 'count';
  if (hasUnit && !(await Promise.all(facts.map((fact) => unitOf(snapshot, fact)))).some(Boolean)) return unitUnknown();
  const isDefault = (fact: ResolvedFact) => fact.role === 'default' || /^_?default/i.test(fact.name);
  if (cue === 'is' && !/default/i.test(name) && facts.every(isDefault)) return onlyDefault({ name });
  return qualifier ? qualifierUnread({ words: qualifier }) : undefined;
}

async function judgeNamed(claim: SettingClaim, name: string, found: NamedValue): Promise<Judgement> {
  const { cue, stated, bare } = claim;
  const { snapshot, facts, via, settled, former } = found;
  const actual = [...new Set(await Promise.all(facts.map((fact) => spellFact(snapshot, fact, stated))))];
  const shown = {
    binding: valueBound({ name, path: facts[0]?.path ?? '', via }),
    evidence: [...evidenceOf(snapshot, facts), ...(former ? [{ ...former, note: valueWasOnce() }] : [])],
    surelyOwn: via === 'cited' || former !== undefined || (via !== 'anywhere' && cue === 'default'),
  };
  if (found.agrees) {
    const message = valueAgrees({ name, actual: actual[0] ?? '' });
    const unchecked = await uncheckedOf(claim, name, found);
    const provesStatement = bare && settled && facts.some(isDeclared);
    return { status: 'supported', message, unchecked, provesStatement, ...shown };
  }
  const problem = valueDiffers({ name, cue, stated: stated.written, actual });
  return { status: 'contradicted', severity: severityOf('scoped'), problem, factual: cue === 'default', ...shown };
}

/** "`mode` is `fast`" tells of one moment, unless the name is a constant's or the value a number. */
const isLasting = ({ cue, stated, name }: SettingClaim): boolean =>
  cue === 'default' ||
  /^_*[A-Z][A-Z\d_]+\b/.test(name?.written ?? '') ||
  (stated.type === 'number' && /[A-Z_.]/.test(name?.written ?? ''));

/** Some languages spell their constants as others do their types. Only the source can tell that this is one. */
const mayBeConstant = ({ stated, name }: SettingClaim): boolean =>
  /^"/.test(stated.written) && /^[A-Z][a-z\d]+[A-Z]\w*$/.test(name?.parts.at(-1) ?? '');

const isOfFile = ({ role, local, owners }: ResolvedFact): boolean =>
  role === 'initial' && !local && owners.length === 0;

async function judge(lookup: Lookup, claim: SettingClaim): Promise<Judgement | undefined> {
  const { name, stated } = claim;
  const cited = await mentionedFiles(lookup.context, claim, claim.files, lookup.snapshot);
  if (!name) return stated.type === 'number' && cited[0] ? judgeCited(stated, cited[0]) : undefined;
  // An owner in words may only use the setting, so the name is also tried alone.
  const alone = name.parts.length > 1 && name.parts.at(-1) === name.written && { ...name, parts: [name.written] };
  const found =
    (await valueOfName(lookup, claim, name, cited)) ??
    (alone && (await valueOfName(lookup, { ...claim, narrowed: true }, alone, cited)));
  if (found && (isLasting(claim) || found.facts.every(isOfFile))) return judgeNamed(claim, name.written, found);
  const isSurelyValue = claim.cue === 'default' || stated.type === 'number';
  return isSurelyValue ? { status: 'unverified', reason: valueUnread({ name: name.written }) } : undefined;
}

export default defineRule({
  id: 'wrong-value',
  kinds: ['value'],
  async check(claim, context) {
    if (claim.about !== 'setting' || claim.name?.form === 'literal') return undefined;
    if (claim.name && !isLasting(claim) && !mayBeConstant(claim)) return undefined;
    return judgedInSource(context, claim, (snapshot) => judge({ context, place: claim, snapshot }, claim));
  },
});
