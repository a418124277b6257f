import { escaped } from '../../model/matches.js';
import type { Located, Snapshot } from '../../model/source.js';
import { choicesOfType } from './choices.js';
import { textOf } from './declaration-text.js';
import type { Field, Schema } from './schemas.js';

/** A function's parameters as the fields of a schema. A constructor's goes by its class's name. */
export async function signatureOf(snapshot: Snapshot, declaration: Located): Promise<Schema> {
  const { path, line, owners, parameters = [] } = declaration;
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
  const isConstructor = declaration.name === '__init__' || declaration.name === 'constructor';
  return {
    name: (isConstructor && owners.at(-1)) || declaration.name,
    at: { path, line, endLine: line },
    fields: new Map(fields),
    open: parameters.some(({ keywords, rest }) => keywords ?? rest),
  };
}
