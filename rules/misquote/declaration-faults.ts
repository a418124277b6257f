import { isDistinctive, isPlaceholder } from '../../src/document/mentions/names/shape.js';
import { type Declaration, type FileFacts, isType } from '../../src/model/facts/declarations.js';
import type { Value, ValueFact } from '../../src/model/facts/values.js';
import type { Problem } from '../../src/model/message.js';
import { holdsLine } from '../../src/model/position.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import { typeHeads } from '../../src/source/type-heads.js';
import { ancestorsOf } from '../common/names/lineage.js';
import { spell } from '../common/values/compare.js';
import { valuesIn } from '../common/values/resolve.js';
import { callFaults } from './call-faults.js';
import type { Comparison } from './comparison.js';
import {
  quoteBase,
  quoteInvents,
  quoteLacksParameter,
  quoteMember,
  quoteParameter,
  quoteResult,
  quoteType,
  quoteValue,
} from './messages.js';
import { PLAIN_TYPE } from './origin.js';
import { type Fault, mayBeExample, type Quote } from './quote.js';
import { declarationsOfQuote, type Redeclared } from './redeclared.js';

/** What every class may have without declaring it. */
const IMPLICIT = /^(?:__\w+__|constructor|_)$/;
const CONSTANT = /^_?[A-Z][A-Z\d]*_[A-Z\d_]+$/;
const IDENTIFIER = /^[A-Za-z_]\w*$/;
const STRING = /"[^"\n]*"|'[^'\n]*'/g;
/** What may stand around the strings of a union of them, or of a list of those. */
const AROUND_STRINGS = /[\s|,()[\]]|\b(?:Literal|Optional|None|null|undefined|readonly)\b/g;

const fault = ({ line }: { line: number }, problem: Problem, at: Located): Fault => ({
  line,
  certainty: 'lexical',
  problem,
  at,
});

const isMadeUp = async (name: string, snapshot: Snapshot): Promise<boolean> =>
  isDistinctive(name) && !isPlaceholder(name) && (await snapshot.filesWith(name)).length === 0;

/** Whether a quoted type has a string that the real one lacks, when that is made of strings alone. */
function addsChoice(quoted = '', real = ''): boolean {
  const stringsIn = (type: string) => (type.match(STRING) ?? []).map((each) => each.slice(1, -1));
  const choices = stringsIn(real);
  // In Python, one string outside `Literal` names a type.
  const isUnion = choices.length > 1 || real.includes('Literal');
  const isClosed = isUnion && real.replace(STRING, '').replace(AROUND_STRINGS, '') === '';
  return isClosed && stringsIn(quoted).some((each) => /^\w/.test(each) && !choices.includes(each));
}

/** Whether a quoted type cannot be the real one. A named type that the source has may be an alias or a base of any other. */
async function typesClash(quoted: string | undefined, real: string | undefined, snapshot: Snapshot): Promise<boolean> {
  if (addsChoice(quoted, real)) return true;
  const [ours, theirs] = [typeHeads(quoted ?? ''), typeHeads(real ?? '')];
  if (ours?.length === 1 && ours[0] && theirs?.every(({ builtIn }) => !builtIn))
    return !ours[0].builtIn && isMadeUp(ours[0].name, snapshot);
  if (!ours || !theirs?.every(({ name, builtIn }) => builtIn && ours.every((head) => head.name !== name))) return false;
  for (const { name } of ours.filter(({ builtIn }) => !builtIn)) {
    const [found, another] = await declarationsAnywhere(snapshot, name, 1);
    if (found?.kind !== 'class' || another) return false;
  }
  return true;
}

const isScalar = ({ type }: Value): boolean => type === 'number' || type === 'string' || type === 'boolean';

const isCutShort = (value: Value): boolean => value.type === 'string' && /\s|\.{3}/.test(value.value);

function sizeOf(value: Value): number | undefined {
  if (value.type === 'list') return value.items.length;
  return value.type === 'record' ? value.keys.length : undefined;
}

