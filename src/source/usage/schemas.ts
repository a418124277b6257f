import { groupBy } from '../../model/lists.js';
import { memoByObject, once, remembered } from '../../model/memo.js';
import { firstLineOf } from '../../model/position.js';
import type { Located, Snapshot } from '../../model/source.js';
import type { SourceLines } from '../../model/usage.js';
import { languageOf } from '../file-kinds.js';
import { SCHEMA_TYPE } from '../links/known-types.js';
import { childrenOf, parentOf } from '../links/located.js';
import { lookUp } from '../links/lookup.js';
import { parseType, type TypeExpression } from '../links/type-expression.js';
import { type Choices, choicesOf, eitherOf } from './choices.js';
import { textOf } from './declaration-text.js';

/** The keys that one table of settings takes. A list stands for its items. */
export interface Schema {
  name: string;
  at: SourceLines;
  /** By each name that a field is read under. */
  fields: Map<string, Field>;
  /** Whether it also takes keys that cannot be listed. */
  open: boolean;
  /** For a map whose keys the user chooses: what each holds. */
  entries?: () => Promise<Schema | undefined>;
}

export interface Field {
  /** As users write it. */
  name: string;
  at: SourceLines;
  /** Its type as written. */
  type?: string;
  /** Undefined for a plain value. */
  schema(): Promise<Schema | undefined>;
  choices(): Promise<Choices>;
}

const DEEPEST_ALIAS = 6;
const PLAIN =
  /^(?:None|null|undefined|str|string|String|SecretStr|bool|boolean|int\d*|float\d*|number|[iuf]\d+|[iu]size|true|false|Literal|Path|PathBuf|Duration)$/;
const WRAPPERS =
  /^(?:Optional|Annotated|Required|NotRequired|Final|Option|Box|Arc|Partial|Readonly|[Ll]ist|Sequence|set|Array|ReadonlyArray|Vec|infer|input|output)$/;
