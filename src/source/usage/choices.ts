import type { Located, Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';
import { languageOf } from '../file-kinds.js';
import { lookUp } from '../links/lookup.js';
import { parseType, type TypeExpression } from '../links/type-expression.js';
import { textOf } from './declaration-text.js';

/** The only strings that something takes. Undefined when it may take others. A list stands for its items. */
export type Choices = string[] | undefined;

const DEEPEST_ALIAS = 5;
const NO_TEXT = /^(?:None|null|undefined|bool|boolean|true|false|int|float|number)$/;
const WRAPPERS = /^(?:Optional|Union|Required|NotRequired|[Ll]ist|Sequence|set|Array|ReadonlyArray|infer)$/;
/** `z.enum([…])` or another schema's name, then only calls that leave its values as they are. */
const ZOD =
  /^\s*(?:export )?(?:const )?(\w+) ?[:=]\s*(?:z\s*\.enum\(\[((?:\s*(['"])[^'"]*\3\s*,?)+)\s*\]\)|(\w+))\s*(?:\.(?:optional|nullable|nullish|default|describe)\(|[,;]|$)/;
const WIDENS = /\.(?:or|catch|transform|pipe)\(/;

export const eitherOf = (all: readonly Choices[]): Choices =>
  all.every((each) => each !== undefined) ? [...new Set(all.flat())] : undefined;

async function ofType(snapshot: Snapshot, type: TypeExpression, from: Located, depth: number): Promise<Choices> {
  const all = async (parts: TypeExpression[]) =>
    eitherOf(await Promise.all(parts.map((part) => ofType(snapshot, part, from, depth))));
  // In Python a string outside `Literal` names a type.
  if (type.is === 'string') return familyOfPath(from.path) === 'python' ? undefined : [type.value];
  if (type.is === 'list') return [];
  if (type.is === 'all') return all(type.parts);
  if (type.is !== 'name' || depth > DEEPEST_ALIAS) return undefined;
  const name = type.path.at(-1) ?? '';
  if (name === 'Literal')
    return eitherOf([type.keys, ...type.arguments.map((each) => (each.is === 'string' ? [each.value] : undefined))]);
  if (type.keys.length > 0) return undefined;
  if (NO_TEXT.test(name)) return [];
  if (type.arguments.length > 0) return WRAPPERS.test(name) ? all(type.arguments) : undefined;
  const { declarations, rest } = await lookUp(snapshot, from, type.path);
  // A schema and the type that is inferred from it often share a name.
  const others = declarations.filter((each) => each !== from);
  if (others.length === 0 || rest.length > 0) return undefined;
  return eitherOf(await Promise.all(others.map((each) => choicesOf(snapshot, each, depth + 1))));
}

/** The values of an enum whose members are all given as strings. */
async function ofEnum(snapshot: Snapshot, { path, name }: Located): Promise<Choices> {
  const facts = (await snapshot.analyse('values', path))?.values ?? [];
  const members = facts.find((fact) => fact.name === name && fact.role === 'choices')?.value;
  const values = facts.flatMap(({ owners, role, value }) =>
    owners.at(-1) === name && role === 'initial' && value.type === 'string' ? value.value : [],
  );
  const isWhole = members?.type === 'list' && members.items.length === values.length;
  return isWhole && !(await snapshot.read(path))?.includes('_missing_') ? values : undefined;
}

/** For a type that is written at a declaration, such as that of one of its parameters. */
export const choicesOfType = (snapshot: Snapshot, written: string, from: Located, depth = 0): Promise<Choices> =>
  ofType(snapshot, parseType(written, languageOf(from.path)), from, depth);

export async function choicesOf(snapshot: Snapshot, declaration: Located, depth = 0): Promise<Choices> {
  if (declaration.kind === 'enum') return ofEnum(snapshot, declaration);
  if (declaration.type) return choicesOfType(snapshot, declaration.type, declaration, depth);
  const text = await textOf(snapshot, declaration);
  const [, name, list, , other] = ZOD.exec(text) ?? [];
  if (name !== declaration.name || WIDENS.test(text)) return undefined;
  if (list) return list.split(/['"]/).filter((_, at) => at % 2 === 1);
  return other ? choicesOfType(snapshot, other, declaration, depth) : undefined;
}