/** What the source starts a field with, when that is not the quoted value. Empty when it gives it none. */
async function otherValue({ value }: ValueFact, real: Located, snapshot: Snapshot): Promise<string | undefined> {
  const facts = (await valuesIn(snapshot, real.path, real.name)).filter(({ role }) => role !== 'choices');
  const own = facts.find((fact) => holdsLine(real, fact.line) && (fact.role === 'initial' || fact.role === 'default'));
  if (own && sizeOf(value) === 0) return sizeOf(own.value) ? spell(own.value) : undefined;
  if (!isScalar(value) || isCutShort(value)) return undefined;
  if (facts.some((fact) => spell(fact.value) === spell(value))) return undefined;
  if (own) return own.value.type === value.type ? spell(own.value) : undefined;
  const isAssigned = (await snapshot.tokens(real.path)).some(({ text, line }) => text === '=' && holdsLine(real, line));
  return isAssigned || facts.length > 0 ? undefined : '';
}

async function fieldFault(
  quoted: Declaration,
  members: Located[],
  values: ValueFact[],
  snapshot: Snapshot,
): Promise<Fault | undefined> {
  const [real, another] = members;
  if (!real || another || quoted.kind !== 'property' || real.parameters) return undefined;
  const { name } = quoted;
  if (await typesClash(quoted.type, real.type, snapshot))
    return fault(quoted, quoteType({ name, quoted: quoted.type ?? '', actual: real.type ?? '' }), real);
  const given = values.find((fact) => fact.name === name && fact.line === quoted.line && !fact.local);
  const actual = given && given.role !== 'choices' ? await otherValue(given, real, snapshot) : undefined;
  return given && actual !== undefined
    ? fault(quoted, quoteValue({ name, quoted: spell(given.value), actual }), real)
    : undefined;
}

/** The constants that a quote gives another value than its file does. */
async function constantFaults(values: ValueFact[], { origin: { snapshot, path } }: Comparison): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const given of values.filter(
    ({ name, role, owners }) => role === 'initial' && owners.length === 0 && CONSTANT.test(name),
  )) {
    const [real, another] = await snapshot.declarations(given.name, { paths: [path] });
    const actual = real && !another && (await otherValue(given, real, snapshot));
    if (actual) faults.push(fault(given, quoteValue({ name: given.name, quoted: spell(given.value), actual }), real));
  }
  return faults;
}

/** A quote that shows a method's body under the head of its class makes the method's variables look like members. */
const isCopiedLocal = ({ line }: Declaration, owner: Located, { lines, origin }: Comparison): boolean =>
  owner.path === origin.path &&
  (lines.get(line)?.every(({ is, source }) => is === 'same' && source && holdsLine(owner, source.line)) ?? false);

/** Whether a type with a rare name is surely the source's: it has the very same bases, or with none the text introduces it. */
function isNoNamesake(quoted: Declaration, real: Located, quote: Quote): boolean {
  const { fidelity, subjects } = quote.claim;
  if (!isDistinctive(quoted.name) || quoted.kind !== real.kind || fidelity !== 'faithful' || mayBeExample(quote))
    return false;
  return quoted.supertypes ? String(quoted.supertypes) === String(real.supertypes) : subjects.includes(quoted.name);
}

async function memberFaults(
  { quoted: owner, children, real }: Redeclared,
  values: ValueFact[],
  quote: Quote,
): Promise<Fault[]> {
  const { comparison } = quote;
  const { snapshot } = comparison.origin;
  const isLabelled = comparison.isLabelled && real[0].path === comparison.origin.path;
  const isMeant = isLabelled || isNoNamesake(owner, real[0], quote);
  const shown = children.filter(({ name }) => IDENTIFIER.test(name) && !IMPLICIT.test(name) && !isPlaceholder(name));
  const faults: Fault[] = [];
  let known = 0;
  for (const quoted of shown) {
    const found = await Promise.all(real.map((each) => snapshot.members(each, { named: quoted.name })));
    const members = found.flatMap((each) => each.members);
    known += Number(members.length > 0);
    // An outside base class may have any member, but a field that a quote puts in the class's own body is not there.
    const isField = isMeant && real[0].kind === 'class' && quoted.kind === 'property' && quoted.line === quoted.endLine;
    // With no file given, an author may spell out the base's fields that the source uses.
    const isOwnField = isField && (isLabelled || (await isMadeUp(quoted.name, snapshot)));
    const mayInherit = !isOwnField && found.some(({ open }) => open);
    if (members.length === 0 && !mayInherit && !isCopiedLocal(quoted, real[0], comparison))
      faults.push(fault(quoted, quoteMember({ owner: owner.name, name: quoted.name }), real[0]));
    const wrong = await fieldFault(quoted, members, values, snapshot);
    if (wrong) faults.push(wrong);
  }
  // With little in common, a type that the fence does not place may only be a namesake.
  return isLabelled || (isMeant && known > 0) || known * 3 >= shown.length ? faults : [];
}

