import type { CountClaim, Counted, Quantity, Subjects } from '../../../src/model/claims/values.js';
import type { Context } from '../../../src/model/context.js';
import type { Declaration } from '../../../src/model/facts/declarations.js';
import type { Value } from '../../../src/model/facts/values.js';
import type { Note } from '../../../src/model/message.js';
import type { Place } from '../../../src/model/place.js';
import { linesOverlap } from '../../../src/model/position.js';
import type { Located, Members, Snapshot } from '../../../src/model/source.js';
import { resolveName } from '../../../src/resolve/candidates.js';
import { hasDetachedConstants } from '../../../src/source/conventions.js';
import { mentionedFiles } from '../files/mentioned-files.js';
import { quantityHolds, spell } from './compare.js';
import { type ResolvedFact, valuesIn } from './resolve.js';

/** The members of one declaration, as a reader could count them. */
interface Tally {
  of: Located;
  members: string[];
  /** Other fair counts: without private or inherited members, with nested unions flattened. */
  alternatives: number[];
  /** Whether there may be members that could not be listed. */
  open: boolean;
}

type Counting = Pick<CountClaim, 'counted' | 'stated' | 'partial'>;

const MOST_CANDIDATES = 6;
/** A union with one member for each key of a table: `keyof Table`, `Table[keyof Table]`. */
const KEYS_OF = /^(?:\w+\[)?keyof (?:typeof )?(\w+)\]?$/;

const TABLE_NAME = /(?:Map|Table|Registry|Events|Hooks|Tools|Types|Kinds)$/;

const nameOf = (value: Value): string => (value.type === 'string' ? value.value : spell(value));

async function factsOf(snapshot: Snapshot, { path, name, ...lines }: Located): Promise<ResolvedFact[]> {
  const facts = await valuesIn(snapshot, path, name);
  return facts.filter((fact) => linesOverlap(fact, lines) || (fact.role === 'choices' && hasDetachedConstants(path)));
}

/** The members of a union, an enum or a list. */
export async function choicesOf(
  snapshot: Snapshot,
  of: Located,
): Promise<(Tally & { items: Value[]; facts: ResolvedFact[] }) | undefined> {
  const lists = (await factsOf(snapshot, of)).filter(({ value }) => value.type === 'list');
  const unions = lists.filter(({ role }) => role === 'choices');
  const facts = unions.length > 0 ? unions : lists.filter(({ role }) => role !== 'default').slice(0, 1);
  const items = facts.flatMap(({ value }) => (value.type === 'list' ? value.items : []));
  if (items.length === 0) return undefined;
  let flattened = 0;
  for (const item of items) {
    const nested = item.type === 'reference' ? await valuesIn(snapshot, of.path, item.parts.join('.')) : [];
    const union = nested.find(({ role }) => role === 'choices')?.value;
    flattened += union?.type === 'list' ? union.items.length : 1;
  }
  const present = items.filter(({ type }) => type !== 'null').length;
  return {
    of,
    items,
    facts,
    members: items.map(nameOf),
    alternatives: [flattened, present],
    open: items.some(({ type }) => type === 'spread'),
  };
}