const MAPS = /^(?:[Dd]ict|Mapping|Record|(?:Hash|BTree|Index)?Map)$/;
const TAKES_ANY_KEY =
  /\bextra\s*=\s*['"]allow|['"]extra['"]: ['"]allow|\bExtra\.allow|model_validator\(mode=['"]wrap|\bserde\((?:from|try_from)\b/;
const RECORD_CALL = /\b(?:record|dict)\((?:[^()]*\([^()]*\)[^(),]*,)?\s*([A-Za-z_]\w*)[.)]/;

const empty = (from: Located): Schema => ({ name: from.name, at: firstLineOf(from), fields: new Map(), open: true });

/** Whether a declaration gives the shape of some data, rather than being data. */
export const isSchema = ({ kind, inferredType, parameters }: Located): boolean =>
  kind === 'class' ||
  kind === 'interface' ||
  kind === 'type' ||
  (kind === 'property' && !parameters) ||
  inferredType === SCHEMA_TYPE;

/** A value may fit any of several schemas. */
export function merged(schemas: readonly (Schema | undefined)[]): Schema | undefined {
  const [first, ...others] = schemas.filter((each) => each !== undefined);
  if (!first || others.length === 0) return first;
  const all = [first, ...others];
  const fields = new Map<string, Field>();
  // An alternative that cannot be read may give a field any value.
  const isUnread = all.some((each) => each.open && each.fields.size === 0);
  for (const [name, same] of groupBy(
    all.flatMap((each) => [...each.fields]),
    ([key]) => key,
  )) {
    const alike = same.map(([, field]) => field);
    const field = alike[0] as Field;
    fields.set(name, {
      ...field,
      type: alike.every(({ type }) => type === field.type) ? field.type : undefined,
      schema: once(async () => merged(await Promise.all(alike.map((each) => each.schema())))),
      choices: async () => (isUnread ? undefined : eitherOf(await Promise.all(alike.map((each) => each.choices())))),
    });
  }
  return { ...first, fields, open: all.some(({ open }) => open), entries: undefined };
}

async function withMembers(
  snapshot: Snapshot,
  owner: Located,
  members: readonly Located[],
  open: boolean,
): Promise<Schema> {
  const fields = new Map<string, Field>();
  for (const member of members.filter(({ kind }) => kind === 'property' || kind === 'key').toReversed()) {
    const names = [...(member.aliases ?? []), member.name];
    const field = {
      name: names[0] as string,
      at: firstLineOf(member),
      type: member.type,
      schema: () => schemaOf(snapshot, member),
      choices: () => choicesOf(snapshot, member),
    };
    for (const name of names) fields.set(name, field);
  }
  const bases = await Promise.all(members.map((member) => parentOf(snapshot, member)));
  const texts = await Promise.all(
    [...new Set([owner, ...bases])].map((each) => (each ? textOf(snapshot, each, each.docLine) : '')),
  );
  return { ...empty(owner), fields, open: open || texts.some((text) => TAKES_ANY_KEY.test(text)) };
}

async function ofType(
  snapshot: Snapshot,
  type: TypeExpression | undefined,
  from: Located,
  depth: number,
): Promise<Schema | undefined> {
  const of = (inner?: TypeExpression) => ofType(snapshot, inner, from, depth);
  if (type?.is === 'string') return undefined;
  if (type?.is === 'all') return merged(await Promise.all(type.parts.map(of)));
  if (type?.is === 'literal')
    return withMembers(
      snapshot,
      from,
      (await childrenOf(snapshot, from)).filter(({ local }) => !local),
      from.open ?? false,
    );
  if (type?.is !== 'name' || type.keys.length > 0 || depth > DEEPEST_ALIAS) return empty(from);
  const name = type.path.at(-1) ?? '';
  if (PLAIN.test(name)) return undefined;
  if (name === 'Union') return merged(await Promise.all(type.arguments.map(of)));
  if (WRAPPERS.test(name)) return of(type.arguments[0]);
  if (MAPS.test(name)) {
    const entry = type.arguments.at(-1);
    return { ...empty(from), entries: once(() => ofType(snapshot, entry, { ...from, open: false }, depth)) };
  }
  const { declarations, rest } = await lookUp(snapshot, from, type.path);
  if (declarations.length === 0 || rest.length > 0) return empty(from);
  // A schema and the type that is inferred from it often share a name.
  const others = declarations.filter((each) => each !== from);
  return (
    merged(await Promise.all(others.map((each) => read(snapshot, each, depth + 1)))) ??
    (others.length > 0 ? undefined : empty(from))
  );
}

/** Lists stand for their items, and Go's maps are written as other languages' are. */
const simplified = (type: string): string =>
  type.replace(/^\*?map\[\w+\](.*)$/s, 'Map<string, $1>').replaceAll('[]', '');

async function read(snapshot: Snapshot, declaration: Located, depth: number): Promise<Schema | undefined> {
  const { kind, type, path, inferredType } = declaration;
  const ofWritten = (written: string) =>
    ofType(snapshot, parseType(simplified(written), languageOf(path)), declaration, depth);
  if (kind === 'enum') return empty(declaration);
  if (kind === 'class' || kind === 'interface' || inferredType === SCHEMA_TYPE) {
    const { members, open } = await snapshot.members(
      type && inferredType ? { ...declaration, type: undefined } : declaration,
    );
    return withMembers(snapshot, declaration, members, open);
  }
  if (type) return ofWritten(type);
  if (inferredType?.startsWith('typeof ')) return ofWritten(inferredType);
  const entry = RECORD_CALL.exec(await textOf(snapshot, declaration))?.[1];
  return entry ? ofWritten(`Record<string, ${entry}>`) : empty(declaration);
}

const schemas = memoByObject((_: Snapshot) => new WeakMap<Located, Promise<Schema | undefined>>());

/** What a zod schema, a pydantic model, a dataclass, a struct or an interface takes; for a field, what its value does. */
export const schemaOf = (snapshot: Snapshot, declaration: Located): Promise<Schema | undefined> =>
  remembered(schemas(snapshot), declaration, () => read(snapshot, declaration, 0));