/** A base that a class does not descend from. A dependency's class may be the base of another of its own. */
async function baseFault({ quoted, real: [real] }: Redeclared, quote: Quote): Promise<Fault | undefined> {
  const { isLabelled, origin } = quote.comparison;
  const namesOf = ({ supertypes = [] }: Declaration) => supertypes.flatMap((type) => typeHeads(type)?.[0]?.name ?? []);
  const actual = namesOf(real);
  const others = namesOf(quoted).filter((name) => !actual.includes(name));
  const ancestors = others.length > 0 && actual.length > 0 && (await ancestorsOf(origin.snapshot, real));
  const strange = ancestors && others.find((name) => !ancestors.has(name));
  if (!strange || real.kind !== 'class') return undefined;
  const isOwn = async (name: string) => (await origin.snapshot.filesDeclaring(name)).length > 0;
  const isSure = (await isOwn(strange))
    ? isLabelled || (quote.claim.fidelity === 'faithful' && !mayBeExample(quote))
    : isLabelled && !(await Promise.all(actual.map(isOwn))).includes(true);
  return isSure ? fault(quoted, quoteBase({ name: real.name, quoted: strange, actual }), real) : undefined;
}

const bare = (name: string) => name.replace(/^_+|^mut /, '');
const listed = ({ parameters = [] }: Declaration) => parameters.filter(({ name }) => !/\b(?:self|cls)$/.test(name));

/** A quote may drop a parameter along with the code that uses it, but a signature alone is there to show them. */
function lackingParameters({ quoted, real }: Redeclared, { comparison, claim }: Quote): Fault | undefined {
  const ours = listed(quoted);
  const required = (each: Located) => listed(each).filter(({ optional, rest }) => !optional && !rest);
  if (quoted.hasBody || ours.length === 0 || real.some((each) => required(each).length <= ours.length))
    return undefined;
  const hasGap = comparison.pairs.some(({ term }) => holdsLine(quoted, term.line) && term.begins === 'elision');
  if (hasGap || claim.fidelity !== 'faithful' || ours.some(({ type }) => !type)) return undefined;
  const actual = listed(real[0]).map(({ name }) => name);
  return fault(quoted, quoteLacksParameter({ owner: quoted.name, actual }), real[0]);
}

/** The default that the real function gives a parameter, when that is not the quoted one. Empty when it must be passed. */
async function otherDefault(
  { name, value }: ValueFact,
  real: Located,
  snapshot: Snapshot,
): Promise<string | undefined> {
  const parameter = listed(real).find((each) => each.name === name);
  if (!parameter?.optional) return parameter && (isScalar(value) || value.type === 'null') ? '' : undefined;
  const facts = (await valuesIn(snapshot, real.path, name)).filter((fact) => holdsLine(real, fact.line));
  const own = facts.find(({ role }) => role === 'default');
  const isOther = own?.value.type === value.type && facts.every((fact) => spell(fact.value) !== spell(value));
  return isOther && isScalar(value) && !isCutShort(value) ? spell(own.value) : undefined;
}

/** The defaults and the result that a quote gives a function, and it does not have. */
async function signatureFaults(
  { quoted, real: [real, overload] }: Redeclared,
  values: ValueFact[],
  { lines, origin: { snapshot } }: Comparison,
): Promise<Fault[]> {
  if (overload) return [];
  const faults: Fault[] = [];
  for (const { name } of listed(quoted).filter(({ optional }) => optional)) {
    const given = values.find((fact) => fact.name === name && fact.role === 'default' && holdsLine(quoted, fact.line));
    // A copied line needs no second parse of the file.
    const isCopied = lines
      .get(given?.line ?? 0)
      ?.every(({ is, source }) => is === 'same' && holdsLine(real, source?.line ?? 0));
    const actual = given && !isCopied ? await otherDefault(given, real, snapshot) : undefined;
    if (given && actual !== undefined)
      faults.push(fault(given, quoteValue({ name, quoted: spell(given.value), actual }), real));
  }
  if (await typesClash(quoted.type, real.type, snapshot))
    faults.push(
      fault(quoted, quoteResult({ name: real.name, quoted: quoted.type ?? '', actual: real.type ?? '' }), real),
    );
  return faults;
}