function parametersOf(of: Located): Tally | undefined {
  const parameters = of.parameters?.filter(({ name }) => !/^(?:&?(?:mut )?self|cls)$/.test(name));
  if (!parameters) return undefined;
  const required = parameters.filter(({ optional }) => !optional).length;
  // The keys of a last object are commonly called parameters too.
  const open = parameters.some(
    ({ rest, name }) => rest || /^\{|^(?:opt(?:ion)?s|args|params|config|input)$/.test(name),
  );
  return { of, members: parameters.map(({ name }) => name), alternatives: [required], open };
}

/** The members that stand in a declaration's own body. */
async function ownMembers(snapshot: Snapshot, of: Located): Promise<Pick<Members, 'members' | 'open'>> {
  const declarations = (await snapshot.analyse('facts', of.path))?.declarations ?? [];
  const isChild = ({ parent = -1, local }: Declaration) =>
    !local && declarations[parent]?.name === of.name && declarations[parent].line === of.line;
  return { members: declarations.filter(isChild).map((member) => ({ ...member, path: of.path })), open: true };
}

/** Inherited and augmented members take many files to find, so they are sought only when the own ones do not fit. */
async function membersOf(
  snapshot: Snapshot,
  of: Located,
  { counted, stated, partial }: Counting,
): Promise<Tally | undefined> {
  const own = tallyMembers(of, await ownMembers(snapshot, of), counted);
  if (own && ((partial && stated.value < own.members.length) || fittingCount(own, stated) !== undefined)) return own;
  return tallyMembers(of, await snapshot.members(of), counted);
}

export const fittingCount = ({ members, alternatives }: Tally, stated: Quantity): number | undefined =>
  [members.length, ...alternatives].find((count) => quantityHolds(stated, count));

function tallyMembers(
  of: Located,
  { members, open }: Pick<Members, 'members' | 'open'>,
  counted: Counted,
): Tally | undefined {
  const isMethod = (member: Located) => member.kind === 'method' || member.parameters !== undefined;
  const all = members.filter((member) => !/^(?:constructor|__\w+__|model_config)$/.test(member.name));
  const kept = all.filter(
    (member) => counted === 'members' || counted === 'values' || isMethod(member) === (counted === 'methods'),
  );
  if (kept.length === 0) return undefined;
  const count = (some: Located[]) => new Set(some.map(({ name }) => name)).size;
  const own = kept.filter((member) => member.path === of.path && (linesOverlap(member, of) || member.receiver));
  const visible = (some: Located[]) => some.filter(({ name, exported }) => !name.startsWith('_') && exported !== false);
  const alternatives = [own, visible(own), visible(kept), ...(counted === 'fields' ? [all] : [])].map(count);
  return { of, members: [...new Set(kept.map(({ name }) => name))], alternatives, open };
}

async function tallyOf(snapshot: Snapshot, of: Located, claim: Counting): Promise<Tally | undefined> {
  const { counted } = claim;
  if (counted === 'parameters' && of.parameters) return parametersOf(of);
  if (of.parameters) return undefined;
  const table = KEYS_OF.exec(of.type ?? '')?.[1];
  const [keyed] = table ? await snapshot.declarations(table, { paths: [of.path] }) : [];
  if (keyed) return membersOf(snapshot, keyed, { ...claim, counted: 'members' });
  const choices = counted === 'members' || counted === 'values' ? await choicesOf(snapshot, of) : undefined;
  if (choices) return choices;
  const tally = counted === 'parameters' ? undefined : await membersOf(snapshot, of, claim);
  // A list of keys or arguments has them as its items.
  if (!tally && of.kind === 'variable') return choicesOf(snapshot, of);
  // An object's "three modes" are not its fields, unless it is a table of them.
  const isOfOthers = counted === 'values' && of.kind !== 'enum' && of.kind !== 'variable' && !TABLE_NAME.test(of.name);
  return tally && isOfOthers && fittingCount(tally, claim.stated) === undefined ? undefined : tally;
}

/** The declarations that a claim's names may mean, the first name's first. */
export async function* subjectsOf(
  context: Context,
  claim: Place & Subjects,
  snapshot: Snapshot,
): AsyncGenerator<{ declarations: Located[]; why?: Note }> {
  for (const name of claim.names) {
    const candidates = (await resolveName(context, claim, name, snapshot)).slice(0, MOST_CANDIDATES);
    if (candidates[0]) yield { declarations: candidates.map(({ declaration }) => declaration), why: candidates[0].why };
  }
  if (claim.direct) return;
  for (const { path, lines, why } of await mentionedFiles(context, claim, claim.files.slice(0, 1), snapshot)) {
    const declared = lines.length > 0 ? ((await snapshot.analyse('facts', path))?.declarations ?? []) : [];
    const cited = declared.filter(
      ({ owners, line, docLine }) =>
        owners.length === 0 && lines.some((range) => linesOverlap(range, { line: docLine, endLine: line })),
    );
    yield { declarations: cited.slice(0, MOST_CANDIDATES).map((declaration) => ({ ...declaration, path })), why };
  }
}

/** The first declaration that has as many members as is claimed, else all that the claim may mean. */
export async function talliesFor(
  context: Context,
  claim: CountClaim,
  snapshot: Snapshot,
): Promise<(Tally & { why?: Note })[]> {
  const tallies: (Tally & { why?: Note })[] = [];
  for await (const { declarations, why } of subjectsOf(context, claim, snapshot)) {
    for (const declaration of declarations) {
      const tally = await tallyOf(snapshot, declaration, claim);
      if (tally && fittingCount(tally, claim.stated) !== undefined) return [{ ...tally, why }];
      if (tally) tallies.push({ ...tally, why });
    }
  }
  return tallies;
}
