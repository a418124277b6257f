import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { SettingClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import { linesOverlap } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { agrees, spell } from '../common/values/compare.js';
import type { ResolvedFact } from '../common/values/resolve.js';
import { type Reach, reachesOf } from './lookup.js';

export interface NamedValue extends Reach {
  name: NameMention;
  agrees: boolean;
  /** Whether these facts settle the name's value: no declared one says otherwise, and none is left unread. */
  settled: boolean;
}

const BOUND_NAMES = { maximum: /max|limit|cap(?![a-z])|concurren|parallel|budget/i, minimum: /min(?![a-z])|minimum/i };
/** A name with more values than this is many settings, not one. */
const MOST_VALUES = 3;

const CONSTANT = /^_*[A-Z][A-Z\d_]+$/;

const isInConstant = (parts: readonly string[]): boolean => parts.length > 1 && CONSTANT.test(parts[0] ?? '');

export const isDeclared = ({ role, local }: ResolvedFact): boolean =>
  role === 'default' || (!local && role !== 'assignment');

const isBound = ({ role }: ResolvedFact): boolean => role === 'maximum' || role === 'minimum';

/** A fallback to another setting of the same name only passes the question on. */
const isUnread = ({ name, value }: ResolvedFact): boolean =>
  value.type === 'unknown' || value.type === 'operation' || (value.type === 'reference' && value.parts.at(-1) !== name);

const isAt = (fact: ResolvedFact, cited: readonly MentionedFile[]): boolean =>
  cited.some(({ path, lines }) => path === fact.path && lines.some((range) => linesOverlap(range, fact)));

/** The facts that can answer a claim: the declared ones if there are any, else those of single uses. */
function bearingOn({ cue }: SettingClaim, facts: ResolvedFact[], cited: readonly MentionedFile[]): ResolvedFact[] {
  const bounds = facts.filter((fact) => isBound(fact) && fact.role === cue);
  if (bounds.length > 0) return bounds;
  const valued = facts.filter((fact) => fact.role !== 'choices' && !isBound(fact));
  if (cue === 'use' || cue === 'shown') return valued;
  const declared = valued.filter((fact) => isDeclared(fact) || isAt(fact, cited));
  return declared.some(({ value }) => value.type !== 'null' && value.type !== 'reference') ? declared : valued;
}

/** Whether a value that differs counts against the claim. */
function refutes(
  { cue, stated, second, names }: SettingClaim,
  fact: ResolvedFact,
  { via, level }: Reach,
  cited: readonly MentionedFile[],
): boolean {
  const isOfConstant =
    fact.role === 'key' && names.some(({ parts }) => isInConstant(parts) && parts[0] === fact.owners[0]);
  const isConstant = (fact.role === 'initial' || isOfConstant) && !fact.local;
  // "The default `Selection`" names a type.
  if (
    stated.type === 'string' &&
    fact.value.type === 'string' &&
    /^(?:[A-Z][a-z]+){2,}$/.test(stated.written) &&
    !/^[A-Z]/.test(fact.value.value)
  )
    return false;
  // A plain word such as `enabled` is the name of many settings.
  if (via === 'near' && level === 'section' && !isDistinctive(fact.name)) return false;
  if (cue === 'use' || cue === 'shown') {
    const isSetHere =
      cue === 'shown' && stated.type === 'number' && via !== 'anywhere' && !fact.local && isDistinctive(fact.name);
    return fact.role !== 'default' && (isAt(fact, cited) || isSetHere);
  }
  if (cue === 'maximum' || cue === 'minimum') return fact.role === cue || (!second && BOUND_NAMES[cue].test(fact.name));
  // "`mode` is `fast`" tells of one moment, unless `mode` is a constant.
  return isAt(fact, cited) || (isDeclared(fact) && (cue === 'default' || isConstant || stated.type === 'number'));
}

/** What a name may be given, or is at one moment, can be wrong only where it is cited. */
function isSoughtWidely({ cue, stated, direct }: SettingClaim, { parts }: NameMention): boolean {
  const word = parts.at(-1) ?? '';
  if (cue !== 'is' && cue !== 'shown') return cue !== 'use';
  return (
    CONSTANT.test(word) ||
    isInConstant(parts) ||
    (direct && stated.written.startsWith('"') && /^[A-Z]/.test(word) && isDistinctive(word)) ||
    (stated.type === 'number' &&
      (isDistinctive(word) || (direct && parts.length > 1)) &&
      (direct || stated.unit !== undefined || /^[a-z_]/.test(word)))
  );
}

/** A namesake far away, or one config file's choice, lowers a finding but does not make a false default true. */
function outweighs({ settled, level, facts }: NamedValue, others: ResolvedFact[]): boolean {
  const isOverridden = facts.some(({ role }) => role === 'default') && others.every(({ role }) => role === 'key');
  return settled && (level === 'lead-in' || ((level === 'sentence' || level === 'paragraph') && isOverridden));
}

/** What the source says of the value of one name, from the closest files that say anything. */
export async function valueOfName(
  context: Context,
  claim: SettingClaim,
  name: NameMention,
  cited: readonly MentionedFile[],
  snapshot: Snapshot,
): Promise<NamedValue | undefined> {
  let against: NamedValue | undefined;
  for await (const reach of reachesOf(
    context,
    claim,
    name,
    cited,
    isSoughtWidely(claim, name) ? snapshot : undefined,
  )) {
    if (against?.level === 'pin' || (against?.via === 'cited' && reach.via !== 'cited')) break;
    const facts = bearingOn(claim, reach.facts, cited);
    const verdicts = await Promise.all(facts.map((fact) => agrees(claim.stated, fact, reach.snapshot)));
    const agreeing = facts.filter(
      (fact, index) => verdicts[index] && (!against || isDeclared(fact) || isAt(fact, cited)),
    );
    if (agreeing.length > 0 && against && claim.cue === 'default' && outweighs(against, agreeing))
      return { ...against, settled: false };
    const isRivalled =
      against !== undefined || facts.some((fact, index) => verdicts[index] === false && isDeclared(fact));
    if (agreeing.length > 0) return { ...reach, name, facts: agreeing, agrees: true, settled: !isRivalled };
    const differing = facts.filter((fact, index) => verdicts[index] === false && refutes(claim, fact, reach, cited));
    const values = new Set(differing.map(({ value }) => spell(value))).size;
    if (values > 0 && values <= MOST_VALUES) {
      against ??= {
        ...reach,
        name,
        facts: differing,
        agrees: false,
        settled:
          values === 1 &&
          differing.some(isDeclared) &&
          !facts.some((fact) => fact.role === 'default' && isUnread(fact)),
      };
    }
    if (claim.cue === 'shown' && reach.via === 'near' && !against) break;
  }
  return against;
}