async function parameterFaults({ quoted, real }: Redeclared, comparison: Comparison): Promise<Fault[]> {
  const { snapshot } = comparison.origin;
  const [ours, theirs] = [listed(quoted), listed(real[0])];
  const lineOf = (name: string) =>
    comparison.pairs.find(({ term }) => term.key === name && term.line >= quoted.line)?.term ?? quoted;
  const faults: Fault[] = [];
  for (const [index, { name, type, rest }] of ours.entries()) {
    if (rest || !IDENTIFIER.test(name)) continue;
    const namesakes = real.flatMap(listed).filter((each) => bare(each.name) === bare(name));
    const clashes = await Promise.all(namesakes.map((each) => typesClash(type, each.type, snapshot)));
    if (namesakes.length > 0 && !clashes.includes(false))
      faults.push(
        fault(lineOf(name), quoteType({ name, quoted: type ?? '', actual: namesakes[0]?.type ?? '' }), real[0]),
      );
    // Authors rename parameters, so only one too many is invented.
    const isClosed = theirs.every((each) => !each.rest && IDENTIFIER.test(bare(each.name)));
    const actual = theirs.map((each) => each.name);
    if (namesakes.length === 0 && isClosed && real.every((each) => index >= listed(each).length))
      faults.push(fault(lineOf(name), quoteParameter({ owner: quoted.name, name, actual }), real[0]));
  }
  return faults;
}

/** Whether it only gives the shape of something exported: a type with no code, or a signature with no body. */
function isPublicShape({ quoted, real }: Redeclared, all: readonly Redeclared[], claim: Quote['claim']): boolean {
  const owner = all.find(({ children }) => children.includes(quoted));
  if (quoted.parameters)
    return !quoted.hasBody && (owner ? isPublicShape(owner, all, claim) : Boolean(real[0].exported));
  return Boolean(real[0].exported) && (quoted.kind !== 'class' || PLAIN_TYPE.test(claim.declares?.keyword ?? ''));
}

/** The types that a fence with no path sets beside the source's own, and that no file has. */
async function madeUpTypes(quote: Quote, { declarations }: FileFacts): Promise<Fault[]> {
  const { snapshot, path, via } = quote.comparison.origin;
  if (via !== 'name' || quote.claim.fidelity !== 'faithful' || mayBeExample(quote)) return [];
  const faults: Fault[] = [];
  for (const { name, line } of declarations.filter((each) => isType(each) && !each.local)) {
    if (await isMadeUp(name, snapshot))
      faults.push({ line, certainty: 'lexical', problem: quoteInvents({ declares: true, path, quoted: name }) });
  }
  return faults;
}

/** The members, parameters, types and starting values that a quote gives a real declaration, and it does not have. */
export async function declarationFaults(quote: Quote): Promise<Fault[]> {
  const { comparison, claim, amongExamples } = quote;
  if (comparison.isUnaltered) return [];
  const { isLabelled } = comparison;
  const { snippet, redeclared } = await declarationsOfQuote(quote);
  if (!snippet) return [];
  const { values, facts } = snippet;
  const faults: (Fault | undefined)[] = amongExamples && !isLabelled ? [] : await constantFaults(values, comparison);
  for (const each of redeclared) {
    const { kind, name, parameters } = each.quoted;
    // An example has its own functions and classes, but repeats a public interface only to document it.
    if (amongExamples && !isLabelled && !isPublicShape(each, redeclared, claim)) continue;
    // A sketch makes up methods to stand for the code that it leaves out.
    const children = each.children.filter(({ hasBody }) => !hasBody || claim.fidelity === 'faithful');
    if (parameters)
      faults.push(
        ...(await parameterFaults(each, comparison)),
        ...(await signatureFaults(each, values, comparison)),
        lackingParameters(each, quote),
        ...(await callFaults(quote, each)),
      );
    else faults.push(...(await memberFaults({ ...each, children }, values, quote)));
    const [{ type: actual }] = each.real;
    if (kind === 'type' && addsChoice(each.quoted.type, actual))
      faults.push(
        fault(each.quoted, quoteType({ name, quoted: each.quoted.type ?? '', actual: actual ?? '' }), each.real[0]),
      );
    if (kind === 'class') faults.push(await baseFault(each, quote));
  }
  if (redeclared.length > 0) faults.push(...(await madeUpTypes(quote, facts)));
  return faults.filter((each) => each !== undefined);
}
