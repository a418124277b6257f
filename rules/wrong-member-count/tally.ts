import type { Counted } from '../../src/model/claims/values.js';
import { linesOverlap } from '../../src/model/position.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { choicesOf } from '../common/values/choices.js';
import { valuesIn } from '../common/values/resolve.js';

/** The members of one declaration, as a reader could count them. */
export interface Tally {
  members: string[];
  /** Other fair counts: without private, computed or inherited members, with nested unions flattened. */
  alternatives: number[];
  /** Whether there may be members that could not be listed. */
  open: boolean;
}

/** A union with one member for each key of a table: `keyof Table`, `Table[keyof Table]`. */
const KEYS_OF = /^(?:\w+\[)?keyof (?:typeof )?(\w+)\]?$/;

async function tallyChoices(snapshot: Snapshot, of: Located, counted: Counted): Promise<Tally | undefined> {
  const choices = await choicesOf(snapshot, of);
  if (!choices) return undefined;
  const { items, members } = choices;
  // The fields of a list of objects are those inside them.
  if (/^(?:fields|parameters)$/.test(counted) && items.some(({ type }) => type === 'record')) return undefined;
  let flattened = 0;
  for (const item of items) {
    const nested = item.type === 'reference' ? await valuesIn(snapshot, of.path, item.parts.join('.')) : [];
    const union = nested.find(({ role }) => role === 'choices')?.value;
    flattened += union?.type === 'list' ? union.items.length : 1;
  }
  const present = items.filter(({ type }) => type !== 'null').length;
  return { members, alternatives: [flattened, present], open: items.some(({ type }) => type === 'spread') };
}

function tallyParameters(all: NonNullable<Located['parameters']>): Tally {
  const parameters = all.filter(({ name }) => !/^(?:&?(?:mut )?self|cls)$/.test(name));
  const required = parameters.filter(({ optional }) => !optional).length;
  // The keys of a last object are commonly called parameters too.
  const open = parameters.some(
    ({ rest, name }) => rest || /^\{|^(?:opt(?:ion)?s|args|params|config|input)$/.test(name),
  );
  return { members: parameters.map(({ name }) => name), alternatives: [required], open };
}

async function tallyMembers(snapshot: Snapshot, of: Located, counted: Counted): Promise<Tally | undefined> {
  const { members, open } = await snapshot.members(of);
  const isMethod = (member: Located) => member.kind === 'method' || member.parameters !== undefined;
  const all = members.filter((member) => !/^(?:constructor|__\w+__|model_config)$/.test(member.name));
  // A property that holds a function may be counted as either.
  const kept = all.filter((member) =>
    counted === 'methods' ? isMethod(member) : counted !== 'fields' || member.kind !== 'method',
  );
  if (kept.length === 0) return undefined;
  const namesOf = (some: Located[]) => [...new Set(some.map(({ name }) => name))];
  const own = kept.filter((member) => member.path === of.path && (linesOverlap(member, of) || member.receiver));
  const visible = (some: Located[]) => some.filter(({ name, exported }) => !name.startsWith('_') && exported !== false);
  const stored = own.filter(
    ({ hasBody, decorators, type }) => !hasBody && !decorators?.length && !type?.includes('ClassVar'),
  );
  const data = [kept, own, stored].map((some) => some.filter((member) => !isMethod(member)));
  const others = [own, visible(own), visible(kept), ...(counted === 'fields' ? [all, stored, ...data] : [])];
  return { members: namesOf(kept), alternatives: others.map((some) => namesOf(some).length), open };
}

export async function tallyOf(snapshot: Snapshot, of: Located, counted: Counted): Promise<Tally | undefined> {
  if (of.parameters) return counted === 'parameters' ? tallyParameters(of.parameters) : undefined;
  const table = KEYS_OF.exec(of.type ?? '')?.[1];
  const [keyed] = table ? await snapshot.declarations(table, { paths: [of.path] }) : [];
  if (keyed) return tallyMembers(snapshot, keyed, 'members');
  const mayBeList = counted === 'members' || counted === 'values' || of.kind === 'variable';
  const choices = mayBeList ? await tallyChoices(snapshot, of, counted) : undefined;
  // An object's "three modes" are not its fields.
  const isOfOthers = counted === 'parameters' || (counted === 'values' && of.kind !== 'enum' && of.kind !== 'variable');
  return choices ?? (isOfOthers ? undefined : tallyMembers(snapshot, of, counted));
}
