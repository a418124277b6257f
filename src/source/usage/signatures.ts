import { escaped } from '../../model/matches.js';
import type { Located, Snapshot } from '../../model/source.js';
import { isSidePath } from '../file-kinds.js';
import { isConstructorName } from '../languages/conventions.js';
import { declarationsIn } from '../links/located.js';
import { choicesOfType } from './choices.js';
import { textOf } from './declaration-text.js';
import { isProgram } from './find-schemas.js';
import type { Field, Schema } from './schemas.js';

const MOST_PARSED = 6;
const MOST_KEYS = 40;

/** A constructor goes by its class's name. */
const calledAs = ({ name, owners }: Located): string => (isConstructorName(name) && owners.at(-1)) || name;

/** A function's parameters as the fields of a schema. */
async function signatureOf(snapshot: Snapshot, declaration: Located): Promise<Schema> {
  const { path, line, parameters = [] } = declaration;
  const lines = (await textOf(snapshot, declaration)).split('\n');
  const fields = parameters.map(({ name, type }): [string, Field] => {
    const taking = new RegExp(String.raw`(?:^|[(,])\s*(?:(?:private|protected|public|readonly) )*${escaped(name)}\b`);
    const own =
      line +
      Math.max(
        0,
        lines.findIndex((each) => taking.test(each)),
      );
    const choices = async () => (type ? choicesOfType(snapshot, type, declaration) : undefined);
    return [name, { name, type, at: { path, line: own, endLine: own }, schema: async () => undefined, choices }];
  });
  return {
    name: calledAs(declaration),
    at: { path, line, endLine: line },
    fields: new Map(fields),
    open: parameters.some(({ keywords, rest }) => keywords ?? rest),
  };
}

/** Those of some named functions and classes that take several of these keys. */
export async function signaturesWith(
  snapshot: Snapshot,
  names: readonly string[],
  keys: readonly string[],
  isLeftOut: (path: string) => boolean,
): Promise<Schema[]> {
  const declaring = new Set((await Promise.all(names.map((name) => snapshot.filesDeclaring(name)))).flat());
  const counts = new Map<string, number>();
  const sought = keys.slice(0, MOST_KEYS);
  for (const key of declaring.size > 0 ? sought : [])
    for (const path of await snapshot.filesWith(key))
      if (declaring.has(path)) counts.set(path, (counts.get(path) ?? 0) + 1);
  const paths = [...counts]
    .filter(([path, count]) => count * 2 >= sought.length && isProgram(path) && !isSidePath(path) && !isLeftOut(path))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_PARSED);
  const all = (await Promise.all(paths.map(([path]) => declarationsIn(snapshot, path)))).flat();
  const takesKeys = ({ parameters = [] }: Located) => parameters.filter(({ name }) => keys.includes(name)).length > 1;
  const taking = all.filter((each) => !each.local && takesKeys(each) && names.includes(calledAs(each)));
  return Promise.all(taking.map((each) => signatureOf(snapshot, each)));
}
