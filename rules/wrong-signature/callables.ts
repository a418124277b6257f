import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { Located } from '../../src/model/source.js';
import { withoutTests } from '../../src/resolve/names/anchors.js';
import { membersOf, ownersOf } from '../../src/resolve/names/owners.js';
import { firstOccurrence } from '../../src/resolve/names/uses.js';

/** With more namesakes than this, some call of each shape is likely to exist. */
const MOST_DECLARING = 4;

async function everyDeclaration({ snapshot }: Lookup, name: string): Promise<Located[]> {
  const paths = withoutTests(await snapshot.filesDeclaring(name));
  if (!isDistinctive(name) || paths.length > MOST_DECLARING) return [];
  // A name that is also a string may be that of a tool or a command, whose parameters are not the function's.
  const quoted = (await firstOccurrence(snapshot, `("${name}"`)) ?? (await firstOccurrence(snapshot, `: '${name}'`));
  return quoted ? [] : snapshot.declarations(name, { paths });
}

/** A Python class is called with the parameters of its `__init__`, or else with its fields. */
async function asCallable({ snapshot }: Lookup, declaration: Located): Promise<Located> {
  if (declaration.kind !== 'class' || !declaration.path.endsWith('.py')) return declaration;
  const { members, open } = await snapshot.members(declaration);
  const initialiser = members.find(({ name }) => name === '__init__');
  if (initialiser) return { ...initialiser, name: declaration.name };
  const fields = members
    .filter(({ kind }) => kind === 'property')
    .flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  return open || fields.length === 0
    ? declaration
    : { ...declaration, parameters: fields.map((name) => ({ name, optional: true })) };
}

/** Every function that a call can mean. Empty when it can also mean something whose parameters are unknown. */
export async function callablesMeant(lookup: Lookup, parts: readonly string[]): Promise<Located[]> {
  const name = parts.at(-1) ?? '';
  const owners = await ownersOf(lookup, parts.slice(0, -1), name);
  const members = owners && !owners.guessed ? (await membersOf(lookup, owners, name)).members : [];
  const meant = members.length > 0 ? members : await everyDeclaration(lookup, name);
  const declared = (await Promise.all(meant.map((each) => asCallable(lookup, each)))).filter(
    ({ kind, parameters }) => parameters || kind !== 'key',
  );
  return declared.every(({ parameters }) => parameters) ? declared : [];
}
